import { type Replay, realClock } from '@manyhands/core';
import type { Timeline } from '@manyhands/replays';
import { isGeneral } from '../bots/general.ts';
import type { Thinker } from '../bots/thinker.ts';
import type { GameEntry } from '../config.ts';
import { usualLevel } from '../setup.ts';

const POINTS = 31;
/** How often the usual bot plays on from each point. */
const PLAYOUTS = 40;
/** How many quick playouts from each point make the sketch, if there is time for them. */
const SKETCHES = 169;
/** Milliseconds for one pass over the points, during which a page with no worker stands still, and for the whole sketch. */
const TIME = { pass: 250, sketch: 750 };

export interface ChartPoint {
  readonly position: number;
  /** By seat, from 0 to 1. */
  shares: number[];
}

/** Everyone's chances over a replay. A sketch is there at once, and the usual bot's playouts then take its place. */
export class Chart {
  readonly points: ChartPoint[];
  state: 'empty' | 'rough' | 'done' = 'empty';
  #isStopped = false;

  constructor(
    private readonly timeline: Timeline,
    { players }: Replay,
    private readonly host: { thinker: Thinker; onChange(): void },
  ) {
    this.points = timeline.spread(POINTS).map((position) => ({ position, shares: Array(players).fill(0) }));
  }

  async plot(entry: GameEntry) {
    const bot = entry.bots?.[usualLevel(entry)];
    const refines = bot && !isGeneral(bot);
    // With no bot to go on, the sketch is all that there will be.
    await this.#sketch(refines ? 1 : PLAYOUTS);
    const sketch = this.points.map(({ shares }) => shares);
    for (let round = 0; refines && round < PLAYOUTS; round++) await this.#refine(round, sketch);
    this.state = 'done';
    if (!this.#isStopped) this.host.onChange();
  }

  stop() {
    this.#isStopped = true;
  }

  /** Each pass has as many playouts as the last one shows that there is time for. */
  async #sketch(least: number) {
    let [done, count, deadline] = [0, 1, Infinity];
    while (done < SKETCHES && (done < least || realClock.now() < deadline) && !this.#isStopped) {
      const start = realClock.now();
      const part = count / (done + count);
      await this.#pass(done, count, (share, won) => share + part * (won - share));
      // The first pass also waits for the worker.
      if (!done) deadline = realClock.now() + TIME.sketch;
      done += count;
      const growth = Math.min(TIME.pass / Math.max(realClock.now() - start, 1), 4);
      count = Math.max(Math.min(Math.floor(count * growth), SKETCHES - done), 1);
    }
  }

  /** One playout takes the place of one share of the sketch. */
  #refine(seed: number, sketch: number[][]) {
    return this.#pass(
      seed,
      0,
      (share, won, at, seat) => share + (won - (sketch[at]?.[seat] ?? 0)) / PLAYOUTS,
    );
  }

  async #pass(
    seed: number,
    sketches: number,
    mix: (share: number, won: number, at: number, seat: number) => number,
  ) {
    for (const [at, point] of this.points.entries()) {
      if (this.#isStopped) return;
      // The same luck at every point, so that the line moves with the position and less with chance.
      const { wins } = await this.host.thinker.chances(this.timeline.cut(point.position), seed, sketches);
      point.shares = point.shares.map((share, seat) => Math.max(mix(share, wins[seat] ?? 0, at, seat), 0));
    }
    this.state = 'rough';
    this.host.onChange();
    // Thinking in the page must let it draw.
    await new Promise<void>((wake) => realClock.after(1, wake));
  }
}
