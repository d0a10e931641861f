import { randomBytes } from 'node:crypto';
import { type AnyBot, type Clock, type Seat, seededChance, USUAL_PACE } from '@manyhands/core';
import { anyMove, botsOf, type HostedGame, usualLevel } from '../games.ts';
import type { Round } from './round.ts';

interface Plan {
  /** The bot that will move, or `undefined` while a person's time runs. */
  bot?: AnyBot;
  deadline: number | null;
  cancel(): void;
}

/** Moves for bots, for people who are away, and for people whose time is up. */
export class Autoplay {
  readonly #plans = new Map<Seat, Plan>();
  /** A bot goes on for these seats until their turn is over, or the person acts. */
  readonly #late = new Set<Seat>();
  readonly #chance = seededChance(randomBytes(16).toString('hex'));

  constructor(
    private readonly hosted: HostedGame,
    private readonly round: Round,
    private readonly clock: Clock,
    private readonly turnMs: number,
  ) {}

  deadlines(): (number | null)[] {
    return this.round.handled.map((_, seat) => this.#plans.get(seat)?.deadline ?? null);
  }

  personActed(seat: Seat): void {
    this.#late.delete(seat);
    this.#drop(seat);
  }

  /** Call it after every change. `levels` has, by seat, the bot that plays there now, if any. */
  plan(levels: readonly (string | undefined)[]): void {
    const due = this.round.match.due();
    for (const [seat, level] of levels.entries()) {
      if (!due.includes(seat)) {
        this.personActed(seat);
        continue;
      }
      const bot = level !== undefined || this.#late.has(seat) ? this.#botAt(level) : undefined;
      if (this.#plans.get(seat)?.bot !== bot) this.#drop(seat);
      if (this.#plans.has(seat) || !(bot || this.turnMs)) continue;

      const wait = bot ? Math.max(this.hosted.pace ?? USUAL_PACE, 1) : this.turnMs;
      const cancel = this.clock.after(wait, () => {
        this.#plans.delete(seat);
        if (!bot) this.#late.add(seat);
        this.#move(seat, bot ?? this.#botAt(undefined));
      });
      this.#plans.set(seat, { bot, cancel, deadline: bot ? null : this.round.match.time() + wait });
      if (!bot) this.round.changed = true;
    }
  }

  #botAt(level: string | undefined): AnyBot {
    const bots = botsOf(this.hosted);
    return bots[level ?? ''] ?? (bots[usualLevel(this.hosted)] as AnyBot);
  }

  #drop(seat: Seat) {
    const plan = this.#plans.get(seat);
    plan?.cancel();
    if (plan?.deadline) this.round.changed = true;
    this.#plans.delete(seat);
  }

  #move(seat: Seat, bot: AnyBot) {
    const { match } = this.round;
    const due = match.due();
    if (!due.includes(seat)) return;
    const turn = { seat, view: match.view(seat), actions: match.actions(seat), chance: this.#chance };
    const moves = (player: AnyBot) => {
      const action = player.choose(turn);
      return action !== undefined && !this.round.act(seat, action);
    };
    // A bot may wait for time or for others. If there is neither, the match would wait for ever.
    if (!moves(bot) && !this.hosted.game.realTime && due.length === 1) moves(anyMove);
  }
}
