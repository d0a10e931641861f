import { readFileSync } from 'node:fs';
import { type Fault, openSandbox, type Result, type Sandbox } from '@manyhands/sandbox';
import { type Bundle, locate, type Place } from './bundle/build.ts';
import { type Finding, finding, shorten } from './finding.ts';
import type { Subject } from './subject.ts';

export type Probe = 'engine' | 'plugins' | 'renderer';

const BUNDLE = 'bundle.js';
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

const MEGABYTES = 128;
/** Old modules keep their memory, so a sandbox is not started over for ever. */
const MOST_BYTES_LOADED = 4e6;
/** Steps decide. This only ends code that spends its time inside built-ins. */
const BACKSTOP_MS = 20_000;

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

export function createLab(subject: Subject, source: Bundle, probe: Probe, games = ''): Lab {
  const probeCode = readFileSync(new URL(`./probes/${probe}.js`, import.meta.url), 'utf8');
  const modules = { 'glue.js': GLUE, 'probe.js': probeCode, [BUNDLE]: source.code, 'games.js': games };
  let box: Sandbox;
  let loaded = 0;
  const placeOf: Lab['placeOf'] = ({ trace }) => locate(source, BUNDLE, trace);

  return {
    get box() {
      return box;
    },
    async restart(steps) {
      loaded += source.code.length + probeCode.length + games.length;
      if (box?.alive && loaded < MOST_BYTES_LOADED) box.reset();
      else [box, loaded] = [await openSandbox({ modules, limits: { megabytes: MEGABYTES } }), 0];
      box.limit({ steps, ms: BACKSTOP_MS });
    },
    run(name, ...args) {
      subject.beat();
      return box.call('glue.js', 'run', name, ...args);
    },
    advance(ms) {
      subject.beat();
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
      const name = /^'(document|process|localStorage|fetch|alert|prompt)' is not defined/.exec(
        fault.message,
      )?.[1];
      return name
        ? finding('needs-host', { during, name }, place)
        : finding('throws', { during, error }, place);
    },
  };
}
