import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import type { Loader, Plugin } from 'esbuild';
import { kitFolders, ownFolder } from '../kit/folders.ts';

/** A package need not install the kit to be previewed or built: what it lacks comes from this copy. */
export const kitFallback: Plugin = {
  name: 'kit',
  setup(build) {
    const folders = kitFolders();
    build.onResolve({ filter: /^@manyhands\// }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData === kitFallback) return;
      const from = (resolveDir: string) => build.resolve(path, { kind, resolveDir, pluginData: kitFallback });
      const own = await from(resolveDir);
      // Each package can import itself by name, wherever it is installed.
      return own.errors.length ? from(folders.get(path.split('/', 2).join('/')) ?? ownFolder) : own;
    });
  },
};

const SCRIPT = /\.[cm]?([jt]sx?)$/;
const MEDIA = /\.(png|jpe?g|webp|gif|avif|svg|wav|mp3|ogg|m4a|woff2?|ttf|otf)$/i;
const AS_URL = '?url';
const FILE_URL = /new\s+URL\(\s*(['"`])((?:(?!\1)[^\n:])+\.\w+)\1\s*,\s*import\.meta\.url\s*,?\s*\)/g;
const COMPUTED_URL = /^(?![ \t]*(?:\/\/|\/?\*)).*\bnew\s+URL\(\s*[^'"\s].*import\.meta\.url/m;

/** As a `require`, the file is left out with any unused code that names it, and may be chosen by a template. */
function asRequire(whole: string, quote: string, name: string, named: Inlining['named']): string {
  const path = `${name.startsWith('.') ? '' : './'}${name}`;
  const decoded = () => path.replace(/(%[0-9a-f]{2})+/gi, decodeURIComponent);
  const address =
    quote === '`' && name.includes('${')
      ? `require(\`${path}\`)`
      : (named?.(decoded()) ?? `require(${quote}${decoded()}${AS_URL}${quote})`);
  // The line breaks stay, so that errors have the right line.
  return `new URL(${address})${whole.replace(/[^\n]/g, '')}`;
}

interface Inlining {
  media: boolean;
  /** The code that gives a file's address, if the file is to stay out of the script. */
  named?(path: string): string | undefined;
}

/**
 * Puts the files that code names with `new URL('./name', import.meta.url)` into the script itself,
 * since a page on file:// or with an opaque origin may not fetch them.
 */
export function inlineFiles(patched: Map<string, string | Buffer>, { media, named }: Inlining): Plugin {
  const read = async (path: string) => patched.get(path) ?? (await readFile(path));
  return {
    name: 'files',
    setup(build) {
      // A file that a patch adds is not on the disk until the patch is installed.
      const added = [...patched.keys()].filter((path) => !existsSync(path));
      if (added.length > 0) {
        build.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
          const suffix = path.endsWith(AS_URL) ? AS_URL : '';
          const full = resolve(resolveDir, path.slice(0, path.length - suffix.length));
          const found = added.find((file) => file === full || file === `${full}.js`);
          return found ? { path: found, suffix } : undefined;
        });
      }
      build.onLoad({ filter: /./, namespace: 'file' }, async ({ path, suffix }) => {
        const isUnseen = !media && (MEDIA.test(path) || path.endsWith('.css'));
        if (isUnseen) return { contents: 'data:,', loader: 'text' };
        if (MEDIA.test(path) || suffix === AS_URL) return { contents: await read(path), loader: 'dataurl' };
        const loader = SCRIPT.exec(extname(path))?.[1] as Loader | undefined;
        if (!loader) return patched.has(path) ? { contents: await read(path), loader: 'default' } : undefined;

        const contents = `${await read(path)}`.replace(FILE_URL, (whole, quote, name) =>
          asRequire(whole, quote, name, (file) => named?.(resolve(dirname(path), file))),
        );
        const computed = media && COMPUTED_URL.exec(contents);
        if (!computed) return { contents, loader };
        const line = contents.slice(0, computed.index).split('\n').length;
        const text =
          "This file's name is worked out while the game runs, so the file is left out. Spell it out, as in new URL('./castle.png', import.meta.url).";
        return {
          contents,
          loader,
          warnings: [{ text, location: { file: path, line, lineText: computed[0] } }],
        };
      });
    },
  };
}
