import type { Match } from '../library.ts';
import type { Print } from '../print.ts';

/** Of the rows of three clauses that were found, so many and such a share must be there again. */
const [LEAST, SHARE] = [6, 0.5];

const rowAt = ({ shape }: Print, at: number) => `${shape[at]} ${shape[at + 1]} ${shape[at + 2]}`;

/** One bundle is asked about each of the packages in it. */
const counted = new WeakMap<Print, Map<string, number>>();

function rowsOf(print: Print): Map<string, number> {
  const known = counted.get(print);
  if (known) return known;
  const rows = new Map<string, number>();
  for (let at = 0; at + 2 < print.shape.length; at++) {
    const row = rowAt(print, at);
    rows.set(row, (rows.get(row) ?? 0) + 1);
  }
  counted.set(print, rows);
  return rows;
}

/**
 * Whether a bundle holds a file a second time, where the true one would hide an edited one. `others` gives the rest of the
 * code that is bundled by right, which may have brought it.
 */
export function isBundledTwice({ copy, original, likeness }: Match, others: () => Print[]): boolean {
  const found = (likeness?.runs ?? []).flatMap((run) => run.slice(0, -2));
  if (found.length < LEAST) return false;
  const countAt = (print: Print, at: number) => rowsOf(print).get(rowAt(print, at)) ?? 0;
  const isEnough = ({ length }: unknown[]) => length >= Math.max(LEAST, SHARE * found.length);
  const again = found.filter(([i, j]) => countAt(copy.print, j) > countAt(original.print, i));
  if (!isEnough(again)) return false;
  const prints = others();
  return isEnough(
    again.filter(([i]) => !prints.some((print) => rowsOf(print).has(rowAt(original.print, i)))),
  );
}
