/** @type {import('@manyhands/core').Bot<any, any>} */
export const bot = {
  game: 'sample-game',
  credit: { package: '@sample/template' },

  // `view` is what your seat can see, and `actions` are the moves that it may make. Return one of them.
  // In a real-time game you may return undefined, to wait. Take any luck from `chance`, not from Math.random.
  choose({ actions, chance }) {
    return actions.length > 0 ? chance.pick(actions) : undefined;
  },
};
