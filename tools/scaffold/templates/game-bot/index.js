// Your computer player for a game. So far it never moves.
// Run `npm test` to see your next step. README.md explains each step.

/** @type {import('@manyhands/core').Bot<any, any>} */
export const bot = {
  game: 'sample-game',
  credit: { package: '@sample/template' },

  // `view` is what your seat can see, and `actions` are the moves that it may make. Return one of them.
  choose({ view, seat, actions, chance }) {
    // Sometimes there is nothing to choose from.
    if (actions.length === 0) return undefined;

    // Your choice goes here.
    return undefined;
  },
};
