// Patches are read and written by the code that `manyhands build` runs.
import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { findEdits, findPatchFiles, installedIn, patchFileFor, readPatches } from '@manyhands/scaffold';
import { failureOf } from '../../tools/letters.ts';
import { PROJECT } from '../../tools/mirror.ts';

export interface Patched {
  key: string;
  /** The patch files, from the project's folder. */
  patches: string[];
  /** What they change, from the project's folder too. */
  files: [path: string, bytes: Uint8Array][];
  failure?: ReturnType<typeof failureOf>;
}

/** Each package by itself, so that a patch which does not fit leaves the others as they are. */
export async function applyPatches(_?: unknown): Promise<Patched[]> {
  const found = [...findPatchFiles(PROJECT)];
  return [...new Set(found.map(([, key]) => key))].flatMap((key): Patched | [] => {
    const patches = found.filter(([, its]) => its === key).map(([file]) => file);
    try {
      const { packages, pending } = readPatches(PROJECT, key);
      const files = [...pending].map(([path, now]): [string, Uint8Array] => [
        relative(PROJECT, path),
        new Uint8Array(Buffer.from(now)),
      ]);
      return packages.size > 0 ? { key, patches, files } : [];
    } catch (error) {
      return { key, patches, files: [], failure: failureOf(error) };
    }
  });
}

/** The patch for what was edited in one installed package. It has no text when all is as its author wrote it. */
export async function makePatch({ key, tarball }: { key: string; tarball: Uint8Array }) {
  const all = installedIn(PROJECT);
  for (const other of all.filter((one) => one.key !== key)) rmSync(other.folder, { recursive: true });
  const path = patchFileFor(key, `${all.find((one) => one.key === key)?.version}`);
  // The installed files have the earlier edits, and it would put back those that were undone.
  const earlier = [...findPatchFiles(PROJECT)].flatMap(([file, its]) =>
    its === key && file.startsWith(patchFileFor(key, '').replace(/\.patch$/, '')) ? file : [],
  );
  for (const file of earlier) rmSync(join(PROJECT, file));
  const { edits, uncompared } = await findEdits(PROJECT, async () => Buffer.from(tarball));
  if (uncompared.length > 0) throw new Error(`The original of ${key} cannot be read.`);
  return { path, earlier, text: edits[0]?.fresh?.text };
}
