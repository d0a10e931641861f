import numbers from './numbers.json' with { type: 'json' };

function newCastle() {
  return { health: numbers.health, soldiers: [], spent: 0 };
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
  if (!castle || !Object.hasOwn(numbers.soldiers, soldier_id)) return false;
  if (isOver()) return false; // Step 6
  const recruit = { ...numbers.soldiers[soldier_id], distance: 0 };
  if (Math.floor(seconds) * numbers.income < castle.spent + recruit.cost) return false; // Step 5
  castle.spent += recruit.cost; // Step 5
  castle.soldiers.push(recruit);
  return true;
}

// Remembers a function, to call whenever the event happens.
export function add_event(callback, event_id) {
  if (event_id === 'soldier died') mourners.push(callback); // Step 7
}

const TICK = 0.125; // Step 2
let seconds = 0; // Step 2
const mourners = []; // Step 7
const isOver = () => first.health <= 0 || second.health <= 0; // Step 6

// Step 3
function strike(home, target) {
  for (const one of home.soldiers) if (one.distance >= numbers.distance) target.health -= one.power;
  if (target.health < 0) target.health = 0; // Step 6
  home.soldiers = home.soldiers.filter((one) => one.distance < numbers.distance);
}

// Step 4
function bury(home, fallen, place) {
  home.soldiers = home.soldiers.filter((one) => one !== fallen);
  for (const mourner of mourners) mourner(place); // Step 7
}

// Step 4
function clash() {
  const front = ({ soldiers }) => [...soldiers].sort((a, b) => b.distance - a.distance)[0];
  const [left, right] = [first, second].map(front);
  if (!left || !right || left.distance + right.distance < numbers.distance) return;
  if (right.power >= left.power) bury(first, left, left.distance);
  if (left.power >= right.power) bury(second, right, left.distance);
  clash();
}

// Step 2
setInterval(() => {
  if (isOver()) return; // Step 6
  seconds += TICK;
  for (const one of [...first.soldiers, ...second.soldiers]) one.distance += one.speed * TICK;
  clash(); // Step 4
  strike(first, second); // Step 3
  strike(second, first); // Step 3
}, TICK * 1000);
