// Your engine for the castle duel. So far it trains no soldiers, and nothing moves.
// Run `npm test` to see your next step. README.md explains each step. You may change anything in this file.
import numbers from './numbers.json' with { type: 'json' };

function newCastle() {
  return { health: numbers.health, soldiers: [], coins: 0 };
}
const first = newCastle();
const second = newCastle();
let over = false;
const callbacks = [];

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
  if (over) return false;
  if (castle.coins < kind.cost) return false;
  castle.coins -= kind.cost;
  castle.soldiers.push({ power: kind.power, speed: kind.speed, distance: 0 });
  return true;
}

// Remembers a function, to call whenever the event happens.
export function add_event(callback, event_id) {
  if (event_id === 'soldier died') callbacks.push(callback);
}

function walk(castle) {
  for (const soldier of castle.soldiers) {
    soldier.distance += soldier.speed;
  }
}
function hit(castle, enemy) {
  for (const soldier of castle.soldiers) {
    if (soldier.distance >= numbers.distance) {
      enemy.health = Math.max(0, enemy.health - soldier.power);
    }
  }
  castle.soldiers = castle.soldiers.filter((s) => s.distance < numbers.distance);
}
function fight() {
  while (first.soldiers.length > 0 && second.soldiers.length > 0) {
    const a = first.soldiers[0];
    const b = second.soldiers[0];
    if (a.distance + b.distance < numbers.distance) break;
    if (a.power <= b.power) {
      first.soldiers.shift();
      died(a.distance);
    }
    if (b.power <= a.power) {
      second.soldiers.shift();
      died(a.distance);
    }
  }
}
function died(place) {
  for (const callback of callbacks) callback(place);
}
setInterval(() => {
  if (over) return;
  first.coins += numbers.income;
  second.coins += numbers.income;
  walk(first);
  walk(second);
  fight();
  hit(first, second);
  hit(second, first);
  if (first.health === 0 || second.health === 0) over = true;
}, 1000);
