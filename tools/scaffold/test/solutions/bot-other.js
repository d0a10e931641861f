export const bot = {
  game: 'duel',
  credit: { package: '@sample/template' },

  choose({ view, seat, actions }) {
    let danger = 0;
    for (const soldier of view.soldiers) {
      if (soldier.from === seat) danger -= soldier.power;
      else danger += soldier.power;
    }
    const enemy = view.castles[seat === 0 ? 1 : 0];
    if (actions.length === 2) return actions[1];
    if (danger > 0 && danger < 9) return actions[0];
    if (enemy.health < 3) return actions[0];
    return undefined;
  },
};
