import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkPackage } from '@manyhands/checker';
import { isKind } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import { stampFiles } from '@manyhands/scaffold';
import { language, say } from '../language.ts';
import type { Terms } from '../terms.ts';
import { printReport } from './check.ts';

const LOOK_MS = 300;

/**
 * A kind of the teacher's own has no page, unless its starter brings one. Such a package is checked now, and again
 * whenever one of its files is saved, so this never ends. For any other, it ends at once.
 */
export async function watchIfPageless(folder: string, terms: Terms): Promise<void> {
  const { kind = '' } = readManifest(folder).manyhands ?? {};
  if (isKind(kind) || existsSync(join(folder, 'preview.js'))) return;
  if (!terms.kinds?.includes(kind)) return;
  for (let seen = ''; ; await sleep(LOOK_MS)) {
    const now = `${[...stampFiles(folder)]}`;
    if (now === seen) continue;
    seen = now;
    printReport(await checkPackage(folder, { ...terms, language }), language);
    console.log(`${say('dev.watching')}\n`);
  }
}
