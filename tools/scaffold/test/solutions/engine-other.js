import numbers from './numbers.json' with { type: 'json' };

const health = { first: numbers.health, second: numbers.health };
const coins = { first: 0, second: 0 };
let field = [];
const listeners = {};
let ended = false;

function listOf(team) {
  const list = [];
  for (const soldier of field) {
    if (soldier.team === team) list.push([soldier.power, soldier.distance]);
  }
  return list;
}

export function get_status() {
  return {
    'first castle health': health.first,
    'first castle soldiers': listOf('first'),
    'second castle health': health.second,
    'second castle soldiers': listOf('second'),
  };
}

export function teach(team_id, soldier_id) {
  const kind = numbers.soldiers[soldier_id];
  if (team_id !== 'first' && team_id !== 'second') return false;
  if (kind === undefined || ended) return false;
  if (coins[team_id] < kind.cost) return false;
  coins[team_id] -= kind.cost;
  field.push({ team: team_id, power: kind.power, speed: kind.speed, distance: 0, dead: false });
  return true;
}

export function add_event(callback, event_id) {
  if (!listeners[event_id]) listeners[event_id] = [];
  listeners[event_id].push(callback);
}

function kill(soldier) {
  soldier.dead = true;
  const place = soldier.team === 'first' ? soldier.distance : numbers.distance - soldier.distance;
  for (const listener of listeners['soldier died'] || []) listener(place);
}

function update() {
  if (ended) return;
  for (const soldier of field) soldier.distance += soldier.speed / 10;
  for (const a of field) {
    for (const b of field) {
      if (a.team !== 'first' || b.team !== 'second' || a.dead || b.dead) continue;
      if (a.distance + b.distance >= numbers.distance) {
        if (a.power <= b.power) kill(a);
        if (b.power <= a.power) kill(b);
      }
    }
  }
  for (const soldier of field) {
    if (!soldier.dead && soldier.distance >= numbers.distance) {
      const enemy = soldier.team === 'first' ? 'second' : 'first';
      health[enemy] = Math.max(0, health[enemy] - soldier.power);
      soldier.dead = true;
      if (health[enemy] === 0) ended = true;
    }
  }
  field = field.filter((soldier) => !soldier.dead);
}

setInterval(update, 100);
setInterval(() => {
  coins.first += numbers.income;
  coins.second += numbers.income;
}, 1000);
