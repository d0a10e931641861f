import type { Changes, Files } from './files.ts';

/** A package's folder, with its `.git/` and with no `node_modules/`. Every change is saved. */
export interface Project {
  readonly id: string;
  /** When the teacher looks at it. `change` then does nothing. */
  readonly isReadOnly: boolean;
  /** A new map after each change. */
  files(): Files;
  /** All of them or, past a limit, none: it then throws an `InputError`. */
  change(changes: Changes): void;
  /** Tells of each change, also from another tab or computer. Gives a function that stops it. */
  watch(listener: (paths: readonly string[]) => void): () => void;
}

export interface ProjectSummary {
  readonly id: string;
  /** As its `package.json` last said. */
  readonly name: string;
  readonly kind: string;
  /** In milliseconds since 1970. */
  readonly changed: number;
  /** It holds a second version of another project, which two computers changed in ways that could not be merged. */
  readonly isCopy?: boolean;
}

/** One student's projects. */
export interface Projects {
  /** The one that was changed last comes first. */
  list(): readonly ProjectSummary[];
  open(id: string): Promise<Project>;
  add(files: Files): Promise<Project>;
  remove(id: string): Promise<void>;
  /** Those that were removed and can still be brought back. `changed` is when they were removed. */
  deleted(): readonly ProjectSummary[];
  bringBack(id: string): Promise<void>;
  /** When the teacher looks at them. None can then be added, removed or brought back. */
  readonly isReadOnly: boolean;
  /** Tells when the list changes. Gives a function that stops it. */
  watch(listener: () => void): () => void;
}
