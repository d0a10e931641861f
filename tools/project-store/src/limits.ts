import { InputError } from '@manyhands/languages';
import { phrase } from './phrase.ts';

const MEGABYTE = 1024 * 1024;

/** The history in `.git/` counts. A commit adds about five files to it. */
export const PROJECT_LIMITS = {
  fileBytes: 20 * MEGABYTE,
  bytes: 60 * MEGABYTE,
  files: 20_000,
  projects: 50,
  /** How long a deleted project can be brought back. */
  days: 30,
} as const;

const inMegabytes = (bytes: number) => Math.round(bytes / MEGABYTE);

/** Throws an `InputError` if these files are more than one project can hold. */
export function checkSize(files: Iterable<readonly [path: string, file: { length: number }]>): void {
  const { fileBytes, bytes, files: most } = PROJECT_LIMITS;
  let [size, count] = [0, 0];
  for (const [path, { length }] of files) {
    if (length > fileBytes) throw new InputError(phrase('big-file', { path, most: inMegabytes(fileBytes) }));
    size += length;
    count++;
  }
  if (size > bytes) throw new InputError(phrase('big-project', { most: inMegabytes(bytes) }));
  if (count > most) throw new InputError(phrase('many-files', { most }));
}

/** Throws an `InputError` if a student cannot have this many projects, or this many bytes of all their work. */
export function checkRoom({
  projects,
  used,
  quota,
}: {
  projects: number;
  used: number;
  quota: number;
}): void {
  if (projects > PROJECT_LIMITS.projects)
    throw new InputError(phrase('many-projects', { most: PROJECT_LIMITS.projects }));
  if (used > quota) throw new InputError(phrase('full', { most: inMegabytes(quota) }));
}
