// Apps as students hand them in: composed on a classmate's engine, built, and with some code of their own.
import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buildApp, createApp, type Listing } from '@manyhands/scaffold';
import { transformSync } from 'esbuild';
import { rawTarball } from '../../../apps/class-server/test/support/class.ts';
import { type Files, packageFiles, writeFiles } from '../../../tools/course/test/support/class-folder.ts';

/** The first students have written these. */
export const ENGINES = ['ticks', 'classes', 'factory'];

export const engineFiles = (index: number) =>
  packageFiles(
    `@s${index}/work`,
    'game',
    {
      'index.js': readFileSync(`../tools/course/test/duels/${ENGINES[index]}.js`),
    },
    { type: 'module' },
  );

/** Composes an app on a classmate's engine, builds it, and gives the files that are published. */
export async function composeOn(index: number, scratch: string): Promise<Files> {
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
export function versionOf(app: Files, id: string, version: string, own: string): Files {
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

export const packed = (files: Files): Buffer =>
  rawTarball(
    Object.entries(files).map(([path, data]) => ({ path: `package/${path}`, data: Buffer.from(data) })),
  );
