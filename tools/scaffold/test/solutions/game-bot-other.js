// For the sticks of the template of a whole game.
function canWin(sticks) {
  for (let take = 1; take <= 3 && take <= sticks; take++) {
    if (!canWin(sticks - take)) return true;
  }
  return false;
}

export const bot = {
  game: 'sample-game',
  credit: { package: '@sample/template' },

  choose({ view, actions }) {
    for (const take of actions) {
      if (!canWin(view.sticks - take)) return take;
    }
    return actions[0];
  },
};
