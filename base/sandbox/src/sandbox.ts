import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import type { Guest, Host, Settled, Thrown } from './bridge.ts';
import { faultOf, limitFault } from './faults.ts';
import { startMachine } from './machine.ts';
import { createModules, pathOf } from './modules.ts';
import { services } from './services.ts';
import { stackRoom } from './stack.ts';
import type { Fault, LogLine, Result, Sandbox, SandboxSettings } from './types.ts';

/** `guest/index.ts`, bundled by the build. */
declare const GUEST_SOURCE: string;

const STEPS_PER_LOT = 10_000;
const NOON = Date.UTC(2025, 0, 1, 12);

/** Carries a fault out through the interpreter. */
class Stop {
  constructor(
    readonly fault: Fault,
    readonly isFatal = false,
  ) {}
}

function installGuest(context: QuickJSContext, host: Host, { seed = 0, epoch = NOON }: SandboxSettings) {
  const bridge = context.newObject();
  for (const [name, answer] of Object.entries(host)) {
    const wrapped = context.newFunction(name, (...args) =>
      context.newString(answer(...args.map((arg) => context.getString(arg))) ?? ''),
    );
    context.setProp(bridge, name, wrapped);
  }
  const install = context.evalCode(`(() => {${GUEST_SOURCE};return guest.install})()`, 'sandbox', {
    type: 'global',
  });
  const args = [bridge, context.newNumber(seed), context.newNumber(epoch)];
  const guest = context.callFunction(install.unwrap(), context.undefined, args).unwrap();
  const names: (keyof Guest)[] = ['begin', 'poll', 'aim', 'fire', 'now', 'reset', 'explain'];
  const members = names.map((name) => [name, context.getProp(guest, name)]);
  return Object.fromEntries(members) as Record<keyof Guest, QuickJSHandle>;
}

