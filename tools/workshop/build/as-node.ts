// Bundles code that was written for Node so that it runs in a worker, on the disk in memory.
import { readFileSync } from 'node:fs';
import { builtinModules, isBuiltin } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { hasManifest, readManifest } from '@manyhands/package-format/node';
import type { BuildOptions, Plugin } from 'esbuild';
import { folderOf } from './kit.ts';

const HERE = resolve('src/tools/node');

/** By the module's name, the file that stands for it. */
const STAND_INS: Record<string, string> = {
  fs: 'fs',
  'fs/promises': 'fs-promises',
  buffer: 'buffer',
  crypto: 'crypto',
  module: 'module',
  url: 'url',
  zlib: 'zlib',
  child_process: 'others',
  os: 'others',
  querystring: 'others',
  'timers/promises': 'others',
  util: 'others',
  esbuild: 'esbuild',
  'tar/parse': 'tar-parse',
  '@manyhands/sandbox/node': 'watched',
};
/** It serves a preview, which no job does. */
const LEFT_OUT = ['@hono/node-server'];
/** What the checker starts as threads. */
const THREADS = ['worker.js', 'testing.js'];

const packageAround = (path: string): string => (hasManifest(path) ? path : packageAround(dirname(path)));

function replaceOnce(code: string, old: string | RegExp, now: string): string {
  const changed = code.replace(old, now);
  if (changed === code) throw new Error(`The workshop's build no longer finds ${old}.`);
  return changed;
}

const plugin: Plugin = {
  name: 'as-node',
  setup(build) {
    const checker = join(folderOf('@manyhands/checker'), 'dist');
    const threads = THREADS.map((name) => join(checker, name));
    build.onResolve({ filter: /^[^.]/ }, ({ path, importer, kind }) => {
      const name = path.replace(/^node:/, '');
      if (threads.includes(path)) return { path, sideEffects: true };
      if (name === 'path') return build.resolve('pathe', { kind, resolveDir: HERE });
      if (path === 'events') return build.resolve('events/events.js', { kind, resolveDir: HERE });
      if (LEFT_OUT.includes(name)) return { path, namespace: 'left-out' };
      // The stand-in for `node:buffer` is made of the library of that name.
      if (path === 'buffer' && dirname(importer) === HERE) return;
      return Object.hasOwn(STAND_INS, name) ? { path: join(HERE, `${STAND_INS[name]}.ts`) } : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'left-out' }, () => ({ contents: 'module.exports = {};' }));

    build.onLoad({ filter: /esbuild-wasm.(lib|esm).browser\.js$/ }, ({ path }) => ({
      // A browser makes each timer in a row wait 4 ms, and every import of a bundle would set two.
      contents: replaceOnce(readFileSync(path, 'utf8'), '(data) => setTimeout(', '(data) => queueMicrotask('),
    }));
    build.onLoad({ filter: /[\\/]dist[\\/].*\.js$/ }, ({ path }) => {
      if (path.includes('node_modules')) return;
      const folder = packageAround(dirname(path));
      const inside = relative(folder, path).replaceAll('\\', '/');
      const url = JSON.stringify(`file:///node_modules/${readManifest(folder).name}/${inside}`);
      // Only where it is code: the tools also have these words in their strings.
      let contents = readFileSync(path, 'utf8').replace(
        /(?<=new URL\(["`]\.[^\s]*["`], |(?:fileURLToPath|createRequire)\()import\.meta\.url/g,
        url,
      );
      if (threads.includes(path))
        contents = replaceOnce(contents, /^await serveWatched\(/m, `serveWatched(${url}, `);
      if (path === join(checker, 'index.js'))
        contents += threads.map((thread) => `import ${JSON.stringify(thread)};`).join('');
      return { contents };
    });
  },
};

const prefixed = [...builtinModules, 'test', 'test/reporters', 'sea', 'sqlite'].map((name) => `node:${name}`);

export const AS_NODE: BuildOptions = {
  plugins: [plugin],
  inject: [join(HERE, 'globals.ts')],
  define: { NODE_MODULES: JSON.stringify([...builtinModules, ...prefixed].filter(isBuiltin)) },
};
