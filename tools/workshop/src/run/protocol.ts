// What the page, the builder and the frame say to each other.
import type { Wording } from '@manyhands/languages';
import type { Played } from '@manyhands/scaffold';
import type { Place } from '../panel.ts';

/** Text that was put into a line of a script: where, and how long it is. Lines start at 1, and columns at 0. */
export type Shift = readonly [line: number, column: number, length: number];

/** How the lines of a script that runs lead back to the project's. */
export interface Origin {
  shifts: Shift[];
  /** The source map of a bundle. */
  map?: string;
  /** Where a plain script starts. */
  place?: Place;
}

/** A loop or a function that has a guard. The guard knows it by its index. */
export type Spot = readonly [script: string, line: number];

/** A package that runs as a page. */
export interface Game {
  html: string;
  script: string;
  style: string;
  hasShell: boolean;
  /** What the page names, by its path. */
  files: Record<string, string | Uint8Array>;
  /** The data addresses of the files that the code names. */
  named: Record<string, string>;
}

/** A tutorial's files by path. A picture is a data address. */
export interface Tutorial {
  texts: Record<string, string>;
  pictures: Record<string, string>;
}

export interface Problem {
  wording: Wording;
  place?: Place;
}

export interface Made {
  /** Neither is here while the package does not build. */
  game?: Game;
  tutorial?: Tutorial & {
    lessons: { folder: string; address: string; languages: readonly string[]; isBroken: boolean }[];
  };
  /** It is of a kind that has nothing to show. */
  isPageless?: boolean;
  faults: Problem[];
  warnings: Problem[];
  origins: Record<string, Origin>;
  spots: Spot[];
}

/** The part that every frame gets, as `build/run.ts` makes it. */
export interface Kit {
  /** What a frame runs first. */
  agent: string;
  script: string;
  /** What a worker runs first. */
  worker: string;
  style: string;
  named: Record<string, string>;
  /** What each of its modules exports. */
  exported: Record<string, string[]>;
}

/** What a frame keeps from one run to the next, in place of the browser's storage and history. */
export type Memory = Record<string, string>;

export const MOST_MEMORY = 500_000;
export const MOST_LETTERS = 2000;
export const MOST_STACK_LETTERS = 4000;

export type Level = 'log' | 'warn' | 'error';

export interface Lesson extends Tutorial {
  /** The end of the player's address. Without it, the player stays where it is. */
  address?: string;
}

/** From the page to the frame. */
export type Order =
  | { kit: Kit }
  | { game: Game; played?: Played; memory: Memory; language: string }
  | { lesson: Lesson; language: string }
  | { ping: true };

/** From the frame to the page. The code under test can send anything in its place. */
export type News =
  | { type: 'said'; level: Level; text: string; stack: string }
  | { type: 'endless'; spot: number }
  | { type: 'memory'; text: string }
  | { type: 'link' | 'dialog'; text: string }
  | { type: 'too much' | 'shown' | 'alive' | 'leaving' };

/** The global through which the kit, the guards and the code under test find each other. */
export const RUN = 'manyhandsRun';

/** The kit's name for what puts a plugin into the kit's own app. */
export const PARTS_MODULE = 'preview parts';
