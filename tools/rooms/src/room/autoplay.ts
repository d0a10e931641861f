import { randomBytes } from 'node:crypto';
import {
  type AnyBot,
  type Clock,
  type GameDescription,
  type Seat,
  seededChance,
  USUAL_PACE,
} from '@manyhands/core';
import { anyMove, botsOf, usualLevel } from '../games.ts';
import type { Round } from './round.ts';

export interface Question {
  level: string;
  seed: number;
  turn: { seat: Seat; view: unknown; actions: readonly unknown[] };
}

/** Has a slow bot choose in another thread. It gives nothing for a bot that thinks in this one. */
export type Think = (question: Question) => Promise<unknown> | undefined;

interface Plan {
  level: string;
  cancel(): void;
}

/** Makes the bots' moves. */
export class Autoplay {
  readonly #plans = new Map<Seat, Plan>();
  readonly #chance = seededChance(randomBytes(16).toString('hex'));

  /** `act` says whether the rules took the action. */
  constructor(
    private readonly parts: { hosted: GameDescription; think: Think },
    private readonly round: Round,
    private readonly clock: Clock,
    private readonly act: (seat: Seat, action: unknown) => boolean,
  ) {}

  /** Call it after every change. `levels` has, by seat, the bot that plays there now, if any. */
  plan(levels: readonly (string | undefined)[]): void {
    const due = this.round.match.due();
    for (const [seat, seated] of levels.entries()) {
      const level = due.includes(seat) ? seated : undefined;
      if (this.#plans.get(seat)?.level === level) continue;
      this.#plans.get(seat)?.cancel();
      this.#plans.delete(seat);
      if (level === undefined) continue;
      const pace = Math.max(this.parts.hosted.pace ?? USUAL_PACE, 1);
      const plan: Plan = { level, cancel: this.clock.after(pace, () => this.#choose(seat, plan)) };
      this.#plans.set(seat, plan);
    }
  }

  #choose(seat: Seat, plan: Plan) {
    const { hosted, think } = this.parts;
    const { match, step } = this.round;
    const turn = { seat, view: match.view(seat), actions: match.actions(seat) };
    if (!match.due().includes(seat)) return void this.#plans.delete(seat);
    const thought = think({ level: plan.level, turn, seed: this.#chance.below(2 ** 30) });
    if (!thought) {
      const bots = botsOf(hosted);
      const bot = bots[plan.level] ?? (bots[usualLevel(hosted)] as AnyBot);
      return this.#move(seat, bot.choose({ ...turn, chance: this.#chance }));
    }
    // Back through the clock, which makes it a step of the room, and holds it while the match is paused.
    const whenRunning = (work: () => void) =>
      this.clock.after(0, () => this.#plans.get(seat) === plan && work());
    thought.then(
      (action) =>
        whenRunning(() => {
          // Someone may have moved meanwhile. In real time that is usual, and the rules judge.
          if (hosted.game.realTime || this.round.step === step) this.#move(seat, action);
          else this.#plans.delete(seat);
        }),
      (error) =>
        whenRunning(() => {
          throw error;
        }),
    );
  }

  #move(seat: Seat, action: unknown) {
    this.#plans.delete(seat);
    if ((action !== undefined && this.act(seat, action)) || this.parts.hosted.game.realTime) return;
    // A bot may wait for time or for others. If there is neither, the match would wait for ever.
    const { match } = this.round;
    if (match.awaited().some((other) => other !== seat)) return;
    const any = anyMove.choose({ seat, view: undefined, actions: match.actions(seat), chance: this.#chance });
    if (any !== undefined) this.act(seat, any);
  }
}
