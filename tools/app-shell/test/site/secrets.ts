/** Each player has a secret word, and passes the turn. The third pass ends the match. */
const game = {
  id: 'words',
  version: 1,
  players: [2],
  setup: () => ({ passes: 0, words: ['apple', 'berry'] }),
  due: ({ passes }) => (passes < 3 ? [passes % 2] : []),
  actions: () => ['pass'],
  apply: (state) => void state.passes++,
  view: ({ passes, words }, viewer) => ({ passes, word: words[viewer] ?? null }),
  outcome: ({ passes }) => (passes < 3 ? undefined : { winners: [0] }),
};
const presenter = { game: 'words', scene: (view, { viewer }) => ({ ...view, viewer }) };

/** One button, which shows the viewer's word. */
const renderer = (element) => ({
  open(stage) {
    const button = Object.assign(document.createElement('button'), { id: 'word' });
    const refresh = () => button.replaceChildren(`${stage.scene().word} ${stage.scene().passes}`);
    button.onclick = () => stage.press({ move: { seat: stage.scene().viewer, action: 'pass' } });
    element.append(button);
    refresh();
    return { refresh, close: () => button.remove() };
  },
});

const GAMES = {
  secret: { game, presenter },
  open: { game: { ...game, hasSecrets: () => false }, presenter },
  'hidden from all': { game: { ...game, view: ({ passes }) => ({ passes, word: 'apple' }) }, presenter },
  'handed over by its presenter': { game, presenter: { ...presenter, handsOver: true } },
  'against a bot': { game, presenter, bots: { normal: { choose: () => 'pass' } } },
};

export const secretsConfig = (kind) => ({ name: 'Words', renderer, games: [{ bots: {}, ...GAMES[kind] }] });
