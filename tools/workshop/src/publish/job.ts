import { gzipSync } from 'node:zlib';
import { listWork, packHistory, readForClass, UNREADABLE_HISTORY } from '@manyhands/course/hand-in';
import { tarOf } from '@manyhands/package-format/tar';
import { buildApp, type Played, recordEdits } from '@manyhands/scaffold';
import { buildDist, projectsManifest } from '../tools/dist.ts';
import { PROJECT } from '../tools/mirror.ts';

function historyOf(folder: string): Iterable<[string, Uint8Array]> {
  try {
    return packHistory(folder)?.files ?? [];
  } catch {
    return UNREADABLE_HISTORY;
  }
}

/** Builds the project, and packs it as `manyhands publish` does. */
export async function pack({ played }: { played?: Played }) {
  let warnings: string[] = [];
  if (projectsManifest()?.manyhands?.kind === 'app')
    ({ warnings } = await buildApp(PROJECT, undefined, played));
  else {
    await buildDist({ forPublishing: true });
    await recordEdits(PROJECT);
  }
  const paths = await listWork(PROJECT);
  const files = [...paths.map((path) => [path, readForClass(PROJECT, path)] as const), ...historyOf(PROJECT)];
  return { tarball: new Uint8Array(gzipSync(tarOf(files))), paths, warnings };
}
