// What the runner inside the sandbox and the checker outside it tell each other.

/** Why an assertion failed. The values are as they would be typed. */
export interface Mismatch {
  readonly how: 'differs' | 'same' | 'false' | 'no-error' | 'other-error' | 'no-match' | 'match' | 'fail';
  readonly want?: string;
  readonly got?: string;
  /** The way to the first part that differs, such as `.pixels[3]`. */
  readonly at?: string;
  /** The teacher's own words. */
  readonly hint?: string;
}

export type Reason =
  | Mismatch
  | { readonly how: 'thrown' | 'stuck' | 'misuse' }
  | { readonly how: 'slow'; readonly ms: number }
  | { readonly how: 'plan'; readonly want: number; readonly got: number };

export type Outcome = 'passed' | 'failed' | 'skipped' | 'todo';

/** Where a function stands in its bundle. */
export interface Spot {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** The file itself has the id `''`. After a `fault`, `rethrow` gives its error. */
export type Step =
  | { readonly type: 'start'; readonly id: string; readonly names: string[]; readonly isSuite: boolean }
  | { readonly type: 'end'; readonly id: string; readonly outcome: Outcome }
  | {
      readonly type: 'fault';
      readonly id: string;
      readonly reason: Reason;
      /** The package's function that the check took last. */
      readonly suspect?: Spot;
    }
  | { readonly type: 'importing' | 'imported'; readonly entry: string; readonly names?: string[] }
  | { readonly type: 'pause' }
  | { readonly type: 'done'; readonly tookExports: boolean };

export interface RunSettings {
  /** The ids of tests that an earlier sandbox has run. */
  readonly without: readonly string[];
  /** The check's own timers are numbered from here, where a package cannot guess them. */
  readonly firstTimer: number;
  /** Whether the check has no way to catch an error, so that a failed assertion counts even if it is lost. */
  readonly catchesNothing: boolean;
  /** For a rehearsal, which has no package: the names that the check may ask of one. No assertion fails then. */
  readonly standIn?: readonly string[];
}

/** The modules of Node that a check may import, with their exports. */
const ASSERTIONS = `AssertionError ok fail equal notEqual deepEqual notDeepEqual strictEqual notStrictEqual deepStrictEqual
  notDeepStrictEqual partialDeepStrictEqual throws doesNotThrow rejects doesNotReject ifError match doesNotMatch strict`;
export const MODULES = {
  test: 'test it describe suite before after beforeEach afterEach mock skip todo only',
  assert: ASSERTIONS,
  'assert/strict': ASSERTIONS,
  timers: 'setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate',
  'timers/promises': 'setTimeout setInterval setImmediate scheduler',
  util: 'inspect isDeepStrictEqual promisify',
} as const;

/** The globals of which a check has its own view, through which it may replace them. */
export const SCOPE = [
  ...MODULES.timers.split(' '),
  ...['Date', 'Math', 'console', 'performance', 'crypto', 'process', 'globalThis', 'global'],
];
