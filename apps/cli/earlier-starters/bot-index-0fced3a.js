/** @type {import('@manyhands/core').Bot<import('@manyhands/game-duel').DuelView, import('@manyhands/game-duel').DuelAction>} */
export const bot = {
  game: 'duel',
  credit: { package: '@sample/template' },

  // It is asked again and again. `actions` are the soldiers that it can pay for, and `view` is the field.
  // Return one of the actions, or undefined to wait. Take any luck from `chance`, not from Math.random.
  choose({ view, seat, actions }) {
    const giant = actions.find((action) => action.soldier === '10');
    const small = actions.find((action) => action.soldier === '3');
    const attacked = view.soldiers.some((soldier) => soldier.to === seat && soldier.power === 2);
    const guarded = view.soldiers.some((soldier) => soldier.from === seat);

    if (giant) return giant;
    if (attacked && !guarded) return small;
    return undefined;
  },
};
