import { type Fault, openSandbox } from '@manyhands/sandbox';
import { explain, GAME_FILE } from './explain.ts';
import type { GameFault } from './fault.ts';
import type { PackedGame } from './types.ts';

/** `guest/index.ts`, bundled by the build. */
declare const GUEST_SOURCE: string;

/** Counted in steps, so that a busy machine stops no game. A bot has what it has in the checker. */
export const STEPS = { rules: 5_000_000, bot: 20_000_000, loading: 30_000_000 };
/** Steps decide. This only ends code that spends its time inside built-ins. */
const BACKSTOP_MS = 20_000;
const MEGABYTES = 128;
const LONGEST_RESULT = 2 ** 21;

const CALLS = 'survey open setup apply advance read guess copy drop scene cue choose';
const MAIN = `import * as tools from 'sandbox:tools';
import { createGuest } from 'guest.js';
import { entries } from '${GAME_FILE}';
globalThis.window = globalThis.global = globalThis;
export const { ${CALLS.replaceAll(' ', ', ')} } = createGuest(entries, tools);`;

export interface Watchers {
  /** Told of each call into the sandbox, and of its end, so that another thread can tell one that hangs. */
  onCall?(isInside: boolean): void;
  onFault?(fault: GameFault): void;
}

export interface Calling {
  /** The game's own function, to blame. */
  during?: string;
  steps?: number;
  /** What the code may ask of the outside meanwhile. */
  answers?: object;
}

export type Enclosure = Awaited<ReturnType<typeof enclose>>;

/** A package's code in a sandbox of its own. */
export async function enclose(
  { code, map }: Pick<PackedGame, 'code' | 'map'>,
  { onCall, onFault }: Watchers = {},
) {
  let answers: Record<string, unknown> = {};
  const box = await openSandbox({
    modules: { 'main.js': MAIN, 'guest.js': GUEST_SOURCE, [GAME_FILE]: code },
    limits: { ms: BACKSTOP_MS, megabytes: MEGABYTES, logLines: 0, resultLength: LONGEST_RESULT },
    onAsk: (name, given) =>
      Object.hasOwn(answers, `${name}`)
        ? (answers[`${name}`] as (given: unknown) => unknown)(given)
        : undefined,
  });
  let fatal: GameFault | undefined;

  function fail(during: string, fault: Fault, isFatal = !box.alive): never {
    const error = explain(during, fault, isFatal, map);
    if (isFatal) fatal = error;
    onFault?.(error);
    throw error;
  }

  return {
    box,
    fail,
    isAlive: () => !fatal,
    call<Value>(name: string, args: unknown[], calling: Calling = {}): Value {
      if (fatal) throw fatal;
      answers = (calling.answers ?? {}) as typeof answers;
      box.limit({ steps: calling.steps ?? STEPS.rules });
      onCall?.(true);
      const result = box.call<Value>('main.js', name, ...args);
      onCall?.(false);
      return result.ok ? result.value : fail(calling.during ?? name, result.error);
    },
  };
}
