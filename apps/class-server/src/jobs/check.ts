import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { CheckSettings, Report } from '@manyhands/checker';
import { readStoredFacts } from '../shelf/release.ts';
import { unpack } from '../shelf/tarball.ts';

export type Check = Pick<Report, 'ok' | 'problems' | 'notes' | 'provides' | 'keeps' | 'verdicts'>;

/** By the hashes of a package and its needs, so a kit with other bytes finds nothing here. */
export type KitChecks = Record<string, Check | null>;

export type Terms = Pick<CheckSettings, 'contracts' | 'later' | 'kinds' | 'checks'>;

/** The laptop may be very busy. */
const PATIENCE_MS = 120_000;

async function extract(tarball: Buffer, folder: string): Promise<string> {
  for (const [path, bytes] of await unpack(tarball)) {
    if (/(^|\/)\.git\//i.test(path)) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

/** Unpacks a package and its `needs`, which are by the names that it imports. */
export async function layOut(scratch: string, tarball: Buffer, needs: Map<string, Buffer>) {
  const dependencies: Record<string, string> = {};
  for (const [name, bytes] of needs)
    dependencies[name] = await extract(bytes, join(scratch, `${Object.keys(dependencies).length + 1}`));
  return { folder: await extract(tarball, join(scratch, '0')), dependencies };
}

/** Null if it also needs a library that the server does not have. */
export async function check(
  scratch: string,
  tarball: Buffer,
  needs: Map<string, Buffer>,
  terms: Terms,
): Promise<Check | null> {
  const { checkPackage } = await import('@manyhands/checker');
  const listed = new Set<string>();
  for (const bytes of [tarball, ...needs.values()]) {
    const { needs: own, install } = await readStoredFacts(bytes);
    for (const need of Object.keys({ ...own, ...(install.devDependencies as object) })) listed.add(need);
  }
  const { folder, dependencies } = await layOut(scratch, tarball, needs);
  const { ok, problems, notes, provides, keeps, verdicts } = await checkPackage(folder, {
    ...terms,
    dependencies,
    patienceMs: PATIENCE_MS,
  });
  // The laptop may have slept, so this is not held against the package.
  if (problems.some(({ code }) => code === 'hung')) throw new Error('It took too long.');
  const lacksLibrary = problems.some(
    ({ code, params }) => code === 'not-installed' && listed.has(String(params?.name)),
  );
  return lacksLibrary ? null : { ok, problems, notes, provides, keeps, verdicts };
}
