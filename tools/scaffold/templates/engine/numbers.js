// The duel's numbers. Your engine and its tests both read them from here.
// When your teacher announces new ones, this is the only file to change.
export const numbers = {
  // What each castle starts with.
  health: 20,
  // How many units apart the castles stand.
  distance: 5,
  // How many coins each castle gains at every whole second.
  income: 1,
  // By id. The cost is in coins, and the speed is in units a second.
  soldiers: {
    3: { cost: 3, power: 2, speed: 1 },
    10: { cost: 10, power: 9, speed: 1 },
  },
};
