// Draws one status of the engine. The canvas is 960 wide and 480 high, and y grows downwards.
export const GROUND = 390;
const GATES = { first: 180, second: 780 };
const SIDES = {
  first: { colour: 'blue', paint: '#4d9bff', facing: 'right', castle: 110 },
  second: { colour: 'red', paint: '#ff5d5d', facing: 'left', castle: 850 },
};

/** Art packs have two sizes of soldier. */
export const sizeOf = (power) => (power < 5 ? 'small' : 'big');

/** Where a place is on the canvas. A place is a distance from the first castle. */
export const xOf = (place, rules) => GATES.first + (place / rules.distance) * (GATES.second - GATES.first);

function drawCastle(easel, team, health, rules) {
  const { colour, paint, facing, castle: x } = SIDES[team];
  const state = health <= 0 ? 'ruined' : health <= rules.health / 2 ? 'damaged' : 'whole';
  easel.draw(`duel/castle/${state}/${colour}`, {
    x,
    y: GROUND,
    width: 220,
    height: 280,
    pin: 'foot',
    facing,
  });

  const full = 150 * Math.min(health / rules.health, 1);
  easel.box({ x, y: 80, width: 158, height: 38, radius: 10, fill: '#161a2b' });
  easel.box({ x: x - 75 + full / 2, y: 80, width: full, height: 30, radius: 6, fill: paint });
  easel.write(health, { x, y: 80, size: 30, fill: '#fff', stroke: '#161a2b', strokeWidth: 6 });
}

function drawSoldier(easel, team, [power, distance], rules) {
  const { colour, facing } = SIDES[team];
  // Each soldier's distance is from its own castle.
  const x = xOf(team === 'first' ? distance : rules.distance - distance, rules);
  const side = sizeOf(power) === 'big' ? 150 : 96;
  const slot = `duel/soldier/${sizeOf(power)}/march/${colour}`;
  easel.draw(slot, { x, y: GROUND + 20, width: side, height: side, pin: 'foot', facing });
}

export function drawField(easel, status, rules) {
  easel.draw('duel/background', { x: 480, y: 210, width: 960, height: 540, fit: 'cover' });
  for (const team of ['first', 'second']) drawCastle(easel, team, status[`${team} castle health`], rules);
  for (const team of ['first', 'second']) {
    for (const soldier of status[`${team} castle soldiers`]) drawSoldier(easel, team, soldier, rules);
  }
}
