import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openShelf } from '../shelf/shelf.ts';
import { check, type KitChecks } from './check.ts';
import { integritiesOf, readNeeds } from './needs.ts';

/** Checks the kit's plugins, which are the same in every class, so that no server has to. */
export async function checkKit(kit: { tarball: Buffer }[]): Promise<KitChecks> {
  const folder = await mkdtemp(join(tmpdir(), 'manyhands-kit-'));
  try {
    const tarballs = kit.map(({ tarball }) => tarball);
    const shelf = await openShelf(folder, tarballs, () => {});
    const found: KitChecks = {};
    for (const release of shelf.names().flatMap(shelf.versionsOf)) {
      if (!release.kind) continue;
      const [tarball, needs] = [await release.read(), await readNeeds(shelf, release)];
      const scratch = await mkdtemp(join(folder, 'check-'));
      found[integritiesOf(shelf, release).join()] = await check(scratch, tarball, needs, {});
    }
    return found;
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
