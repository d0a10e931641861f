// For the sticks of the template of a whole game.
export const bot = {
  game: 'sample-game',
  credit: { package: '@sample/template' },

  choose({ view, actions, chance }) {
    if (actions.length === 0) return undefined;
    const leaves = (count) => view.sticks - count; // Step 2
    if (leaves(1) === 0) return 1; // Step 2
    const winning = actions.find((count) => leaves(count) % 4 === 0); // Step 3
    if (winning) return winning; // Step 3
    return chance.pick(actions);
  },
};
