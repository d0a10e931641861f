import type { Seat } from '@manyhands/core';

/** An action without `by`, as a log of format 1 has them, is nobody's to take back. */
export type MoveLine = { time: number; seat: Seat; number: number } & (
  | { action: unknown; by?: 'person' | 'bot'; releases?: readonly unknown[] }
  | { undo: true }
);

/** What a room knows of a match's moves besides their effect. It follows the log's lines, as written or as read. */
export class Tally {
  /** Counts actions and undos. */
  step = 0;
  /** By seat, the number of its last move. */
  readonly handled: number[];
  /** By seat, the actions that a bot has made since a person last moved there. */
  readonly botMoves: number[];
  /** By seat, the actions that would let go of what its person holds down. */
  readonly releases: (readonly unknown[])[];
  /** How many actions have been taken back, and whose the last one was. */
  undone?: { count: number; seat: Seat };
  /** The latest actions in a row that one person made themselves. */
  #own = { seat: -1, count: 0 };

  constructor(players: number) {
    this.handled = Array(players).fill(0);
    this.botMoves = Array(players).fill(0);
    this.releases = Array(players).fill([]);
  }

  /** Whether the latest action was made by the person who is in this seat. */
  isOwn(seat: Seat): boolean {
    return this.#own.seat === seat && this.#own.count > 0;
  }

  count(line: MoveLine): void {
    const { seat } = line;
    const own = this.#own.seat === seat ? this.#own.count : 0;
    this.step++;
    this.handled[seat] = line.number;
    if ('undo' in line) {
      this.#own = { seat, count: own - 1 };
      this.undone = { count: (this.undone?.count ?? 0) + 1, seat };
    } else {
      if (line.releases) this.releases[seat] = line.releases;
      this.#own = { seat, count: line.by === 'person' ? own + 1 : 0 };
      this.botMoves[seat] = line.by === 'bot' ? (this.botMoves[seat] ?? 0) + 1 : 0;
    }
  }

  /** Someone else has taken the seat. */
  changeHands(seat: Seat): void {
    if (this.#own.seat === seat) this.#own.count = 0;
    this.botMoves[seat] = 0;
  }
}
