import type { LogLine } from '@manyhands/sandbox';
import type { Token } from '../code/tokens.ts';
import type { Files } from '../format/model.ts';

/** A learner's files, and the packages that they may import. */
export interface Program {
  files: Files;
  packages: Files;
}

/** Where the code was when it stopped, if that is known. */
export interface Spot {
  /** None if it was in the checks themselves. */
  file?: string;
  line?: number;
  /** The text of that line. */
  source?: string;
}

export interface Thrown extends Spot {
  kind: 'error';
  message: string;
  advice?: Advice;
}

/** A message's key, and the code that fills its `{name}` and `{instead}`. It says only what the code was seen to do. */
export interface Advice {
  key: string;
  name?: string;
  instead?: string;
}

/** The file that an error came from, and where in it. */
export interface Culprit {
  tokens: Token[];
  line?: number;
  column?: number;
}

/** A breach of the duel's rules, as the checker tells it. */
export interface Breach {
  /** By language. */
  words: Record<string, string>;
  /** The shortest calls that show it. */
  calls?: readonly string[];
  file?: string;
  line?: number;
}

/** `checkEngineFiles`, from `@manyhands/checker/engine`. */
export type CheckEngine = (files: Files, entry: string, settings: { beat(): void }) => Promise<Breach[]>;

export type Failure =
  | { kind: 'expected'; code: string; actual: string; expected: string }
  | { kind: 'mistake'; id: string; error?: Failure }
  | { kind: 'breach'; breaches: Breach[] }
  | { kind: 'absent'; file: string; name: string }
  | ({ kind: 'time' | 'memory' | 'stack' | 'stuck'; hasLoop?: boolean } & Spot)
  | Thrown;

export interface Report {
  /** The names of all checks. Empty for a plain run. */
  checks: string[];
  /** How many of them passed before the failure. */
  passed: number;
  failure?: Failure;
  logs: LogLine[];
}

export interface HarnessData {
  files: Files;
  packages: string[];
  /** Of each file. Empty if the checks never ask. */
  tokens: Record<string, string[]>;
  /** For each set of replacements, the folders that hold an unused copy of the program. */
  copies: Record<string, string[]>;
}

export interface HarnessState {
  failure?: Failure;
  /** Whether what is thrown is the learner's own error, which the failure explains. */
  isRethrown?: boolean;
  /** The replacements of a `load` that found no copy left. */
  needs?: string;
  /** Exports that the check asked for in vain. */
  absent?: { file: string; name: string }[];
}

/** The name of the check that `## Checker` adds. */
export const CHECKER = 'manyhands check';

/** The mistake that a lesson may define to explain a loop that was stopped. */
export const ENDLESS_LOOP = 'endless-loop';

export function mistakeOf(failure: Failure | undefined): string | undefined {
  if (failure?.kind === 'mistake') return failure.id;
  return failure?.kind === 'time' || failure?.kind === 'memory' ? ENDLESS_LOOP : undefined;
}
