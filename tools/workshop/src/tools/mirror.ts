// What a job knows of the project that it was started on.
import type { Changes, Files } from '../files.ts';
import { below, entryAt, put, remove } from './disk.ts';

/** The project's folder on the worker's disk. The kit is installed above it, in `/node_modules`. */
export const PROJECT = '/project';
/** An empty folder for each job. */
export const SCRATCH = '/tmp';

const given = new Map<string, Uint8Array>();

/** Makes the folder hold what the page has, and nothing that an earlier job left. */
export function mirror(changes: Changes): void {
  for (const [path, bytes] of changes) {
    if (bytes) given.set(path, bytes);
    else given.delete(path);
  }
  for (const [path, { bytes, names }] of [...below(PROJECT)].reverse())
    if (names ? names.size === 0 : bytes !== given.get(path)) remove(`${PROJECT}/${path}`);
  put(PROJECT);
  for (const [path, bytes] of given) {
    const isInside = !path.split('/').some((part) => part === '..' || part === '.' || part === '');
    if (isInside && !entryAt(`${PROJECT}/${path}`)) put(`${PROJECT}/${path}`, bytes);
  }
  remove(SCRATCH);
  put(SCRATCH);
}

const isInstalled = (path: string) => path.startsWith('node_modules/');

/** A folder's files as they are now, without its `node_modules`. */
export function filesIn(folder = PROJECT): Files {
  const files = new Map<string, Uint8Array>();
  // A copy, since a view would take all of its buffer to the page.
  for (const [path, { bytes }] of below(folder))
    if (bytes && !isInstalled(path)) files.set(path, new Uint8Array(bytes));
  return files;
}

/** What the job has written or deleted so far, outside `node_modules`, as `project.change` takes it. */
export function changedFiles(): [path: string, bytes: Uint8Array | undefined][] {
  const isSame = (now: Uint8Array, was?: Uint8Array) =>
    now === was || (now.length === was?.length && now.every((byte, at) => byte === was[at]));
  const changes = new Map<string, Uint8Array | undefined>();
  for (const path of given.keys()) if (!entryAt(`${PROJECT}/${path}`)?.bytes) changes.set(path, undefined);
  for (const [path, { bytes }] of below(PROJECT))
    if (bytes && !isSame(bytes, given.get(path))) changes.set(path, new Uint8Array(bytes));
  return [...changes].filter(([path]) => !isInstalled(path));
}
