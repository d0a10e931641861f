// A sample engine with classes and no timer: whenever it is asked something, it first catches up.

const STEP_MS = 10;
const MARCH_MS = 5000;
const PRICES = [
  { id: '3', cost: 3, power: 2 },
  { id: '10', cost: 10, power: 9 },
];

class Team {
  health = 20;
  spent = 0;
  /** @type {{ power: number, leftAt: number }[]} */
  queue = [];

  /** @param {number} time */
  report(time) {
    return this.queue.map(({ power, leftAt }) => [power, (time - leftAt) / 1000]);
  }

  /** @param {Team} enemy @param {number} time */
  storm(enemy, time) {
    const arrived = this.queue.filter(({ leftAt }) => time - leftAt >= MARCH_MS);
    this.queue.splice(0, arrived.length);
    enemy.health = arrived.reduce((health, { power }) => Math.max(0, health - power), enemy.health);
  }
}

export default class Engine {
  #start = Date.now();
  #time = 0;
  #west = new Team();
  #east = new Team();

  get #playing() {
    return this.#west.health > 0 && this.#east.health > 0;
  }

  #catchUp() {
    while (this.#playing && this.#time + STEP_MS <= Date.now() - this.#start) {
      this.#time += STEP_MS;
      this.#meet();
      this.#west.storm(this.#east, this.#time);
      this.#east.storm(this.#west, this.#time);
    }
  }

  #meet() {
    const [[a], [b]] = [this.#west.queue, this.#east.queue];
    if (!a || !b || 2 * this.#time - a.leftAt - b.leftAt < MARCH_MS) return;
    if (!(a.power > b.power)) this.#west.queue.shift();
    if (!(b.power > a.power)) this.#east.queue.shift();
    this.#meet();
  }

  get_status() {
    this.#catchUp();
    return {
      'first castle health': this.#west.health,
      'second castle health': this.#east.health,
      'first castle soldiers': this.#west.report(this.#time),
      'second castle soldiers': this.#east.report(this.#time),
    };
  }

  /** @param {string} team_id @param {string} soldier_id */
  teach(team_id, soldier_id) {
    this.#catchUp();
    const team = new Map([
      ['first', this.#west],
      ['second', this.#east],
    ]).get(team_id);
    const price = PRICES.find(({ id }) => id === soldier_id);
    if (!this.#playing || !team || !price || team.spent + price.cost > this.#time / 1000) return false;
    team.spent += price.cost;
    team.queue.push({ power: price.power, leftAt: this.#time });
    return true;
  }
}
