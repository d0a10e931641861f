// The whole of `manyhands score` beside jscpd, which only finds copies, on the same classes.
// It is run from cold, and again after one more publish.
import { appendFileSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inventCode } from '../../tools/course/test/support/big-class.ts';
import {
  type Files,
  submission,
  writeClass,
  writeFiles,
} from '../../tools/course/test/support/class-folder.ts';
import { rename, seeded } from '../../tools/course/test/support/disguises.ts';
import { installedCode } from './scoring/corpus.ts';
import { canMeasure, measureJscpd, measureScore, type Run, show, withHome } from './scoring/measure.ts';

const RUNS = 5;
const random = seeded(1);

/** Real files, gathered into packages of about 10 kB. */
function gather(count: number): string[][] {
  const packages: string[][] = [[]];
  for (const { code } of installedCode(/\.[cm]?js$/, 300, 22_000)) {
    const last = packages.at(-1) as string[];
    last.push(code);
    if (last.join('').length >= 6000 && packages.push([]) > count) return packages.slice(0, count);
  }
  throw new Error(`The installed packages have too little code for ${count} submissions.`);
}

/** Half are engines and half are apps. Each app depends on an engine, and every fifth has a renamed copy too. */
function writeSample(count: number): { folder: string; bytes: number } {
  const sources = gather(count);
  const parts = sources.map((codes, index) => {
    const isApp = index % 2 === 1;
    if (index % 10 === 9) codes[0] = rename(sources[index - 3]?.[0] ?? '', random);
    const files: Files = Object.fromEntries(codes.map((code, at) => [`src/part${at}.js`, code]));
    const dependencies = isApp ? { [`@s${index - 1}/work`]: '^1.0.0' } : {};
    return submission(`@s${index}/work`, isApp ? 'app' : 'game', files, { dependencies });
  });
  const receipts = sources.map(
    (_, index) => `@s${index}/work,1.0.0,${new Date(Date.UTC(2025, 0, 1, 0, index)).toISOString()}`,
  );
  const received = { 'received.csv': `package,version,time\n${receipts.join('\n')}` };
  return {
    folder: writeClass(
      sources.map((_, index) => `s${index}`),
      ...parts,
      received,
    ),
    bytes: sources.flat().join('').length,
  };
}

/** One student adds a file, and hands in the next version beside the first. */
function publish(folder: string, index: number): void {
  const [first, next] = ['', '-next'].map((end) => join(folder, 'submissions', `s${index}-work${end}`)) as [
    string,
    string,
  ];
  cpSync(first, next, { recursive: true });
  const manifest = { ...JSON.parse(readFileSync(join(first, 'package.json'), 'utf8')), version: '1.0.1' };
  writeFiles(next, { 'package.json': JSON.stringify(manifest), 'src/more.js': inventCode(random) });
  appendFileSync(join(next, 'index.js'), "export * from './src/more.js';\n");
  appendFileSync(join(folder, 'received.csv'), `\n@s${index}/work,1.0.1,${new Date().toISOString()}`);
}

const median = (runs: Run[]) => runs.sort((a, b) => a.seconds - b.seconds)[runs.length >> 1] as Run;

if (canMeasure()) {
  for (const count of [100, 500, 1000]) {
    const { folder, bytes } = writeSample(count);
    // They take turns, so that a busy machine slows both alike.
    const runs = Array.from({ length: RUNS }, (_, round) =>
      withHome((home) => {
        const cold = measureScore(folder, home);
        publish(folder, Math.floor(((round + 0.5) * count) / RUNS));
        return { cold, again: measureScore(folder, home), jscpd: measureJscpd(join(folder, 'submissions')) };
      }),
    );
    const jscpd = median(runs.map((run) => run.jscpd));
    console.log(`${count} packages, ${(bytes / 1e6).toFixed(1)} MB: jscpd ${show(jscpd)}`);
    for (const which of ['cold', 'again'] as const) {
      const ours = median(runs.map((run) => run[which]));
      console.log(`  manyhands, ${which}: ${show(ours)}; ${(ours.seconds / jscpd.seconds).toFixed(2)} times`);
    }
    rmSync(folder, { recursive: true });
  }
}
