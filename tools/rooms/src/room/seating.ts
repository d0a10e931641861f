import type { Seat, Viewer } from '@manyhands/core';
import { ownName } from '../names.ts';
import type { Phase, SeatState } from '../protocol.ts';
import type { Absences } from './absences.ts';
import type { SavedRoom, Sitter } from './log.ts';

/** One open socket. */
export interface Link {
  send(json: string): void;
  close(code: number): void;
}

export interface Guest {
  readonly id: string;
  name: string;
  readonly link: Link;
  /** What they were last told: the room as JSON, and whose view of the match. */
  told?: { room: string; viewer: Viewer };
}

export function seatAmong(seats: readonly Sitter[], id: string): Viewer {
  const seat = seats.findIndex((sitter) => sitter?.id === id);
  return seat < 0 ? null : seat;
}

/** Who sits where, and who is here. A sitter is replaced and never changed, so a copy of `seats` stays true. */
export class Seating {
  /** By id. */
  readonly guests = new Map<string, Guest>();
  readonly seats: Sitter[];
  /** The ids of those who chose to watch, and so are not seated when they come back. */
  readonly watchers: Set<string>;
  readonly #maker: string;

  constructor(
    { seats, watchers, heading }: SavedRoom,
    private readonly absences: Absences,
  ) {
    this.seats = seats;
    this.watchers = new Set(watchers);
    this.#maker = heading.maker;
  }

  seatOf(id: string): Viewer {
    return seatAmong(this.seats, id);
  }

  /** The ids of the seated people who are here, or of those who are not. */
  people(where: 'here' | 'away'): string[] {
    return this.seats.flatMap((sitter) =>
      sitter?.id && this.guests.has(sitter.id) === (where === 'here') ? sitter.id : [],
    );
  }

  get spectators(): number {
    return this.guests.size - this.people('here').length;
  }

  /** The room's maker or, while they are away, the first who is here. */
  get leader(): string | undefined {
    if (this.guests.has(this.#maker)) return this.#maker;
    return this.people('here')[0] ?? this.guests.keys().next().value;
  }

  /**
   * Whether a seat is empty, or its person has been gone for long. A match keeps the seat of someone who only
   * lost their connection.
   */
  isVacant(seat: Seat, phase: Phase): boolean {
    const sitter = this.seats[seat];
    if (!sitter?.id) return sitter === null;
    return this.absences.isLong(sitter.id) && (phase !== 'playing' || !!sitter.left);
  }

  /** Whether someone else may sit down there. After a match, a bot makes way too. */
  isOpen(seat: Seat, phase: Phase): boolean {
    const hasEnded = phase === 'over' || phase === 'failed';
    return this.isVacant(seat, phase) || (hasEnded && this.seats[seat]?.bot !== undefined);
  }

  sit({ id, name }: Guest, seat: Seat): void {
    this.free(id);
    const others = this.seats.flatMap((sitter, at) => (sitter?.id && at !== seat ? sitter.name : []));
    this.seats[seat] = { id, name: ownName(name, others) };
    this.watchers.delete(id);
  }

  free(id: string): void {
    const seat = this.seatOf(id);
    if (seat !== null) this.seats[seat] = null;
  }

  /** Changes the person's place in the list, if they have one. */
  amend(id: string, change: { id: string } | { left: true | undefined }): void {
    for (const [seat, sitter] of this.seats.entries())
      if (sitter?.id === id) this.seats[seat] = { ...sitter, ...change };
  }

  /** Puts a bot in a seat, or empties it. Someone who is here keeps theirs. */
  fill(seat: Seat, bot: string | null): void {
    if (seat >= this.seats.length || this.guests.has(this.seats[seat]?.id ?? '')) return;
    this.seats[seat] = bot === null ? null : { bot };
  }

  describe(seat: Seat, phase: Phase): SeatState {
    const sitter = this.seats[seat];
    const open = this.isOpen(seat, phase);
    return sitter?.id
      ? { name: sitter.name, away: !this.guests.has(sitter.id), open }
      : { bot: sitter?.bot, open };
  }
}
