import { readFileSync, rmSync, truncateSync } from 'node:fs';
import type { Replay } from '@manyhands/core';
import { type Log, openLog, writeWholeSync } from '@manyhands/files';
import { type Reason, RoomError, type RoomSettings } from '../protocol.ts';
import { type MoveLine, Tally } from './tally.ts';

export const FORMAT = 2;

/** A log's first line. */
export interface Heading extends Required<Omit<RoomSettings, 'game' | 'art'>> {
  /** Format 2 has lines that take an action back. */
  format: 1 | 2;
  game: Replay['game'];
  /** The hash of a packed game, which is stored beside the logs. */
  packed?: string;
  art?: string;
  options: object;
  /** The id of whoever made the room. */
  maker: string;
}

/**
 * A person's id is a hash of their key and any account, so that reading a log gives nobody a seat. `left` marks
 * someone who chose to go during a match.
 */
export type Sitter =
  { id: string; name: string; left?: true; bot?: undefined } | { id?: undefined; bot: string } | null;

export type Entry =
  | { seats: Sitter[]; watchers?: string[] }
  | { start: { seed: string; names: string[] } }
  | MoveLine
  | { time: number }
  | { end: 'over' | 'failed'; reason?: Reason };

export interface SavedRound {
  /** Without the actions that were taken back. */
  replay: Replay;
  tally: Tally;
  /** The seats as they are, or as they were when it ended. */
  lineUp: readonly Sitter[];
  end?: 'over' | 'failed';
  reason?: Reason;
}

export interface SavedRoom {
  heading: Heading;
  seats: Sitter[];
  watchers: string[];
  rounds: SavedRound[];
}

export const namesOf = (seats: readonly Sitter[]): string[] =>
  seats.map((sitter) => (sitter?.id ? sitter.name : ''));

export function newRound(
  { game, players, options }: Heading,
  start: { seed: string; names: string[] },
  seats: readonly Sitter[],
): SavedRound {
  return {
    replay: { format: 1, game, players, options, ...start, time: 0, actions: [] },
    tally: new Tally(players),
    lineUp: [...seats],
  };
}

function reseat(room: SavedRoom, seats: Sitter[], watchers: string[] = []) {
  Object.assign(room, { seats: [...seats], watchers: [...watchers] });
  const round = room.rounds.at(-1);
  if (!round || round.end) return;
  for (const [seat, sitter] of seats.entries())
    if (sitter?.id !== round.lineUp[seat]?.id) round.tally.changeHands(seat);
  round.lineUp = seats;
  round.replay.names = namesOf(seats);
}

function follow(room: SavedRoom, entry: Entry) {
  if ('seats' in entry) return reseat(room, entry.seats, entry.watchers);
  if ('start' in entry) return void room.rounds.push(newRound(room.heading, entry.start, room.seats));
  const round = room.rounds.at(-1) as SavedRound;
  if ('end' in entry) Object.assign(round, entry);
  else round.replay.time = entry.time;
  if (!('seat' in entry)) return;
  if ('action' in entry) round.replay.actions.push([entry.time, entry.seat, entry.action]);
  else if (!entry.undo || round.replay.actions.pop()?.[1] !== entry.seat) throw new TypeError();
  round.tally.count(entry);
}

/** A room's file, one JSON value a line. A line is on the disk before anyone is told of it. */
export class RoomLog {
  #size: number;

  private constructor(
    readonly path: string,
    private readonly file: Log,
    private readonly mostBytes: number,
  ) {
    this.#size = file.size();
  }

  /** Throws `EEXIST` if the code is taken. */
  static create(path: string, heading: Heading): void {
    writeWholeSync(path, `${JSON.stringify(heading)}\n`, { replace: false, mode: 0o600 });
  }

  static read(path: string): SavedRoom {
    // What follows the last line break was cut off as it was written, and so was never acknowledged.
    const lines = readFileSync(path, 'utf8').split('\n').slice(0, -1);
    let at = 0;
    try {
      const heading: Heading = JSON.parse(lines[0] ?? '');
      if (heading.format > FORMAT) throw new RoomError('damaged', `${path} needs a newer Manyhands.`);
      if (![1, FORMAT].includes(heading.format) || !heading.game.id) throw new TypeError();
      const room: SavedRoom = { heading, seats: Array(heading.players).fill(null), watchers: [], rounds: [] };
      for (at = 1; at < lines.length; at++) follow(room, JSON.parse(lines[at] ?? ''));
      return room;
    } catch (error) {
      if (error instanceof RoomError) throw error;
      throw new RoomError('damaged', `${path} is damaged at line ${at + 1}. Put back a copy, or delete it.`);
    }
  }

  /** Drops a torn last line, so that the next one starts on a line of its own. */
  static open(path: string, mostBytes: number): RoomLog {
    const bytes = readFileSync(path);
    const whole = bytes.lastIndexOf('\n') + 1;
    if (whole < bytes.length) truncateSync(path, whole);
    return new RoomLog(path, openLog(path, { flush: false }), mostBytes);
  }

  append(entry: Entry): void {
    const line = Buffer.from(`${JSON.stringify(entry)}\n`);
    if (this.#size > this.mostBytes && !('end' in entry))
      throw new Error(`${this.path} is at its size limit.`);
    if (this.file.size() !== this.#size) throw new Error(`${this.path} was changed by another writer.`);
    this.file.append(line);
    this.#size += line.length;
  }

  whenFlushed(done: (error?: unknown) => void): void {
    this.file.whenFlushed(done);
  }

  close(keep: boolean): void {
    this.file.close();
    if (!keep) rmSync(this.path, { force: true });
  }
}
