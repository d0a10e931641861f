import type { ArtPack } from '@manyhands/core';

export type Kind = 'game' | 'art' | 'renderer' | 'bot' | 'app' | 'tutorial';

export interface Problem {
  /** Names the kind of mistake, the same in every language. */
  readonly code: string;
  readonly message: string;
  /** What the message was filled in with. `translateReport` needs it. */
  readonly params?: { readonly [name: string]: string | number };
  /** The shortest way that was found to see it, a line of code each, from a fresh start. */
  readonly calls?: readonly string[];
  /** From the package's folder, with `/`. A dependency's file begins with the dependency's name. */
  readonly file?: string;
  readonly line?: number;
}

/** Worth knowing, but no breach: extras, likely slips, and what could not be checked. */
export type Note = Problem;

/** One plugin that the package exports. */
export interface Provided {
  readonly role: 'engine' | 'game' | 'presenter' | 'bot' | 'renderer' | 'art' | 'tutorial';
  /** As in `exports`: `.` or `./bots`. */
  readonly entry: string;
  /** `*` for an engine's whole module, and for a tutorial. */
  readonly export: string;
  /** The id of the game that it is, shows or plays. Absent for a bot that plays any. */
  readonly game?: string;
  /** For a renderer: `true` if the export is a function that makes one, given the element to fill. */
  readonly factory?: boolean;
  /** For art: the pack, with each `src` as a path from the package's folder (or a `data:` URL, if it was one). */
  readonly pack?: ArtPack;
}

/** JSON data. `name`, `version` and `kind` are absent if `package.json` does not give them. */
export interface Report {
  readonly ok: boolean;
  readonly name?: string;
  readonly version?: string;
  readonly kind?: Kind;
  readonly problems: readonly Problem[];
  readonly notes: readonly Note[];
  readonly provides: readonly Provided[];
}

export interface CheckSettings {
  /** Of the messages. English by default. */
  readonly language?: string;
  /** Folders that stand for dependencies, by package name. They come before any `node_modules`. */
  readonly dependencies?: { readonly [name: string]: string };
  /** How long one step of the check may run before it is given up. 30 seconds by default. */
  readonly patienceMs?: number;
}
