/** Texts by file name. */
export type Files = ReadonlyMap<string, string>;

export interface Commit {
  id: string;
  message: string;
  author: string;
  /** In seconds. No two commits of a lesson share one, so time orders them. */
  time: number;
  parents: Commit[];
  files: Files;
}

/** A merge or a revert that stopped at a conflict and waits for its commit. */
export interface Pending {
  message: string;
  merging?: Commit;
  conflicts: string[];
}

/** A repository at one moment. */
export interface Snapshot {
  /** Missing while an old commit is being visited. */
  branch?: string;
  /** Missing before the first commit. */
  head?: Commit;
  /** Branches, and what was last seen of the shared ones as `origin/NAME`. */
  tips: ReadonlyMap<string, Commit>;
  working: Files;
  pending?: Pending;
}

export const NO_FILES: Files = new Map();
export const shortId = ({ id }: Commit): string => id.slice(0, 7);
export const isRemote = (name: string): boolean => name.startsWith('origin/');

/** These commits and all that led to them, newest first. */
export function ancestry(...tips: (Commit | undefined)[]): Commit[] {
  const found = new Set(tips.filter((tip) => tip !== undefined));
  for (const commit of found) for (const parent of commit.parents) found.add(parent);
  return [...found].sort((a, b) => b.time - a.time);
}

export const includes = (tip: Commit | undefined, commit: Commit): boolean =>
  ancestry(tip).some(({ id }) => id === commit.id);

export const changedFiles = (before: Files, after: Files): string[] =>
  [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => before.get(name) !== after.get(name))
    .sort();

export const filesBefore = (commit: Commit): Files => commit.parents[0]?.files ?? NO_FILES;

export const uncommitted = ({ head, working }: Snapshot): string[] =>
  changedFiles(head?.files ?? NO_FILES, working);

/** The oldest commit with this id or message, so that a learner's later one cannot take its place. */
export const findCommit = ({ tips }: Snapshot, name: string): Commit | undefined =>
  ancestry(...tips.values()).findLast(({ id, message }) => id === name || message === name);

export function withFile(files: Files, name: string, text: string | undefined): Files {
  const changed = new Map(files);
  if (text === undefined) changed.delete(name);
  else changed.set(name, text);
  return changed;
}
