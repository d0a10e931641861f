export interface Limits {
  /** Real milliseconds for one `load`, `call` or `advance`. 1,000 by default; `Infinity` leaves it to `steps`. */
  readonly ms?: number;
  /** Function calls and jumps for one `load`, `call` or `advance`, counted in lots of 10,000. No limit by default. */
  readonly steps?: number;
  /** All the memory of the sandbox, the interpreter's 6 included. 64 by default, 16 at least. */
  readonly megabytes?: number;
  /**
   * How much of its thread's stack the code may use, 0.7 by default. With more it can recurse deeper, but an endless
   * recursion may end the sandbox and have no line.
   */
  readonly stackShare?: number;
  /** Lines kept between two `takeLogs`. 200 by default. */
  readonly logLines?: number;
  /** Characters of one result, as JSON. A longer one is a `memory` fault. No limit by default. */
  readonly resultLength?: number;
}

export interface SandboxSettings {
  /** ES modules and JSON files by path (`lib/soldier.js`), or by the bare name they are imported as (`dice`). */
  readonly modules: { readonly [path: string]: string };
  /** Bare names that stand for a path, as in `{ dice: 'node_modules/dice/index.js' }`. */
  readonly aliases?: { readonly [name: string]: string };
  /** For imports that cannot be listed beforehand. It is asked before `modules`. */
  readonly finder?: {
    /** The name of the module that is meant, or nothing to leave it to `modules`. Each name is run once. */
    resolve(importer: string, specifier: string): string | undefined;
    /** The code of a name that `resolve` gave. It is taken as it is, and what this throws fails the import. */
    read(name: string): string;
  };
  /** Of `Math.random`. 0 by default. */
  readonly seed?: number;
  /** What `Date.now()` gives at first. Noon on 1 January 2025, UTC, by default. */
  readonly epoch?: number;
  readonly limits?: Limits;
  /** Answers `ask(…)` of `sandbox:tools`, with JSON data both ways. What it throws is thrown inside. */
  onAsk?(...question: unknown[]): unknown;
}

export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface Fault extends Partial<Place> {
  /**
   * `import`: no such module or export. `thrown`: any other error. `stuck`: a promise that nothing will settle.
   * `time` (either budget), `memory` and `stack`: a limit was passed.
   */
  readonly kind: 'syntax' | 'import' | 'thrown' | 'stuck' | 'time' | 'memory' | 'stack';
  /** Such as `TypeError`. */
  readonly name?: string;
  readonly message: string;
  /** What the code asked for, if Node or a browser has it and the sandbox leaves it out on purpose. */
  readonly lacks?: string;
  /** The calls that led to it, innermost first. `file`, `line` and `column` are those of the first. */
  readonly trace: readonly Place[];
}

export type Result<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Fault };

export interface LogLine {
  readonly level: 'log' | 'warn' | 'error';
  readonly text: string;
}

export interface Sandbox {
  /** Imports a module, once, and gives the names of its exports. */
  load(path: string): Result<string[]>;
  /**
   * Calls an export with JSON data and gives its result as JSON data; an export that is no function is just read.
   * A promise is awaited, and virtual time moves on for as long as that takes.
   */
  call<Value = unknown>(path: string, name: string, ...args: unknown[]): Result<Value>;
  /** Moves virtual time on and runs the timers that fall due. It stops at one that throws. */
  advance(ms: number): Result<undefined>;
  /** Virtual milliseconds since the sandbox was opened. */
  readonly now: number;
  /** How many steps have run in all. */
  readonly steps: number;
  /** `false` once code was stopped midway at a limit. Every later call then gives that same fault. */
  readonly alive: boolean;
  /** What was printed since the last time. */
  takeLogs(): LogLine[];
  /**
   * Starts over, far quicker than opening a new sandbox: time is 0, timers and added globals are gone, and modules
   * are imported afresh. Changes to built-in objects stay, and so does the memory of the old modules.
   */
  reset(): void;
  /**
   * Gives a function that takes all code, data and time back to this moment, as often as wanted, and drops the logs.
   * It revives no sandbox that is not `alive`. There is none once the sandbox has needed more than 16 MB.
   */
  snapshot(): (() => void) | undefined;
  /** Changes the budgets of later calls. */
  limit(limits: Pick<Limits, 'ms' | 'steps'>): void;
}
