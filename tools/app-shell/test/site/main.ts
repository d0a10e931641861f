import { startApp } from '@manyhands/app-shell';
import '@manyhands/app-shell/style.css';
import { secretsConfig } from './secrets.ts';

const game = {
  id: 'count',
  version: 1,
  players: [1],
  setup: ({ options }) => ({ count: options.from }),
  due: () => [0],
  actions: () => ['add'],
  apply() {
    throw new Error('a slip in the rules');
  },
  outcome: () => undefined,
};
const presenter = { game: 'count', messages: { en: { high: 'From ten' } }, scene: (view) => view };

/** One button, which shows the count. */
const renderer = (element) => ({
  open(stage) {
    const button = Object.assign(document.createElement('button'), {
      textContent: `count ${stage.scene().count}`,
    });
    button.onclick = () => stage.press({ move: { seat: 0, action: 'add' } });
    element.append(button);
    const refresh = () => {
      button.textContent = `count ${stage.scene().count}`;
    };
    return { refresh, close: () => button.remove() };
  },
});

/** Each adds 1 to 3, and whoever reaches 12 wins. After a 1, only a 3 makes sure of that. */
const race = {
  ...game,
  players: [2],
  setup: () => ({ count: 0, turn: 0 }),
  due: ({ turn }) => [turn],
  actions: () => ['add', 2, 3],
  apply(state, seat, action) {
    state.count += action === 'add' ? 1 : action;
    state.turn = 1 - seat;
  },
  outcome: ({ count, turn }) => (count < 12 ? undefined : { winners: [1 - turn] }),
};

Object.assign(window, {
  startRace: (entry) =>
    void startApp({ name: 'Race', renderer, games: [{ game: race, presenter, pace: 1, ...entry }] }),
  startSecrets: (kind) => void startApp(secretsConfig(kind)),
  start: ({ entry, ...changes }) => {
    const games = [{ game, presenter, variants: { low: { from: 1 }, high: { from: 10 } }, ...entry }];
    return startApp({ name: 'Counting', renderer, games, ...changes });
  },
});
