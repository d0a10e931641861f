import { hash } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '@manyhands/files';
import type { Wording } from '@manyhands/languages';
import { KIT_SCOPE, scopeOf } from '@manyhands/package-format';
import { reasonOf } from '../errors.ts';
import { phrase } from '../phrase.ts';
import { pack } from '../shelf/pack.ts';
import { timeInFileName } from '../shelf/release.ts';

/** Packs the work that the teacher put into `submissions/` by hand, so that the class can install it too. */
export async function collect(folder: string, packed: string) {
  const { listPackages } = await import('@manyhands/course/folder');
  const tarballs = new Set<string>();
  const faults: Wording[] = [];
  for (const { name, version, kind, place, files } of listPackages(
    folder,
    (entry) => !timeInFileName(entry),
  )) {
    if (!kind || !scopeOf(name) || scopeOf(name) === KIT_SCOPE) continue;
    try {
      // A student's folder may hold an .npmrc or an .env that was never meant for classmates.
      const visible = files.filter(({ path }) => !/(^|\/)\./.test(path));
      const tarball = await pack(new Map(visible.map(({ path, read }) => [path, read()])));
      const start = `${name}-${version}`.replace(/[^\w.]+/g, '-').slice(1, 100);
      const file = join(packed, `${start}-${hash('sha1', tarball)}.tgz`);
      await writeWhole(file, tarball, { flush: false });
      tarballs.add(file);
    } catch (error) {
      faults.push(phrase('log.not-offered', { file: place, reason: reasonOf(error) }));
    }
  }
  for (const old of readdirSync(packed).map((name) => join(packed, name)))
    if (!tarballs.has(old)) rmSync(old, { recursive: true, force: true });
  return { tarballs: [...tarballs], faults };
}
