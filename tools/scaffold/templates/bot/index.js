// Your computer player for the castle duel. So far it only waits.
// Run `npm test` to see your next step. README.md explains each step, and what is in `view`.

/** @type {import('@manyhands/core').Bot<import('@manyhands/game-duel').DuelView, import('@manyhands/game-duel').DuelAction>} */
export const bot = {
  game: 'duel',
  credit: { package: '@sample/template' },

  // It is asked again and again. Return one of the `actions` to train that soldier, or undefined to wait.
  choose({ view, seat, actions, chance }) {
    // With too few coins, there is nothing to choose from.
    if (actions.length === 0) return undefined;

    // Your choice goes here.
    return undefined;
  },
};
