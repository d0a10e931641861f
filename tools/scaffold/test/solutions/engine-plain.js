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
  if (castle === undefined || kind === undefined) return false;
  if (first.health === 0 || second.health === 0) return false;
  if (castle.coins < kind.cost) return false;
  castle.coins -= kind.cost;
  castle.soldiers.push({ power: kind.power, speed: kind.speed, distance: 0 });
  return true;
}

// Remembers a function, to call whenever the event happens.
export function add_event(callback, event_id) {
  if (event_id === 'soldier died') callbacks.push(callback);
}

const callbacks = [];

function move(castle, enemy) {
  const staying = [];
  for (const soldier of castle.soldiers) {
    soldier.distance += soldier.speed * 0.1;
    if (soldier.distance < numbers.distance) staying.push(soldier);
    else enemy.health = Math.max(0, enemy.health - soldier.power);
  }
  castle.soldiers = staying;
}

function fight() {
  while (first.soldiers.length > 0 && second.soldiers.length > 0) {
    const a = first.soldiers[0];
    const b = second.soldiers[0];
    if (a.distance + b.distance < numbers.distance) break;
    if (a.power > b.power) second.soldiers.shift();
    else if (a.power < b.power) first.soldiers.shift();
    else {
      first.soldiers.shift();
      second.soldiers.shift();
      for (const callback of callbacks) callback(a.distance);
    }
    for (const callback of callbacks) callback(a.distance);
  }
}

const timer = setInterval(() => {
  move(first, second);
  move(second, first);
  fight();
  if (first.health === 0 || second.health === 0) clearInterval(timer);
}, 100);

setInterval(() => {
  first.coins += numbers.income;
  second.coins += numbers.income;
}, 1000);
