import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { InputError } from '@manyhands/languages';
import { gameEntriesOf, RULES } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import type { BuildFailure, Plugin } from 'esbuild';
import type { HostedGame } from '../games.ts';
import { gamesIn } from './game-module.ts';
import { phrase } from './phrase.ts';

const MEDIA = 'svg png jpg jpeg gif webp wav mp3 ogg m4a'.split(' ');
const ASSET_URL = /new URL\(\s*(['"])([^'"]+\.(\w+))\1\s*,\s*import\.meta\.url\s*\)/g;

/** Art packs name their files with `new URL('./file', import.meta.url)`. In one file, they become data. */
const inlineArt: Plugin = {
  name: 'inline-art',
  setup(build) {
    build.onLoad({ filter: /\.m?[jt]s$/ }, ({ path }) => ({
      loader: path.endsWith('ts') ? 'ts' : 'js',
      contents: readFileSync(path, 'utf8').replace(ASSET_URL, (whole, _, file: string, type: string) =>
        MEDIA.includes(type) ? `new URL(require(${JSON.stringify(resolve(path, '..', file))}))` : whole,
      ),
    }));
  },
};

/** A classmate's package is hosted as it was handed over, often with nothing installed. */
const kitModules = () => createRequire(import.meta.url).resolve.paths('@manyhands/core') ?? [];

function entriesOf(folder: string): string[] {
  const manifest = readManifest(folder);
  const { name, exports, main = 'index.js' } = manifest;
  if (!exports) return [resolve(folder, main)];
  if (!name) throw new InputError(phrase('no-name', { file: join(folder, 'package.json') }));
  return gameEntriesOf(manifest).map((entry) => name + entry.slice(1));
}

async function bundle(folder: string): Promise<string> {
  const contents = entriesOf(folder).map(
    (entry, at) => `export * as entry${at} from ${JSON.stringify(entry)};`,
  );
  const { build } = await import('esbuild');
  try {
    const { outputFiles } = await build({
      stdin: {
        contents: contents.join('\n'),
        resolveDir: resolve(folder),
        sourcefile: 'package.json',
        loader: 'js',
      },
      absWorkingDir: resolve(folder),
      nodePaths: kitModules(),
      bundle: true,
      write: false,
      format: 'esm',
      target: 'chrome109',
      logLevel: 'silent',
      loader: Object.fromEntries(MEDIA.map((type) => [`.${type}`, 'dataurl'])),
      plugins: [inlineArt],
    });
    return outputFiles[0]?.text ?? '';
  } catch (error) {
    const [first] = (error as BuildFailure).errors ?? [];
    if (!first) throw error;
    const { file = 'package.json', line } = first.location ?? {};
    const fix = first.text.startsWith('Could not resolve') ? ['\n', phrase('build-first')] : '';
    throw new InputError([first.text, fix], {
      file: join(folder, file),
      line: file === 'package.json' ? undefined : line,
    });
  }
}

/**
 * The games in a package's folder, each with the one module that both the server and the pages run.
 * This runs the package's code with all the rights of this process.
 */
export async function loadGames(folder: string): Promise<HostedGame[]> {
  const module = await bundle(folder);
  const found = await gamesIn(module).catch((error) =>
    Promise.reject(new InputError(phrase('load-failed', { folder, reason: `${error}` }))),
  );
  const games = found.filter(
    ({ game, presenter, loadPresenter }) => (presenter || loadPresenter) && RULES.every((name) => game[name]),
  );
  if (!games.length) {
    throw new InputError(phrase('no-game', { folder }));
  }
  return games.map((description) => ({ ...description, module }));
}
