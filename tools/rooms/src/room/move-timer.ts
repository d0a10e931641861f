import type { Clock, Seat } from '@manyhands/core';
import type { Round } from './round.ts';

/**
 * The time that people have for a move. A move can be taken back only while its own time would still be running,
 * and that time then goes on, so taking moves back gains none.
 */
export class MoveTimer {
  readonly #running = new Map<Seat, { deadline: number; cancel(): void }>();
  /** A bot goes on for these seats until their turn is over, or the person acts. */
  readonly #late = new Set<Seat>();
  /** The deadlines of one seat's latest moves in a row, and of the one that it has just taken back. */
  #run?: { seat: Seat; deadlines: number[]; resumed?: number };
  #cancelExpiry?: () => void;
  /** Deadlines are not logged, so the moves from before a restart share this one. */
  readonly #firstDeadline: number;

  /** With 0 for `turnMs`, nobody is timed. */
  constructor(
    private readonly round: Round,
    private readonly clock: Clock,
    private readonly turnMs: number,
  ) {
    this.#firstDeadline = round.match.time() + turnMs;
    this.#watchExpiry();
  }

  deadlines(): (number | null)[] {
    return this.round.handled.map((_, seat) => this.#running.get(seat)?.deadline ?? null);
  }

  isLate(seat: Seat): boolean {
    return this.#late.has(seat);
  }

  /** Whether the latest move's time has run out. */
  get isTooLateToUndo(): boolean {
    return this.turnMs > 0 && this.round.match.time() >= this.#lastDeadline;
  }

  personActed(seat: Seat): void {
    if (!this.turnMs) return;
    const spent = this.#late.delete(seat) ? 0 : undefined;
    const deadline = spent ?? this.#running.get(seat)?.deadline ?? this.#nextDeadline(seat);
    const earlier = this.#run?.seat === seat ? this.#run.deadlines : [];
    this.#run = { seat, deadlines: [...earlier, deadline] };
    this.#stop(seat);
    this.#watchExpiry();
  }

  botActed(): void {
    this.#run = undefined;
    this.#cancelExpiry?.();
  }

  undone(seat: Seat): void {
    if (!this.turnMs) return;
    this.#run = { seat, resumed: this.#lastDeadline, deadlines: this.#run?.deadlines.slice(0, -1) ?? [] };
    this.#late.delete(seat);
    this.#stop(seat);
    this.#watchExpiry();
  }

  /** Call it after every change. `isPerson` is false where a bot plays now. */
  follow(isPerson: (seat: Seat) => boolean): void {
    if (!this.turnMs) return;
    const { match } = this.round;
    const [due, awaited] = [match.due(), match.awaited()];
    for (const seat of this.round.handled.keys()) {
      if (!due.includes(seat)) this.#late.delete(seat);
      if (!awaited.includes(seat) || !isPerson(seat) || this.isLate(seat)) this.#stop(seat);
      else if (!this.#running.has(seat)) this.#start(seat);
    }
  }

  get #lastDeadline() {
    return this.#run?.deadlines.at(-1) ?? this.#firstDeadline;
  }

  #nextDeadline(seat: Seat) {
    const resumed = this.#run?.seat === seat ? this.#run.resumed : undefined;
    return resumed ?? this.round.match.time() + this.turnMs;
  }

  #start(seat: Seat) {
    const deadline = this.#nextDeadline(seat);
    const cancel = this.clock.after(deadline - this.round.match.time(), () => this.#late.add(seat));
    this.#running.set(seat, { deadline, cancel });
    this.round.changed = true;
  }

  #stop(seat: Seat) {
    this.#running.get(seat)?.cancel();
    if (this.#running.delete(seat)) this.round.changed = true;
  }

  /** The page's Undo button goes when the time does. */
  #watchExpiry() {
    this.#cancelExpiry?.();
    const left = this.#lastDeadline - this.round.match.time();
    if (left <= 0) return;
    this.#cancelExpiry = this.clock.after(left, () => {
      this.round.changed = true;
      // A timer may ring a hair early.
      this.#watchExpiry();
    });
  }
}
