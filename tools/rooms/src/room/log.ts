import { readFileSync, rmSync, truncateSync } from 'node:fs';
import type { Replay, Seat } from '@manyhands/core';
import { type Log, openLog, writeWholeSync } from '@manyhands/files';
import { RoomError, type RoomSettings } from '../protocol.ts';

/** A log's first line. */
export interface Heading extends Required<Omit<RoomSettings, 'game'>> {
  format: 1;
  game: Replay['game'];
  options: object;
  /** The id of whoever made the room. */
  maker: string;
}

/** A person's id is a hash of their key and any account, so that reading a log gives nobody a seat. */
export type Sitter = { id: string; name: string; bot?: undefined } | { id?: undefined; bot: string } | null;

export type Entry =
  | { seats: Sitter[] }
  | { start: { seed: string; names: string[] } }
  | { time: number; seat: Seat; number: number; action: unknown }
  | { time: number }
  | { end: 'over' | 'failed' };

export interface SavedRound {
  replay: Replay;
  /** By seat, the number of its last action. */
  handled: number[];
  end?: 'over' | 'failed';
}

export interface SavedRoom {
  heading: Heading;
  seats: Sitter[];
  rounds: SavedRound[];
}

export function newRound(heading: Heading, start: { seed: string; names: string[] }): SavedRound {
  const { game, players, options } = heading;
  return {
    replay: { format: 1, game, players, options, ...start, time: 0, actions: [] },
    handled: Array(players).fill(0),
  };
}

function follow({ heading, seats, rounds }: SavedRoom, entry: Entry) {
  if ('seats' in entry) return void seats.splice(0, seats.length, ...entry.seats);
  if ('start' in entry) return void rounds.push(newRound(heading, entry.start));
  const round = rounds.at(-1) as SavedRound;
  if ('end' in entry) round.end = entry.end;
  else round.replay.time = entry.time;
  if (!('action' in entry)) return;
  round.replay.actions.push([entry.time, entry.seat, entry.action]);
  round.handled[entry.seat] = entry.number;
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
      if (heading.format > 1) throw new RoomError('damaged', `${path} needs a newer Manyhands.`);
      if (heading.format !== 1 || !heading.game.id) throw new TypeError();
      const room: SavedRoom = { heading, seats: Array(heading.players).fill(null), rounds: [] };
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
