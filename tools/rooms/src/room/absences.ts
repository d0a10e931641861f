import type { Clock } from '@manyhands/core';

/** Knows who has been away for long, by their id. */
export class Absences {
  readonly #waits = new Map<string, () => void>();
  readonly #long = new Set<string>();

  constructor(
    private readonly after: Clock['after'],
    private readonly ms: number,
  ) {}

  isLong(id: string): boolean {
    return this.#long.has(id);
  }

  /** Call it after every change, with all who are away now. */
  follow(away: readonly string[]): void {
    for (const [id, cancel] of this.#waits) {
      if (away.includes(id)) continue;
      cancel();
      this.#waits.delete(id);
      this.#long.delete(id);
    }
    for (const id of away) {
      const lengthen = () => this.#long.add(id);
      if (!this.#waits.has(id)) this.#waits.set(id, this.after(this.ms, lengthen));
    }
  }
}
