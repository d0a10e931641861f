import { numbers } from './numbers.js';

const TICK = 0.125; // Step 2
const newCastle = () => ({ health: numbers.health, army: [], spent: 0 });
const castles = new Map([
  ['first', newCastle()],
  ['second', newCastle()],
]);
const [blue, red] = castles.values();
const mourners = []; // Step 7
let seconds = 0; // Step 2

const isOver = () => blue.health <= 0 || red.health <= 0; // Step 6
const pairs = (castle) => castle.army.map((one) => [one.power, one.walked]);

export function get_status() {
  return {
    'first castle health': blue.health,
    'first castle soldiers': pairs(blue),
    'second castle health': red.health,
    'second castle soldiers': pairs(red),
  };
}

export function teach(team_id, soldier_id) {
  if (!castles.has(team_id) || !Object.hasOwn(numbers.soldiers, soldier_id)) return false;
  if (isOver()) return false; // Step 6
  const home = castles.get(team_id);
  const recruit = { ...numbers.soldiers[soldier_id], walked: 0 };
  if (Math.floor(seconds) * numbers.income < home.spent + recruit.cost) return false; // Step 5
  home.spent += recruit.cost; // Step 5
  home.army.push(recruit);
  return true;
}

export function add_event(callback, event_id) {
  if (event_id === 'soldier died') mourners.push(callback); // Step 7
}

// Step 3
function strike(home, target) {
  for (const one of home.army) if (one.walked >= numbers.distance) target.health -= one.power;
  if (target.health < 0) target.health = 0; // Step 6
  home.army = home.army.filter((one) => one.walked < numbers.distance);
}

// Step 4
function bury(home, fallen, place) {
  home.army = home.army.filter((one) => one !== fallen);
  for (const mourner of mourners) mourner(place); // Step 7
}

// Step 4
function clash() {
  const [left, right] = [blue, red].map(({ army }) => army.toSorted((a, b) => b.walked - a.walked)[0]);
  if (!left || !right || left.walked + right.walked < numbers.distance) return;
  if (right.power >= left.power) bury(blue, left, left.walked);
  if (left.power >= right.power) bury(red, right, left.walked);
  clash();
}

// Step 2
setInterval(() => {
  if (isOver()) return; // Step 6
  seconds += TICK;
  for (const one of [...blue.army, ...red.army]) one.walked += one.speed * TICK;
  clash(); // Step 4
  strike(blue, red); // Step 3
  strike(red, blue); // Step 3
}, TICK * 1000);
