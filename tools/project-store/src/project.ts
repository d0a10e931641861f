import { InputError } from '@manyhands/languages';
import { type Changes, changesBetween, type Files, isPath, sizeOf, withChanges } from './files.ts';
import { checkSize } from './limits.ts';
import { isNote } from './notes.ts';
import { phrase } from './phrase.ts';
import type { Replica } from './replica.ts';

/** A project's own files. Every change is saved. */
export interface OpenProject {
  readonly id: string;
  readonly isReadOnly: boolean;
  /** A new map after each change. */
  files(): Files;
  /** All of them or, past a limit, none: it then throws an `InputError`. */
  change(changes: Iterable<Changes[number]>): void;
  /** Tells of each change, also from another computer. Gives a function that stops it. */
  watch(listener: (paths: readonly string[]) => void): () => void;
}

/** Throws an `InputError` past a limit. A merge can leave a project over one, and it can then still shrink. */
export function checkChange(before: Files, after: Files): void {
  const [path] = changesBetween(before, after).find(([path, bytes]) => bytes && !isPath(path)) ?? [];
  if (path !== undefined) throw new InputError(phrase('bad-path', { path: path.slice(0, 80) }));
  try {
    checkSize(after);
  } catch (error) {
    if (after.size > before.size || sizeOf(after) >= sizeOf(before)) throw error;
  }
}

/** `tell` is for the paths that have changed in the replica. */
export function projectOf(replica: Replica, isReadOnly: boolean) {
  const listeners = new Set<(paths: readonly string[]) => void>();
  let shown: Files | undefined;
  const project: OpenProject = {
    id: replica.id,
    isReadOnly,
    files: () => (shown ??= new Map([...replica.files].filter(([path]) => !isNote(path)))),
    change(given) {
      if (isReadOnly) return;
      const changes = [...new Map(given)];
      checkChange(replica.files, withChanges(replica.files, changes));
      replica.change(changes);
    },
    watch(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
  function tell(changed: string[]): void {
    const paths = changed.filter((path) => !isNote(path));
    if (paths.length === 0) return;
    shown = undefined;
    for (const listener of [...listeners]) listener(paths);
  }
  return { project, tell };
}
