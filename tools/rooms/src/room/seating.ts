import type { Seat, Viewer } from '@manyhands/core';
import type { SeatState } from '../protocol.ts';
import type { Sitter } from './log.ts';

/** One open socket. */
export interface Link {
  send(json: string): void;
  close(code: number): void;
}

export interface Guest {
  readonly id: string;
  readonly name: string;
  readonly link: Link;
  /** Has yet to be told anything. */
  fresh: boolean;
}

/** Who sits where, and who is here. */
export class Seating {
  /** By id. */
  readonly guests = new Map<string, Guest>();
  readonly standIns = new Set<Seat>();
  readonly wantRematch = new Set<Seat>();

  constructor(
    readonly seats: Sitter[],
    private readonly maker: string,
  ) {}

  seatOf(id: string): Viewer {
    const seat = this.seats.findIndex((sitter) => sitter?.id === id);
    return seat < 0 ? null : seat;
  }

  /** The seats of people who are here, or of those who are not. */
  people(where: 'here' | 'away'): Seat[] {
    return this.seats.flatMap((sitter, seat) =>
      sitter?.id && this.guests.has(sitter.id) === (where === 'here') ? seat : [],
    );
  }

  get spectators(): number {
    return this.guests.size - this.people('here').length;
  }

  /** The room's maker or, while they are away, the first who is here. */
  get leader(): string | undefined {
    if (this.guests.has(this.maker)) return this.maker;
    return this.seats[this.people('here')[0] ?? -1]?.id ?? this.guests.keys().next().value;
  }

  /** Says whether anything changed. */
  sit({ id, name }: Guest, seat: Viewer): boolean {
    const old = this.seatOf(id);
    if (seat === null ? old === null : seat !== old && this.seats[seat] !== null) return false;
    if (old !== null) this.seats[old] = null;
    if (seat !== null) this.seats[seat] = { id, name };
    return true;
  }

  /** Gives a person's seat another id, and says whether they had one. */
  pass(from: string, to: string): boolean {
    const sitter = this.seats.find((one) => one?.id === from);
    if (sitter?.id) sitter.id = to;
    return !!sitter;
  }

  /** Puts a bot in a seat, or empties it. Someone who is here keeps theirs. */
  fill(seat: Seat, bot: string | null): boolean {
    if (seat >= this.seats.length || this.people('here').includes(seat)) return false;
    this.seats[seat] = bot === null ? null : { bot };
    return true;
  }

  describe(): SeatState[] {
    return this.seats.map((sitter, seat) =>
      sitter?.id === undefined
        ? { bot: sitter?.bot }
        : {
            name: sitter.name,
            away: !this.guests.has(sitter.id),
            standIn: this.standIns.has(seat),
            wantsRematch: this.wantRematch.has(seat),
          },
    );
  }
}