/** Makes a new world for untrusted code. It needs no closing: it is collected like any other object. */
export async function openSandbox(settings: SandboxSettings): Promise<Sandbox> {
  const { megabytes = 64, logLines = 200, resultLength = Infinity } = settings.limits ?? {};
  let { ms = 1000, steps: budget = Infinity } = settings.limits ?? {};
  let [steps, lastStep, deadline, now] = [0, Infinity, Infinity, 0];
  let fatal: Fault | undefined;
  let logs: LogLine[] = [];

  let interrupted = false;

  const isOverdue = () => steps > lastStep || performance.now() > deadline;
  function watch(): void {
    if (machine.isFull()) throw new Stop(limitFault('memory'), true);
    if (isOverdue()) throw new Stop(limitFault('time'), true);
  }
  const machine = await startMachine(megabytes, await stackRoom(settings.limits?.stackShare), () => {
    steps += STEPS_PER_LOT;
    if (!interrupted && isOverdue()) {
      interrupted = true;
      return true;
    }
    watch();
    return false;
  });
  const { runtime, context } = machine;

  const modules = createModules(settings);
  runtime.setModuleLoader(
    (name) => modules.read(pathOf(name)) ?? { error: new Error(`There is no module '${pathOf(name)}'`) },
    modules.resolve,
  );
  const print: Host['print'] = (level, text) => {
    if (logs.length < logLines) logs.push({ level, text });
    else if (logs.length === logLines) logs.push({ level: 'warn', text: '…' });
  };
  const reply = (json: string) => JSON.stringify({ value: settings.onAsk?.(...JSON.parse(json)) });
  const guest = installGuest(context, { print, ask: reply, ...services }, settings);

  function raise(error: QuickJSHandle): never {
    const told = error.consume(() => context.callFunction(guest.explain, context.undefined, error));
    const thrown: Thrown = told.error
      ? { message: 'An error' }
      : JSON.parse(told.value.consume(context.getString.bind(context)));
    throw new Stop(faultOf(thrown, modules.has));
  }

  function ask(name: keyof Guest, ...args: (string | number)[]): QuickJSHandle {
    const handles = args.map((arg) =>
      typeof arg === 'string' ? context.newString(arg) : context.newNumber(arg),
    );
    const result = context.callFunction(guest[name], context.undefined, handles);
    for (const handle of handles) handle.dispose();
    return result.error ? raise(result.error) : result.value;
  }
  const askNumber = (name: 'fire' | 'now') => machine.callForNumber(guest[name], raise);
  const asString = (handle: QuickJSHandle) => handle.consume(() => context.getString(handle));

  /** Runs promise callbacks until none is left, and tells whether there were any. */
  function runJobs(): boolean {
    if (!runtime.hasPendingJob()) return false;
    for (;;) {
      const { error } = runtime.executePendingJobs(1000);
      if (error) raise(error);
      if (!runtime.hasPendingJob()) return true;
      watch();
    }
  }

  function settle<Value>(...request: string[]): Value {
    const atOnce = asString(ask('begin', ...request));
    if (!atOnce) ask('aim', Infinity).dispose();
    for (;;) {
      const hadJobs = runJobs();
      const answer = atOnce || (hadJobs && asString(ask('poll')));
      if (answer) {
        if (answer.length > resultLength) throw new Stop(limitFault('memory'));
        const { value, thrown }: Settled = JSON.parse(answer);
        if (thrown) throw new Stop(faultOf(thrown, modules.has));
        return value as Value;
      }
      if (!askNumber('fire')) throw new Stop(limitFault('stuck'));
      watch();
    }
  }

  function stopOf(error: unknown): Stop {
    if (machine.isFull()) return new Stop(limitFault('memory'), true);
    if (interrupted) {
      const trace = error instanceof Stop ? error.fault.trace : [];
      return new Stop({ ...limitFault('time'), ...trace[0], trace }, true);
    }
    if (error instanceof Stop) return error;
    // The thread's own stack ran out. Firefox calls that an InternalError.
    if (/call stack|too much recursion/i.test(String(error))) return new Stop(limitFault('stack'), true);
    return new Stop({ kind: 'thrown', message: `The interpreter failed: ${error}`, trace: [] }, true);
  }

  function guarded<Value>(work: () => Value): Result<Value> {
    if (fatal) return { ok: false, error: fatal };
    deadline = performance.now() + ms;
    lastStep = steps + budget;
    try {
      const value = work();
      if (interrupted) watch();
      return { ok: true, value };
    } catch (error) {
      const { fault, isFatal } = stopOf(error);
      if (isFatal) fatal = fault;
      return { ok: false, error: fault };
    } finally {
      [deadline, lastStep] = [Infinity, Infinity];
      if (!fatal && !machine.isFull()) now = askNumber('now');
    }
  }

  return {
    load: (path) => guarded(() => settle(path)),
    call(path, name, ...args) {
      const data = JSON.stringify(args);
      return guarded(() => settle(path, name, data));
    },
    advance(time) {
      if (!(time >= 0 && time < Infinity)) throw new RangeError(`Time cannot move on by ${time} ms`);
      const until = now + time;
      return guarded(() => {
        ask('aim', until).dispose();
        for (runJobs(); askNumber('fire'); runJobs()) watch();
        return undefined;
      });
    },
    get now() {
      return now;
    },
    get steps() {
      return steps;
    },
    get alive() {
      return !fatal;
    },
    takeLogs() {
      const taken = logs;
      logs = [];
      return taken;
    },
    reset() {
      logs = [];
      modules.renew();
      guarded(() => ask('reset').dispose());
    },
    snapshot() {
      const rewindMachine = fatal ? undefined : machine.snapshot();
      if (!rewindMachine) return;
      const [rewindModules, then] = [modules.snapshot(), now];
      return () => {
        if (fatal) return;
        rewindMachine();
        rewindModules();
        [now, logs] = [then, []];
      };
    },
    limit(limits) {
      ({ ms = ms, steps: budget = budget } = limits);
    },
  };
}
