import type { LogLine } from '@manyhands/sandbox';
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
  /** What sort of error it is, so that a beginner can be told where to look. */
  cause:
    | 'syntax'
    | 'no-file'
    | 'no-dot'
    | 'no-extension'
    | 'not-installed'
    | 'no-export'
    | 'no-this'
    | 'other';
  /** The file, package, export or field that the cause is about. */
  subject?: string;
  message: string;
}

export type Failure =
  | { kind: 'expected'; code: string; actual: string; expected: string }
  | { kind: 'mistake'; id: string }
  | { kind: 'absent'; file: string; name: string }
  | ({ kind: 'time' | 'memory' | 'stack' | 'stuck' } & Spot)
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
  /** For each set of replacements, the folders that hold an unused copy of the program. */
  copies: Record<string, string[]>;
}

export interface HarnessState {
  failure?: Failure;
  /** The replacements of a `load` that found no copy left. */
  needs?: string;
  /** Exports that the check asked for in vain. */
  absent?: { file: string; name: string }[];
}

/** The mistake that a lesson may define to explain a loop that was stopped. */
export const ENDLESS_LOOP = 'endless-loop';

export function mistakeOf(failure: Failure | undefined): string | undefined {
  if (failure?.kind === 'mistake') return failure.id;
  return failure?.kind === 'time' || failure?.kind === 'memory' ? ENDLESS_LOOP : undefined;
}
