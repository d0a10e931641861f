import { ancestry, type Commit, isRemote, type Snapshot } from '../history.ts';

export interface Dot {
  commit: Commit;
  row: number;
  lane: number;
  names: string[];
}

const rank = (name: string) => (name === 'main' ? 0 : isRemote(name) ? 2 : 1);

/** Places every commit, newest on top. Each line of first parents has a lane, and main has the first. */
export function layOut({ tips, head }: Snapshot): Map<Commit, Dot> {
  const named = [...tips].sort(([a], [b]) => rank(a) - rank(b));
  const commits = ancestry(head, ...tips.values());
  const lanes = new Map<Commit, number>();
  let count = 0;
  for (const tip of [...ancestry(tips.get('main')), ...commits]) {
    if (lanes.has(tip)) continue;
    for (let commit: Commit | undefined = tip; commit && !lanes.has(commit); commit = commit.parents[0]) {
      lanes.set(commit, count);
    }
    count++;
  }
  return new Map(
    commits.map((commit, row) => {
      const names = named.filter(([, tip]) => tip === commit).map(([name]) => name);
      return [commit, { commit, row, lane: lanes.get(commit) ?? 0, names }];
    }),
  );
}
