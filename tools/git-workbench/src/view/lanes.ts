import { ancestry, type Commit, isRemote, type Snapshot } from '../history.ts';

export interface Dot {
  commit: Commit;
  row: number;
  lane: number;
  names: string[];
}

const rank = (name: string) => (name === 'main' ? 0 : isRemote(name) ? 2 : 1);

/** Places every commit, newest on top. Each line of first parents has a lane while it lasts, and main has the first. */
export function layOut({ tips, head }: Snapshot): Map<Commit, Dot> {
  const named = [...tips].sort(([a], [b]) => rank(a) - rank(b));
  const commits = ancestry(head, ...tips.values());
  const lanes = new Map<Commit, number>();
  const rows = new Map(commits.map((commit, row) => [commit, row]));
  // A line begins at the merge that takes it in.
  const tops = new Map(rows);
  for (const [commit, row] of rows)
    for (const parent of commit.parents.slice(1)) tops.set(parent, Math.min(row, tops.get(parent) ?? row));
  const taken: [top: number, bottom: number][][] = [];
  for (const tip of [...ancestry(tips.get('main')), ...commits]) {
    if (lanes.has(tip)) continue;
    const line: Commit[] = [];
    let next: Commit | undefined = tip;
    for (; next && !lanes.has(next); next = next.parents[0]) line.push(next);
    const top = line.reduce((least, commit) => Math.min(least, tops.get(commit) ?? 0), commits.length);
    const bottom = rows.get(next ?? line.at(-1) ?? tip) ?? 0;
    const isFree = (spans: [number, number][], lane: number) =>
      lane > 0 && spans.every(([from, to]) => to <= top || from >= bottom);
    const free = taken.findIndex(isFree);
    const lane = free < 0 ? taken.push([]) - 1 : free;
    taken[lane]?.push([top, bottom]);
    for (const commit of line) lanes.set(commit, lane);
  }
  return new Map(
    commits.map((commit, row) => {
      const names = named.filter(([, tip]) => tip === commit).map(([name]) => name);
      return [commit, { commit, row, lane: lanes.get(commit) ?? 0, names }];
    }),
  );
}
