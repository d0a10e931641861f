import type { Contract, Replay } from '@manyhands/core';
import type { PackedGame } from '@manyhands/packed-games';

export interface TournamentSettings {
  /**
   * A built-in game's id, the name of a package in the class, whose rules run in the sandbox, or the address of a
   * module that exports a game which you trust.
   */
  readonly game: string | URL;
  /** One of the game's variants. The first by default. */
  readonly rules?: string;
  /** The class's contract, whose options the game is played with. */
  readonly contract?: Contract;
  /** Seats in each game. By default the game's usual number, or fewer if there are too few bots. */
  readonly players?: number;
  /** Each bot plays at least this many. 40 by default. */
  readonly games?: number;
  /** Random by default, since a bot that knew it could foresee the dice. */
  readonly seed?: string;
  /** The kit's bots that join in, such as `random` and `greedy`. */
  readonly yardsticks?: readonly string[];
  /** Threads. The result is the same for any number. */
  readonly workers?: number;
  /** Of roster.csv, as for scoring. */
  readonly encoding?: string;
  /** How long a bot may stay inside one built-in. 30 seconds by default. */
  readonly patienceMs?: number;
  /** Gets each game as it ends, in no fixed order. Replays are not kept otherwise. */
  readonly onGame?: (game: GameRecord, replay: Replay<unknown>, total: number) => void;
  /** Gets a classmate's game before it is played, which a page needs to show its replays. */
  readonly onPacked?: (game: PackedGame) => void;
}

export interface Forfeit {
  readonly seat: number;
  readonly kind: 'threw' | 'illegal' | 'stalled' | 'time' | 'memory';
  /** In English, to follow the bot's name. */
  readonly reason: string;
}

export interface GameRecord {
  /** From 1. */
  readonly number: number;
  /** The bots' names, by seat. */
  readonly bots: readonly string[];
  readonly result: 'won' | 'drawn' | 'forfeited' | 'unfinished';
  /** Seats. After a forfeit between two it is the other; among more, nobody. */
  readonly winners: readonly number[];
  readonly actions: number;
  readonly forfeit?: Forfeit;
  /** Why the game's own rules stopped it, in English. It is unfinished, and its replay has no actions. */
  readonly broken?: string;
}

export interface Standing {
  /** The package's name, followed by the export's if it has several bots. A yardstick's begins with `kit:`. */
  readonly name: string;
  readonly version?: string;
  /** Absent for a yardstick. */
  readonly team?: string;
  /** On the Elo scale, with 1000 as the mean. */
  readonly rating: number;
  /** Half of the rating's 95% interval. */
  readonly margin: number;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  /** Forfeits included. */
  readonly losses: number;
  /** Stopped at the cap, or by another's forfeit among three or more. */
  readonly unfinished: number;
  readonly forfeits: number;
}

export interface LeftOut {
  readonly name: string;
  readonly reason: string;
}

/** JSON data. */
export interface Tournament {
  readonly format: 1;
  readonly game: string;
  /** The game's name, by language. */
  readonly title?: Readonly<Record<string, string>>;
  readonly rules?: string;
  readonly players: number;
  readonly seed: string;
  /** When a game counts as unfinished. */
  readonly cap: { readonly count: number; readonly unit: 'minutes' | 'turns' | 'actions' };
  /** The best first. */
  readonly standings: readonly Standing[];
  readonly leftOut: readonly LeftOut[];
  readonly games: readonly GameRecord[];
}
