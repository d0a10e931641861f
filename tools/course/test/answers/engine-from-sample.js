// Your engine for the castle duel. So far it trains no soldiers, and nothing moves.
// Run `npm test` to see your next step. README.md explains each step. You may change anything in this file.
import numbers from './numbers.json' with { type: 'json' };

function newCastle() {
  return { health: numbers.health, soldiers: [], coins: 0 };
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
  if (!castle || !kind || isOver() || castle.coins < kind.cost) return false;
  castle.coins -= kind.cost;
  castle.soldiers.push({ power: kind.power, distance: 0 });
  return true;
}

// Remembers a function, to call whenever the event happens.
export function add_event(callback, event_id) {
  if (event_id === 'soldier died') deathCallbacks.push(callback);
}
const deathCallbacks = [];
let ticks = 0;

function fight() {
  while (first.soldiers[0] && second.soldiers[0]) {
    const ours = first.soldiers[0];
    const theirs = second.soldiers[0];
    if (ours.distance + theirs.distance < numbers.distance) return;
    if (ours.power <= theirs.power) bury(first, ours.distance);
    if (theirs.power <= ours.power) bury(second, ours.distance);
  }
}

function bury(castle, place) {
  castle.soldiers.shift();
  for (const callback of deathCallbacks) callback(place);
}

function arrive(attacker, defender) {
  for (const soldier of attacker.soldiers) {
    if (soldier.distance >= numbers.distance) defender.health = Math.max(defender.health - soldier.power, 0);
  }
  attacker.soldiers = attacker.soldiers.filter((soldier) => soldier.distance < numbers.distance);
}

const isOver = () => first.health === 0 || second.health === 0;

const timer = setInterval(() => {
  ticks++;
  if (ticks % 4 === 0) {
    first.coins++;
    second.coins++;
  }
  for (const soldier of [...first.soldiers, ...second.soldiers]) soldier.distance += 0.25;
  fight();
  arrive(first, second);
  arrive(second, first);
  if (isOver()) clearInterval(timer);
}, 250);
