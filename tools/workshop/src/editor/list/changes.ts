import { InputError } from '@manyhands/languages';
import type { Changes, Files } from '../../files.ts';
import { endingOf, UPLOADED_ENDINGS } from '../kinds.ts';
import { phrase } from '../words.ts';
import { faultOfPath, refuseBadPath } from './names.ts';

const MOST_MB = 4;

export const isWithin = (path: string, chosen: string): boolean => `${path}/`.startsWith(`${chosen}/`);

/** The file of that path, or the files of that folder. */
export const pathsIn = (files: Files, chosen: string): string[] =>
  [...files.keys()].filter((path) => isWithin(path, chosen));

export function creating(files: Files, path: string): Changes {
  refuseBadPath(path, [...files.keys()]);
  return [[path, new Uint8Array()]];
}

export function renaming(files: Files, from: string, to: string): Changes {
  if (from === to) return [];
  const others = [...files.keys()].filter((path) => !isWithin(path, from));
  const moves = pathsIn(files, from).map((path) => [path, to + path.slice(from.length)] as const);
  for (const path of [to, ...moves.map(([, moved]) => moved)]) refuseBadPath(path, others);
  return new Map([
    ...moves.map(([path]) => [path, undefined] as const),
    ...moves.map(([path, moved]) => [moved, files.get(path)] as const),
  ]);
}

export function copying(files: Files, from: string, to: string): Changes {
  refuseBadPath(to, [...files.keys()]);
  const copies = pathsIn(files, from).map((path) => [to + path.slice(from.length), files.get(path)] as const);
  for (const [path] of copies) refuseBadPath(path, [...files.keys()]);
  return copies;
}

export const deleting = (files: Files, chosen: string): Changes =>
  pathsIn(files, chosen).map((path) => [path, undefined]);

/** All of the given files, by their paths in `folder`, which is empty or ends with a slash. One bad file refuses all. */
export async function readUploads(files: Files, folder: string, given: readonly File[]): Promise<Files> {
  const read = new Map<string, Uint8Array>();
  for (const one of given) {
    const [file, path] = [one.name, folder + one.name.normalize('NFC')];
    const fault = faultOfPath(path, [...[...files.keys()].filter((other) => other !== path), ...read.keys()]);
    if (fault) throw new InputError(fault, { file });
    if (one.size > MOST_MB * 2 ** 20)
      throw new InputError(phrase('upload.size', { most: MOST_MB }), { file });
    const buffer = await one.arrayBuffer().catch(() => {
      throw new InputError(phrase('upload.unread'), { file });
    });
    if (!UPLOADED_ENDINGS.includes(endingOf(path))) throw new InputError(phrase('upload.kind'), { file });
    read.set(path, new Uint8Array(buffer));
  }
  return read;
}
