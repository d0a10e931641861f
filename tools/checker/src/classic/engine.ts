import type { Result } from '@manyhands/sandbox';
import { Breach } from '../finding.ts';
import type { Lab } from '../lab.ts';
import { savingMs } from './model.ts';
import { type Rules, strongest } from './rules.ts';
import type { Opened } from './script.ts';

/** The engine's own name for each function, which may be misspelt. */
export type Names = Partial<Record<string, string>>;

/** What has been done to an engine since it was loaded: nothing, or adding one callback for deaths. */
export type Opening = 'plain' | 'listening';

export interface Engine {
  readonly lab: Lab;
  readonly names: Names;
  /** Those that it is judged by. */
  readonly rules: Rules;
  /** Makes it as it was when just loaded. */
  restart(): Promise<void>;
  /** Moves time on. Given the opening, it skips what an earlier wait after that opening has played. */
  pass(ms: number, opening?: Opening): Result<undefined>;
}

/** Half of all the time in the scripts is spent saving coins, most often until just after one of these. */
function savedAtMs(rules: Rules): number[] {
  const [small, big] = [rules.kinds[0], strongest(rules)];
  return [small.cost, big.cost, Math.ceil(rules.health / big.power) * big.cost]
    .map((coins) => Math.floor(savingMs(rules, coins, 1) / 1000) * 1000)
    .sort((a, b) => a - b);
}

export async function openEngine(
  lab: Lab,
  entry: string,
  steps: number,
  rules: Rules,
  findNames: (opened: Opened) => Names,
): Promise<Engine> {
  const snapshots = new Map<string, (() => void) | undefined>();
  const savedAt = savedAtMs(rules);

  async function open(): Promise<Opened> {
    snapshots.clear();
    await lab.restart(steps);
    const opened = lab.run<Opened>('open', entry);
    if (!opened.ok) throw new Breach(lab.explain(opened.error, 'import'));
    return opened.value;
  }
  const names = findNames(await open());

  return {
    lab,
    names,
    rules,
    async restart() {
      const rewind = snapshots.get('loaded');
      if (rewind && lab.box.alive) return rewind();
      await open();
      // An app looks at once, so an engine may start its clock at the first look.
      if (names.get_status) lab.run('call', names.get_status);
      if (!lab.box.alive) await open();
      snapshots.set('loaded', lab.box.snapshot());
    },
    pass(ms, opening) {
      const keyAt = (time: number) => `${opening} ${time}`;
      let done = savedAt.findLast((time) => time <= ms && snapshots.get(keyAt(time))) ?? 0;
      snapshots.get(keyAt(done))?.();
      while (done < ms) {
        // A second at a time, since each has its own budget of steps.
        const step = Math.min(ms - done, 1000);
        const result = lab.advance(step);
        if (!result.ok) return result;
        done += step;
        if (opening && savedAt.includes(done)) snapshots.set(keyAt(done), lab.box.snapshot());
      }
      return { ok: true, value: undefined };
    },
  };
}
