// The student's package, as a check imports it.
import { clock } from './clock.ts';
import { tell } from './loop.ts';
import type { Spot } from './news.ts';

type Members = Record<string, unknown>;

const PACKAGE = 'bundle.js';

export const taken = { last: undefined as unknown, isAny: false };

/** Whatever is asked of it, it answers with itself. */
const anything: unknown = new Proxy((() => {}).bind(null), {
  get(_, key) {
    if (key === Symbol.toPrimitive) return () => 0;
    if (key === Symbol.iterator) return () => [][Symbol.iterator]();
    return key === 'then' ? undefined : anything;
  },
  set: () => true,
  apply: () => anything,
  construct: () => anything as object,
});

async function importEntry(entry: string): Promise<{ module: Members }> {
  await tell({ type: 'importing', entry });
  clock.isLasting = true;
  try {
    const module = await (await import(PACKAGE)).entries[entry]();
    clock.isLasting = false;
    await tell({ type: 'imported', entry, names: Object.keys(module) });
    return { module };
  } finally {
    clock.isLasting = false;
  }
}

/** The exports of an entry, which stay live. */
export async function load(entry: string, standIn?: readonly string[]): Promise<{ exports: Members }> {
  const { module } = standIn
    ? { module: Object.fromEntries(standIn.map((name) => [name, anything])) }
    : await importEntry(entry);
  const exports: Members = {};
  for (const name of Object.keys(module)) {
    const get = () => {
      // The bundler reads the default export whether or not the check does.
      taken.isAny ||= name !== 'default';
      taken.last = module[name];
      return taken.last;
    };
    Object.defineProperty(exports, name, { get, enumerable: !standIn });
  }
  return { exports };
}

/** Where the function is that the check took last. A wrong answer has no line of its own, so this stands for it. */
export function suspect(): Spot | undefined {
  if (typeof taken.last !== 'function' || taken.last === anything) return undefined;
  try {
    const { fileName, lineNumber, columnNumber = 1 } = taken.last as unknown as Members;
    return { file: String(fileName), line: Number(lineNumber), column: Number(columnNumber) };
  } catch {
    return undefined;
  }
}
