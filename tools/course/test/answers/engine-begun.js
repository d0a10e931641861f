// Your engine for the castle duel. So far it trains no soldiers, and nothing moves.
// Run `npm test` to see your next step. README.md explains each step. You may change anything in this file.
import numbers from './numbers.json' with { type: 'json' };

function newCastle() {
  return { health: numbers.health, soldiers: [] };
}
const first = newCastle();
const second = newCastle();

// Gives undefined if there is no such team.
function castleOf(team_id) {
  if (team_id === 'first') return first;
  if (team_id === 'second') return second;
}

// A soldier is an object. Its distance is measured from its own castle.
function listSoldiers(castle) {
  return castle.soldiers.map((soldier) => [soldier.power, soldier.distance]);
}

// Tells how the game stands now.
export function get_status() {
  return {
    'first castle health': first.health,
    'first castle soldiers': listSoldiers(first),
    'second castle health': second.health,
    'second castle soldiers': listSoldiers(second),
  };
}

// Trains a soldier for a team, and tells whether it did.
export function teach(team_id, soldier_id) {
  const castle = castleOf(team_id);
  const kind = numbers.soldiers[soldier_id];
  if (!castle || !kind) return false;
  castle.soldiers.push({ power: kind.power, speed: kind.speed, distance: 0 });
  return true;
}
function step(castle, enemy) {
  for (const soldier of castle.soldiers) {
    soldier.distance += soldier.speed;
    if (soldier.distance >= numbers.distance) enemy.health -= soldier.power;
  }
  castle.soldiers = castle.soldiers.filter((soldier) => soldier.distance < numbers.distance);
}
setInterval(() => {
  step(first, second);
  step(second, first);
}, 1000);

// Remembers a function, to call whenever the event happens.
export function add_event(callback, event_id) {}
