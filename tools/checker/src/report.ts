import type { Contract, Params } from '@manyhands/core';
import type { Kind, Provided } from '@manyhands/package-format';
import type { TeachersCheck, Verdict } from './teacher/types.ts';

export type { Kind, Provided };

export interface Problem {
  /** Names the kind of mistake, the same in every language. */
  readonly code: string;
  readonly message: string;
  /** What the message was filled in with. `translateReport` needs it. */
  readonly params?: Params;
  /** The shortest way that was found to see it, a line of code each, from a fresh start. */
  readonly calls?: readonly string[];
  /** From the package's folder, with `/`. A dependency's file begins with the dependency's name. */
  readonly file?: string;
  readonly line?: number;
  /** The step that it belongs to, from 1. */
  readonly step?: number;
}

/** The first step that an engine, a renderer or a bot has not done. */
export interface NextStep {
  readonly step: number;
  /** How many there are. */
  readonly steps: number;
  /** Such as `walk`. It is the same in every language. */
  readonly name: string;
  /** Of the problem or the note that says what to do. */
  readonly code: string;
}

/** Worth knowing, but no breach: extras, likely slips, and what could not be checked. */
export type Note = Problem;

/** JSON data. `name`, `version` and `kind` are absent if `package.json` does not give them. */
export interface Report {
  readonly ok: boolean;
  readonly name?: string;
  readonly version?: string;
  /** One of the kit's, or of the teacher's own. */
  readonly kind?: string;
  /** Absent when every step is done, or while a problem that belongs to none must be fixed first. */
  readonly next?: NextStep;
  readonly problems: readonly Problem[];
  readonly notes: readonly Note[];
  readonly provides: readonly Provided[];
  /** What came of each of the teacher's tests. Absent if there are none. */
  readonly verdicts?: readonly Verdict[];
  /** For an engine that keeps another contract than the last of `contracts`: an earlier one, or one of the `later`. */
  readonly keeps?: Contract;
}

/** A contract, with the title of the announcement that made it. */
export type TitledContract = Contract & { readonly title: string };

export interface CheckSettings {
  /** Of the messages. English by default. */
  readonly language?: string;
  /** Folders that stand for dependencies, by package name. They come before any `node_modules`. */
  readonly dependencies?: { readonly [name: string]: string };
  /** What the teacher has announced, oldest first. The package is judged by the last, or else by the standard one. */
  readonly contracts?: readonly TitledContract[];
  /** Announced after the package's level closed. An engine need not keep these, but passes if it keeps one. */
  readonly later?: readonly TitledContract[];
  /** The kinds that the course's levels list. Those that the kit does not know are the teacher's own. */
  readonly kinds?: readonly string[];
  /** The teacher's checks, from `prepareChecks`. Those of the package's kind are run. */
  readonly checks?: readonly TeachersCheck[];
  /** For the teacher's eyes: tells why a private test failed. By default only its name and verdict are told. */
  readonly showsPrivate?: boolean;
  /** How long one step of the check may run before it is given up. 30 seconds by default. */
  readonly patienceMs?: number;
}
