import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { listWork, readForClass } from '@manyhands/course/hand-in';
import { InputError, type Wording } from '@manyhands/languages';
import { Refusal } from '../errors.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { phrase } from '../phrase.ts';
import { pack } from '../shelf/pack.ts';
import { readFacts } from '../shelf/release.ts';
import type { Files } from '../shelf/tarball.ts';
import { type History, readHistory } from './history.ts';

export interface Packed {
  name: string;
  version: string;
  tarball: Buffer;
  /** Without the history's. */
  paths: string[];
  /** Nothing if the package has no commits. */
  history?: History;
  /** Why its git history could not be read, if so. */
  unreadableHistory?: Wording;
}

/** Packs a folder for the class, with its git history. `adjust` may change the files first. */
export async function packWork(path: string, adjust?: (files: Files) => void): Promise<Packed> {
  const folder = resolve(path);
  const paths = await listWork(folder);
  const sizes = paths
    .map((name) => ({ name, size: statSync(join(folder, name)).size }))
    .sort((a, b) => b.size - a.size);
  const tooBig = (what: Wording) => {
    const largest = sizes.slice(0, 3).map(({ name, size }) => `${name} (${inMegabytes(size)})`);
    return new InputError(phrase('publish.largest', { size: what, largest: largest.join(', ') }));
  };
  if (sizes.reduce((sum, { size }) => sum + size, 0) > LIMITS.unpacked)
    throw tooBig(phrase('publish.unpacked', { size: inMegabytes(LIMITS.unpacked) }));

  const { files: gitFiles = [], history, unreadable } = readHistory(folder);
  const files: Files = new Map([
    ...paths.map((name) => [name, readForClass(folder, name)] as const),
    ...gitFiles,
  ]);
  adjust?.(files);
  const tarball = await pack(files);
  if (tarball.length > LIMITS.tarball) throw tooBig(inMegabytes(LIMITS.tarball));
  const { name, version } = await readFacts(tarball).catch((error) => {
    throw error instanceof Refusal ? new InputError(error.wording) : error;
  });
  return { name, version, tarball, paths, history, unreadableHistory: unreadable };
}
