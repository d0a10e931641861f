import { type Replay, realClock } from '@manyhands/core';
import type { Timeline } from '@manyhands/replays';
import { isGeneral } from '../bots/general.ts';
import type { Thinker } from '../bots/thinker.ts';
import type { GameEntry } from '../config.ts';
import { usualLevel } from '../setup.ts';

const POINTS = 31;
/** How often the usual bot plays on from each point. */
const PLAYOUTS = 40;
/** Quick playouts from each point, pass by pass. A pass that would end after the first second is left out. */
const SKETCHES = [1, 8, 32, 128];
const SKETCH_MS = 1000;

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
    let [sketched, started] = [0, 0];
    for (const [pass, count] of SKETCHES.entries()) {
      // The first pass also waits for the worker, so it says nothing of the game's speed.
      const spent = pass < 2 ? 0 : ((realClock.now() - started) * (sketched + count)) / sketched;
      if (refines && spent > SKETCH_MS) break;
      sketched += count;
      await this.#blend(pass, count / sketched, count);
      if (!pass) started = realClock.now();
    }
    const sketch = this.points.map(({ shares }) => shares);
    for (let round = 0; refines && round < PLAYOUTS; round++) await this.#refine(round, sketch);
    this.state = 'done';
    if (!this.#isStopped) this.host.onChange();
  }

  stop() {
    this.#isStopped = true;
  }

  /** Moves each point this far towards a new estimate. */
  #blend(seed: number, part: number, sketches: number) {
    return this.#pass(seed, sketches, (share, won) => share + part * (won - share));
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
