export const bot = {
  game: 'duel',
  credit: { package: '@sample/template' },

  choose({ view, seat, actions }) {
    if (actions.length === 0) return undefined;
    const kinds = view.rules.kinds; // Step 2
    const order = (kind) => actions.find((action) => action.soldier === kind.id); // Step 2
    if (view.castles[actions[0].target].health <= kinds[0].power) return order(kinds[0]); // Step 5
    const enemies = view.soldiers.filter((soldier) => soldier.to === seat); // Step 3
    const guards = view.soldiers.length - enemies.length; // Step 4
    enemies.splice(0, guards); // Step 4
    if (enemies[0]?.power > kinds[0].power) return order(kinds.at(-1)); // Step 4
    if (enemies.length > 0) return actions.at(-1); // Step 3
    if (!order(kinds.at(-1))) return undefined; // Step 2
    return actions.at(-1);
  },
};
