// A sample engine in a beginner's style. Everything moves four times a second.

/** @typedef {{ health: number, coins: number, soldiers: { power: number, walked: number }[] }} Castle */

/** @type {Castle} */
const first = { health: 20, coins: 0, soldiers: [] };
/** @type {Castle} */
const second = { health: 20, coins: 0, soldiers: [] };
/** @type {((place: number) => void)[]} */
const deathCallbacks = [];
let ticks = 0;

function fight() {
  while (first.soldiers[0] && second.soldiers[0]) {
    const ours = first.soldiers[0];
    const theirs = second.soldiers[0];
    if (ours.walked + theirs.walked < 5) return;
    if (ours.power <= theirs.power) bury(first, ours.walked);
    if (theirs.power <= ours.power) bury(second, ours.walked);
  }
}

/** @param {Castle} castle @param {number} place */
function bury(castle, place) {
  castle.soldiers.shift();
  for (const callback of deathCallbacks) callback(place);
}

/** @param {Castle} attacker @param {Castle} defender */
function arrive(attacker, defender) {
  for (const soldier of attacker.soldiers) {
    if (soldier.walked >= 5) defender.health = Math.max(defender.health - soldier.power, 0);
  }
  attacker.soldiers = attacker.soldiers.filter((soldier) => soldier.walked < 5);
}

const isOver = () => first.health === 0 || second.health === 0;

const timer = setInterval(() => {
  ticks++;
  if (ticks % 4 === 0) {
    first.coins++;
    second.coins++;
  }
  for (const soldier of [...first.soldiers, ...second.soldiers]) soldier.walked += 0.25;
  fight();
  arrive(first, second);
  arrive(second, first);
  if (isOver()) clearInterval(timer);
}, 250);

export function get_status() {
  return {
    'first castle health': first.health,
    'first castle soldiers': first.soldiers.map((soldier) => [soldier.power, soldier.walked]),
    'second castle health': second.health,
    'second castle soldiers': second.soldiers.map((soldier) => [soldier.power, soldier.walked]),
  };
}

/** @param {string} team_id @param {string} soldier_id */
export function teach(team_id, soldier_id) {
  if (team_id !== 'first' && team_id !== 'second') return false;
  if (soldier_id !== '3' && soldier_id !== '10') return false;
  const castle = team_id === 'first' ? first : second;
  const cost = Number(soldier_id);
  if (isOver() || castle.coins < cost) return false;
  castle.coins -= cost;
  castle.soldiers.push({ power: cost - 1, walked: 0 });
  return true;
}

/** @param {(place: number) => void} callback @param {string} event_id */
export function add_event(callback, event_id) {
  if (event_id === 'soldier died') deathCallbacks.push(callback);
}
