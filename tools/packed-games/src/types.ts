import type { ArtPack, Catalogues, Credit, Slots } from '@manyhands/core';

/** The members that a game may leave out, and that only read its state. */
export const OPTIONAL = [
  'awaited',
  'check',
  'view',
  'hasSecrets',
  'showsSecret',
  'guess',
  'progress',
] as const;

/** All of a game's description that is data. */
export interface Facts {
  readonly id: string;
  readonly version: number;
  readonly players: readonly number[];
  readonly credit?: Credit;
  readonly realTime: boolean;
  readonly has: readonly string[];
  /** A three-function engine stands in for the rules. Its matches have no replay that could be watched. */
  readonly hasEngine: boolean;
  /** Of an app's engines, the one that is played. */
  readonly engineName?: string;
  readonly presenter: {
    readonly credit?: Credit;
    readonly slots?: Slots;
    readonly messages?: Catalogues;
    readonly handsOver?: boolean;
    readonly cues: readonly string[];
  };
  readonly bots: readonly string[];
  readonly hasOwnBots: boolean;
  readonly variants?: Readonly<Record<string, object>>;
  readonly pace?: number;
  readonly cap?: { readonly count: number; readonly unit: 'actions' | 'minutes' };
}

/** What is known of a packed game without opening it. */
export interface About extends Facts {
  /** The package's name, followed by a slash and the game's id if the package has several games. */
  readonly key: string;
  readonly package: string;
  readonly isApp: boolean;
  /** What its slots begin with, which is its id unless its author chose otherwise. */
  readonly artId: string;
  /** Whether its package has art for it. */
  readonly hasArt: boolean;
  /** Tells this code and art from any other. */
  readonly hash: string;
}

/** One game of a package as JSON data, to be stored, sent to a page, and opened in the sandbox. */
export interface PackedGame {
  readonly format: 1;
  readonly about: About;
  /** Its place among the package's games. */
  readonly index: number;
  readonly code: string;
  /** The code's source map. */
  readonly map?: string;
  /** What the package itself has for the game's slots, with every file as a `data:` URL. */
  readonly art: readonly ArtPack[];
}

/** A change of a state, with the answers that are always asked for next. */
export interface Change {
  readonly events: readonly [seats: readonly number[] | null, name: string, ...args: unknown[]][];
  readonly outcome?: { readonly winners: readonly number[] };
  readonly due: readonly number[];
  /** `null` for never. */
  readonly next: number | null;
}

export interface Survey {
  readonly games: readonly Facts[];
  readonly art: readonly ArtPack[];
  /** Whether it exports what may be a three-function engine. */
  readonly isEngine: boolean;
}
