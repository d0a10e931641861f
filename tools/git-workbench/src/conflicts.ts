import { diff3Merge } from 'node-diff3';
import { changedFiles, type Files, incomingOf, isBinary, type Snapshot, withFile } from './history.ts';

export type Keep = 'current' | 'incoming' | 'both';

const MARKER = /^\s*(<{7}|={7}\s*$|>{7})/;
const CONFLICT = /^<{7}.*\r?\n([\s\S]*?)^={7}\r?\n([\s\S]*?)^>{7}.*\r?\n?/gm;

const linesOf = (text = '') => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const whole = (lines: string[]) => lines.join('').replace(/[^\n]$/, '$&\n');
const marked = (ours: string[], theirs: string[], label: string) =>
  `<<<<<<< HEAD\n${whole(ours)}=======\n${whole(theirs)}>>>>>>> ${label}\n`;

/** The number of the first line that is a conflict marker, or 0. */
export const markerLine = (text = ''): number => text.split('\n').findIndex((line) => MARKER.test(line)) + 1;

/** The two sides of each conflict in a text. */
export const conflictsIn = (text = ''): { current: string; incoming: string }[] =>
  [...text.matchAll(CONFLICT)].map(([, current = '', incoming = '']) => ({ current, incoming }));

/** A file as each side of a half-done merge has it. */
export const sidesOf = ({ head, pending }: Snapshot, file: string) => ({
  current: head?.files.get(file),
  incoming: pending && incomingOf(pending)?.files.get(file),
});

/** Such a file has no markers: one side is kept whole. */
export const isWholeConflict = (snapshot: Snapshot, file: string): boolean =>
  Object.values(sidesOf(snapshot, file)).some((side) => isBinary(side));

/** The files whose conflicts are still to be decided. */
export const undecided = (snapshot: Snapshot): string[] =>
  snapshot.pending?.conflicts.filter(
    (file) => isWholeConflict(snapshot, file) || markerLine(snapshot.working.get(file)) > 0,
  ) ?? [];

export const keepSide = (text: string, keep: Keep): string =>
  text.replace(CONFLICT, (_, current, incoming) => ({ current, incoming, both: current + incoming })[keep]);

/** Brings what changed between `base` and `theirs` into `ours`. A revert is this too, run backwards. */
export function mergeFiles(base: Files, ours: Files, theirs: Files, label: string) {
  let files = ours;
  const conflicts = new Set<string>();
  for (const name of changedFiles(base, theirs)) {
    const [old, mine, other] = [base, ours, theirs].map((side) => side.get(name));
    let text = other;
    const bothChanged = mine !== old && mine !== other;
    if (bothChanged && (isBinary(mine) || isBinary(other))) {
      conflicts.add(name);
      text = mine ?? other;
    } else if (bothChanged) {
      const regions =
        mine === undefined || other === undefined
          ? [{ ok: undefined, conflict: { a: linesOf(mine), b: linesOf(other) } }]
          : diff3Merge(linesOf(mine), linesOf(old), linesOf(other));
      if (regions.some(({ conflict }) => conflict)) conflicts.add(name);
      text = regions
        .map(({ ok, conflict }) => (conflict ? marked(conflict.a, conflict.b, label) : ok?.join('')))
        .join('');
    }
    files = withFile(files, name, text);
  }
  return { files, conflicts: [...conflicts] };
}
