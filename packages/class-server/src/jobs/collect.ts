import { hash } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '@manyhands/files';
import { pack } from '../shelf/pack.ts';
import { KIT_SCOPE, scopeOf, timeInFileName } from '../shelf/release.ts';

/** Packs the work that the teacher put into `submissions/` by hand, so that the class can install it too. */
export async function collect(folder: string, packed: string): Promise<string[]> {
  const { listPackages } = await import('@manyhands/course/folder');
  const names = new Set<string>();
  for (const { name, version, kind, files } of listPackages(folder, (entry) => !timeInFileName(entry))) {
    if (!kind || !scopeOf(name) || scopeOf(name) === KIT_SCOPE) continue;
    // A student's folder may hold an .npmrc or an .env that was never meant for classmates.
    const visible = files.filter(({ path }) => !/(^|\/)\./.test(path));
    const tarball = await pack(new Map(visible.map(({ path, read }) => [path, read()])));
    const file = `${`${name}-${version}`.replace(/[^\w.]+/g, '-').slice(1, 100)}-${hash('sha1', tarball)}.tgz`;
    await writeWhole(join(packed, file), tarball, { flush: false });
    names.add(file);
  }
  for (const old of readdirSync(packed)) if (!names.has(old)) rmSync(join(packed, old));
  return [...names];
}
