import { type Fault, openSandbox, type Result, type Sandbox } from '@manyhands/sandbox';
import type { Place } from './bundle/build.ts';
import { type Finding, finding, shorten } from './finding.ts';

/** The module that exports `entries`, with a function for each that imports it. */
export const BUNDLE = 'bundle.js';
const GLUE = `
import * as tools from 'sandbox:tools';
import { createProbe } from 'probe.js';
globalThis.window = globalThis.global = globalThis;
const probe = createProbe({
  ...tools,
  load: async (entry) => (await import('${BUNDLE}')).entries[entry](),
  loadGames: async (entry) => (await import('games.js')).entries[entry](),
});
export const run = (name, ...args) => probe[name](...args);`;

/** What a plugin must leave to the app, wherever it runs. */
const HOST_NAMES = ['document', 'process', 'localStorage', 'fetch', 'alert', 'prompt'];

const MEGABYTES = 128;
/** Old modules keep their memory, so a sandbox is not started over for ever. */
const MOST_BYTES_LOADED = 4e6;
/** Steps decide. This only ends code that spends its time inside built-ins. */
const BACKSTOP_MS = 20_000;

/** For importing, and for each call to an engine. More code may need longer to set itself up. */
export const stepsFor = (code: string) => 1_000_000 + Math.min(code.length * 100, 30_000_000);

/** A sandbox that holds a package and one of the probes. */
export interface Lab {
  /** Starts from nothing, with this budget of steps for each call. */
  restart(steps: number): Promise<void>;
  run<Value>(name: string, ...args: unknown[]): Result<Value>;
  advance(ms: number): Result<undefined>;
  readonly box: Sandbox;
  placeOf(fault: Pick<Fault, 'trace'>): Place;
  /** Words for a fault, which happened `during` some code. */
  explain(fault: Fault, during: string): Finding;
}

export interface LabSettings {
  /** They include `BUNDLE` and `probe.js`. */
  readonly modules: Record<string, string>;
  readonly placeOf: Lab['placeOf'];
  /** Tells the watchdog that the check goes on. */
  beat(): void;
}

export function labOf({ modules: given, placeOf, beat }: LabSettings): Lab {
  const modules = { 'glue.js': GLUE, ...given };
  const bytes = Object.values(given).reduce((sum, code) => sum + code.length, 0);
  let box: Sandbox;
  let loaded = 0;

  return {
    get box() {
      return box;
    },
    async restart(steps) {
      loaded += bytes;
      if (box?.alive && loaded < MOST_BYTES_LOADED) box.reset();
      else [box, loaded] = [await openSandbox({ modules, limits: { megabytes: MEGABYTES } }), 0];
      box.limit({ steps, ms: BACKSTOP_MS });
    },
    run(name, ...args) {
      beat();
      return box.call('glue.js', 'run', name, ...args);
    },
    advance(ms) {
      beat();
      return box.advance(ms);
    },
    placeOf,
    explain(fault, during) {
      const place = placeOf(fault);
      if (fault.kind === 'time') return finding('endless-loop', { during }, place);
      if (fault.kind === 'memory') return finding('out-of-memory', { during, most: MEGABYTES }, place);
      if (fault.kind === 'stack') return finding('endless-recursion', { during }, place);
      if (fault.kind === 'stuck') return finding('never-settles', { during }, place);
      const error = shorten(fault.name ? `${fault.name}: ${fault.message}` : fault.message, 300);
      const name = fault.lacks;
      if (!name) return finding('throws', { during, error }, place);
      return finding(HOST_NAMES.includes(name) ? 'needs-host' : 'sandbox-lacks', { during, name }, place);
    },
  };
}
