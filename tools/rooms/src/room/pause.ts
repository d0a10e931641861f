import type { Clock } from '@manyhands/core';

/** Decides when a match's time stands still. */
export class Pause {
  /** Seconds until the match runs, while they are being counted down. */
  countdown?: number;
  #held = true;
  #cancelTick?: () => void;
  /** Set while a restored match waits for all its players. It cancels the wait. */
  #gathering?: () => void;

  /** `after` is in real time. */
  constructor(
    private readonly after: Clock['after'],
    private readonly countdownSeconds: number,
    gatherMs: number,
  ) {
    if (gatherMs) this.#gathering = after(gatherMs, () => this.#gathered());
  }

  /** Call it after every change. It says whether time stands still now. */
  follow({ here, away, guests }: Record<'here' | 'away' | 'guests', number>): boolean {
    if (!away) this.#gathered();
    // Bots do not finish a match behind everyone's back.
    if (this.#gathering || (away ? !here : !guests)) this.#hold();
    else if (this.#held && this.countdown === undefined) this.#count(this.countdownSeconds);
    return this.#held;
  }

  stop(): void {
    this.#gathered();
    this.#hold();
  }

  #hold() {
    this.#cancelTick?.();
    this.countdown = undefined;
    this.#held = true;
  }

  #count(seconds: number) {
    this.#held = seconds > 0;
    this.countdown = this.#held ? seconds : undefined;
    if (this.#held) this.#cancelTick = this.after(1000, () => this.#count(seconds - 1));
  }

  #gathered() {
    this.#gathering?.();
    this.#gathering = undefined;
  }
}
