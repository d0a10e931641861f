import { posix } from 'node:path';
import type { Source } from './sources.ts';

const ENDINGS = [
  '',
  '.ts',
  '.tsx',
  '.js',
  '.jsx',
  '.mjs',
  '.cjs',
  '.mts',
  '/index.ts',
  '/index.tsx',
  '/index.js',
  '/index.jsx',
];

/** An installed package finds its neighbours by going up, as in `../../@sara/engine`. */
export const INSTALLED = /^(.*node_modules\/|(\.\/)?(\.\.\/)+(?=@))/;

export const packageOf = (specifier: string): string =>
  /^((?:@[^/]+\/)?[^/?#]+)/.exec(specifier.replace(INSTALLED, ''))?.[1]?.toLowerCase() ?? '';

const stemOf = (path: string) => path.replace(/(\.(min|esm|umd|bundle))?\.\w+$/, '');

/** Finds a package's files as its tools would. Letter case is ignored, as on Windows. */
export function createFinder(sources: Source[]) {
  const files = new Map(sources.map((source) => [source.path.toLowerCase(), source]));
  /** Most of what is looked for is not there, and this says so without trying every ending. */
  const stems = new Set(['.']);
  for (const path of files.keys())
    for (const ending of ENDINGS)
      if (path.endsWith(ending)) stems.add(path.slice(0, path.length - ending.length));

  /** TypeScript imports engine.ts as engine.js. */
  function at(typed: string): Source | undefined {
    const path = posix
      .normalize(
        typed
          .replace(/[?#].*/, '')
          .replaceAll('%20', ' ')
          .toLowerCase(),
      )
      .replace(/^\/|\/$/g, '');
    let found = files.get(path.replace(/\.([cm]?)js(x?)$/, '.$1ts$2'));
    for (const ending of found || !stems.has(path) ? [] : ENDINGS)
      found ??= files.get(path === '.' && ending[0] === '/' ? ending.slice(1) : path + ending);
    return found;
  }

  /** A browser reads a path from the page or the server's root, which may be any folder above the file. */
  function fromAbove(from: string, path: string): Source | undefined {
    for (let folder = posix.dirname(from); ; folder = posix.dirname(folder)) {
      const found = at(`${folder}/${path}`);
      if (found || folder === '.')
        return found ?? at(`public/${path}`) ?? at(`src/${path}`) ?? endingIn(path)[0];
    }
  }

  function endingIn(path: string): Source[] {
    const end = `/${posix
      .normalize(path)
      .toLowerCase()
      .replace(/^(\.*\/)+/, '')}`;
    return /\.\w+$/.test(end)
      ? [...files].filter(([one]) => one.endsWith(end)).map(([, source]) => source)
      : [];
  }

  return {
    at,
    fromAbove,
    under(prefix: string): Source[] {
      const start = posix
        .normalize(prefix)
        .toLowerCase()
        .replace(/^(\.?\/|\.$)/, '');
      return sources.filter(({ path }) => path.toLowerCase().startsWith(start));
    },
    /** The source that a compiler made a file from, as src/index.ts for dist/esm/index.js. */
    sourceOf(built: string): Source | undefined {
      const steps = stemOf(posix.normalize(built)).split('/');
      const found = steps.flatMap((_, skipped) => {
        const rest = steps.slice(skipped).join('/');
        return [`src/${rest}`, `source/${rest}`, rest].flatMap((path) => at(path) ?? []);
      });
      return found.find(({ role, medium }) => role === 'source' && medium === 'code');
    },
  };
}

export type Finder = ReturnType<typeof createFinder>;
