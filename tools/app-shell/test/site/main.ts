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
    return { refresh() {}, close: () => button.remove() };
  },
});

Object.assign(window, {
  startSecrets: (kind) => void startApp(secretsConfig(kind)),
  start: ({ entry, ...changes }) => {
    const games = [{ game, presenter, variants: { low: { from: 1 }, high: { from: 10 } }, ...entry }];
    return startApp({ name: 'Counting', renderer, games, ...changes });
  },
});
