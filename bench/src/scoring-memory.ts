// A class whose every app is composed, built and published many times. jscpd reads only the last versions, unpacked.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inventCode } from '../../tools/course/test/support/big-class.ts';
import {
  type Files,
  submission,
  within,
  writeClass,
  writeFiles,
} from '../../tools/course/test/support/class-folder.ts';
import { seeded } from '../../tools/course/test/support/disguises.ts';
import { composeOn, ENGINES, engineFiles, packed, versionOf } from './scoring/composed.ts';
import { canMeasure, measureJscpd, measureScore, show, withHome } from './scoring/measure.ts';

const STUDENTS = 93;
const ids = Array.from({ length: STUDENTS }, (_, index) => `s${index}`);
const random = seeded(1);

if (canMeasure()) {
  const scratch = mkdtempSync(join(tmpdir(), 'manyhands-bench-'));
  const apps: Files[] = [];
  for (const index of ENGINES.keys()) apps.push(await composeOn(index, scratch));
  const folder = writeClass(ids);
  const own = ids.map(() => inventCode(random, 4));
  const receipts = ['package,version,time'];
  let bytes = 0;
  for (let round = 1; round <= 20; round++) {
    const version = `1.0.${round - 1}`;
    for (const [index, id] of ids.entries()) {
      own[index] += inventCode(random, 1).replace('step0', `more${round}`);
      const app = apps[index % apps.length] as Files;
      const isEngine = index < ENGINES.length;
      if (isEngine && round > 1) continue;
      const files = isEngine ? engineFiles(index) : versionOf(app, id, version, own[index] as string);
      writeFiles(folder, { [`submissions/${id}/${version}.tgz`]: packed(files) });
      if (round === 20) writeFiles(scratch, within(`last/${id}`, files));
      receipts.push(`@${id}/work,${version},${new Date(Date.UTC(2025, 0, round, 0, index)).toISOString()}`);
      bytes += Object.values(files).reduce((sum, { length }) => sum + length, 0);
    }
    if (![1, 5, 20].includes(round)) continue;
    writeFiles(folder, { 'received.csv': receipts.join('\n') });
    const [run, again] = withHome(
      (home) => [measureScore(folder, home), measureScore(folder, home)] as const,
    );
    if (again.output !== run.output) throw new Error('The second run gave another report.');
    const { uses, findings } = JSON.parse(run.output);
    const size = `${receipts.length - 1} versions, ${(bytes / 1e6).toFixed(0)} MB unpacked`;
    console.log(
      `${size}: ${show(run)}; again ${show(again)}; ${uses.length} uses, ${findings.length} findings`,
    );
  }
  console.log(`jscpd, on the last versions alone: ${show(measureJscpd(join(scratch, 'last')))}`);

  const numbers = Array.from({ length: 2_200_000 }, () => Math.floor(random() * 256));
  const array = `export const map = [${numbers}];`;
  const large = writeClass(['s0'], submission('@s0/work', 'app', { 'map.js': array }));
  console.log(
    `One array of ${(array.length / 1e6).toFixed(1)} MB: ${show(withHome((home) => measureScore(large, home)))}`,
  );
  for (const made of [scratch, folder, large]) rmSync(made, { recursive: true });
}
