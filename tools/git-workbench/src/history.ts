/** Texts by path. A file that is not text is `OPAQUE` and the id of its blob. */
export type Files = ReadonlyMap<string, string>;

/** Half of a character, with which no decoded text begins. */
export const OPAQUE = '\udc00';
export const isBinary = (content = ''): boolean => content.startsWith(OPAQUE) || content.includes('\0');

export interface Commit {
  id: string;
  message: string;
  author: string;
  /** In seconds. It is after its parents' even if a clock was wrong, so time orders commits. */
  time: number;
  parents: Commit[];
  /** In a long history, only after `load`. */
  readonly files: Files;
  load(): Promise<void>;
}

/** A merge or a revert that stopped at a conflict and waits for its commit. */
export interface Pending {
  message: string;
  merging?: Commit;
  reverting?: Commit;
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

export const LONGEST_MESSAGE = 200;
export const NO_FILES: Files = new Map();
export const shortId = ({ id }: Commit): string => id.slice(0, 7);
export const isRemote = (name: string): boolean => name.startsWith('origin/');

/** These commits and all that led to them, newest first. */
export function ancestry(...tips: (Commit | undefined)[]): Commit[] {
  const found = new Set(tips.filter((tip) => tip !== undefined));
  for (const commit of found) for (const parent of commit.parents) found.add(parent);
  return [...found].sort((a, b) => b.time - a.time);
}

export const includes = (tip: Commit | undefined, commit: { id: string }): boolean =>
  ancestry(tip).some(({ id }) => id === commit.id);

/** How many commits lead to `tip` and not to `other`. */
export function ahead(tip?: Commit, other?: Commit): number {
  const old = new Set(ancestry(other).map(({ id }) => id));
  return ancestry(tip).filter(({ id }) => !old.has(id)).length;
}

/** The newest commit that leads to both. Histories that began apart have none. */
export function baseOf(one: Commit, other: Commit): Commit | undefined {
  const ours = new Set(ancestry(one));
  return ancestry(other).find((each) => ours.has(each));
}

export async function load(...commits: (Commit | undefined)[]): Promise<void> {
  for (const commit of commits) await commit?.load();
}

/** The commit whose files are "theirs". */
export const incomingOf = ({ merging, reverting }: Pending): Commit | undefined =>
  merging ?? reverting?.parents[0];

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
