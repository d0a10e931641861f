import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import type { Place } from '../panel.ts';
import type { Made, Origin } from './protocol.ts';

const FRAME = /\b(app|plain-\d+)\.js:(\d+):(\d+)/g;
const maps = new WeakMap<Origin, TraceMap>();

/** A script that was written in a page is bundled under the page's name and a number. */
export const fileOf = (path: string): string => path.replace(/(?<=\.html) script \d+\.js$/, '');

/** The kit, and the code that joins a package to it, are nothing that a student can open. */
export const canOpen = (file: string): boolean =>
  !/^(\.\.|\/|\(|[a-z-]+:)|node_modules\/@manyhands\//.test(file);

function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** With no column, it is the line's first code. */
function placeAt(origin: Origin | undefined, line: number, column?: number): Place | undefined {
  if (!origin || line < 1) return undefined;
  let before = column ?? 0;
  for (const [at, from, length] of origin.shifts)
    if (at === line && from < before) before = Math.max(from, before - length);
  if (origin.place) return { file: origin.place.file, line: (origin.place.line ?? 1) + line - 1 };
  const map = maps.get(origin) ?? new TraceMap(`${origin.map}`);
  maps.set(origin, map);
  const bias = column === undefined ? LEAST_UPPER_BOUND : undefined;
  const found = originalPositionFor(map, { line, column: before, bias });
  const file = fileOf(unescaped(found.source ?? '('));
  return found.source && canOpen(file) ? { file, line: found.line, column: found.column + 1 } : undefined;
}

/** The innermost place of a stack that is in the project's own files, or else in a classmate's. */
export function placeOfStack({ origins }: Made, stack: string): Place | undefined {
  const places = [...stack.matchAll(FRAME)].flatMap(
    ([, name, line, column]) =>
      placeAt(origins[`${name}.js`], Number(line), Math.max(Number(column) - 1, 0)) ?? [],
  );
  return places.find(({ file }) => !file.startsWith('node_modules/')) ?? places[0];
}

export function placeOfSpot({ origins, spots }: Made, spot: number): Place | undefined {
  const [name = '', line = 0] = spots[spot] ?? [];
  return placeAt(origins[name], line);
}
