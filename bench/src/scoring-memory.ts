// A class whose every app is composed, built and published many times. jscpd reads only the last versions, unpacked.
import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildApp, createApp, type Listing } from '@manyhands/scaffold';
import { transformSync } from 'esbuild';
import { rawTarball } from '../../apps/class-server/test/support/class.ts';
import { inventCode } from '../../tools/course/test/support/big-class.ts';
import {
  type Files,
  packageFiles,
  submission,
  within,
  writeClass,
  writeFiles,
} from '../../tools/course/test/support/class-folder.ts';
import { seeded } from '../../tools/course/test/support/disguises.ts';
import { canMeasure, measureJscpd, measureScore, show } from './scoring/measure.ts';

const STUDENTS = 93;
const ENGINES = ['ticks', 'classes', 'factory'];
const ids = Array.from({ length: STUDENTS }, (_, index) => `s${index}`);
const random = seeded(1);

const engineFiles = (index: number) =>
  packageFiles(
    `@s${index}/work`,
    'game',
    {
      'index.js': readFileSync(`../tools/course/test/duels/${ENGINES[index]}.js`),
    },
    { type: 'module' },
  );

/** Composes an app on a classmate's engine, builds it, and gives the files that are published. */
async function composeOn(index: number, scratch: string): Promise<Files> {
  const [folder, name] = [join(scratch, `app${index}`), `@s${index}/work`];
  const listing: Listing = {
    ...{ name, version: '1.0.0', kind: 'game', description: '', team: `s${index}`, authors: [], users: 0 },
    check: { ok: true },
    provides: [{ role: 'engine', entry: '.', export: '*' }],
  };
  const levels = ['game', 'app'].map((kind, rank) => ({ id: kind, rank, kinds: [kind] }));
  const gallery = { points: { unmodified: { user: 1.5, author: 2 } }, levels, packages: [listing] };
  await createApp(folder, { name: '@sample/work', picks: { games: [name] }, gallery });
  writeFiles(join(scratch, `engine${index}`), engineFiles(index));
  execFileSync('npm', ['install', '--offline', '--no-save', '--install-links', `../engine${index}`], {
    cwd: folder,
  });
  await buildApp(folder);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (path) => !/^(node_modules|\.kit|\.git)\b/.test(path) && statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

/** A build holds its app's own code, so no two versions have the same bundle. */
function versionOf(app: Files, id: string, version: string, own: string): Files {
  const manifest = { ...JSON.parse(`${app['package.json']}`), name: `@${id}/work`, version };
  const { code } = transformSync(own, { minify: true, format: 'iife' });
  const script = `${app['dist/app.js']}${code}`;
  const record = {
    ...JSON.parse(`${app['dist/built-from.json']}`),
    bundle: hash('sha256', script, 'base64'),
  };
  return {
    ...app,
    'dist/app.js': script,
    'dist/built-from.json': JSON.stringify(record),
    'package.json': JSON.stringify(manifest),
    'config.js': `export * from './own.js';\n${app['config.js']}`,
    'own.js': own,
  };
}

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
      const entries = Object.entries(files).map(([path, data]) => ({
        path: `package/${path}`,
        data: Buffer.from(data),
      }));
      writeFiles(folder, { [`submissions/${id}/${version}.tgz`]: rawTarball(entries) });
      if (round === 20) writeFiles(scratch, within(`last/${id}`, files));
      receipts.push(`@${id}/work,${version},${new Date(Date.UTC(2025, 0, round, 0, index)).toISOString()}`);
      bytes += Object.values(files).reduce((sum, { length }) => sum + length, 0);
    }
    if (![1, 5, 20].includes(round)) continue;
    const run = measureScore(writeFiles(folder, { 'received.csv': receipts.join('\n') }));
    const { uses, findings } = JSON.parse(run.output);
    const size = `${receipts.length - 1} versions, ${(bytes / 1e6).toFixed(0)} MB unpacked`;
    console.log(`${size}: ${show(run)}; ${uses.length} uses, ${findings.length} findings`);
  }
  console.log(`jscpd, on the last versions alone: ${show(measureJscpd(join(scratch, 'last')))}`);

  const numbers = Array.from({ length: 2_200_000 }, () => Math.floor(random() * 256));
  const array = `export const map = [${numbers}];`;
  const large = writeClass(['s0'], submission('@s0/work', 'app', { 'map.js': array }));
  console.log(`One array of ${(array.length / 1e6).toFixed(1)} MB: ${show(measureScore(large))}`);
  for (const made of [scratch, folder, large]) rmSync(made, { recursive: true });
}
