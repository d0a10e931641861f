import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { kitFolders } from '@manyhands/scaffold';
import { bundle, NODE_ONLY, type Parts } from './part.ts';

/** Licences and links to the web would only be parsed, on every visit. */
const lean = (text: string) =>
  text
    .replaceAll('\r', '')
    .replace(/^\/\*![\s\S]*?\*\//, '')
    .replace(/^ *\/\*\* \[MDN Reference\].*\n|^ *\*\n *\* \[MDN Reference\].*\n/gm, '')
    .replace(/^ +/gm, '');

/** By path on the language service's disk: the language's own types, Node's that tests use, and the kit's. */
function declarations(): Record<string, string> {
  const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
  const libs = dirname(createRequire(import.meta.url).resolve('typescript'));
  const found: Record<string, string> = { '/lib/node.d.ts': read('build/node-types.txt') };
  for (const file of readdirSync(libs).sort())
    if (/^lib\.(es|dom|decorators|d\.ts$)/.test(file)) found[`/lib/${file}`] = lean(read(libs, file));
  for (const [name, folder] of kitFolders()) {
    const built = readdirSync(folder).includes('dist') ? readdirSync(join(folder, 'dist')).sort() : [];
    for (const file of [
      'package.json',
      ...built.filter((one) => one.endsWith('.d.ts')).map((one) => `dist/${one}`),
    ])
      found[`/node_modules/${name}/${file}`] = read(folder, file);
  }
  return found;
}

export const editorParts: Parts = {
  async language() {
    const { script } = await bundle('src/editor/service/worker/main.ts', {
      external: NODE_ONLY,
    });
    return `const DECLARATIONS = ${JSON.stringify(declarations())};${script}`;
  },
  format: async () => (await bundle('src/editor/format/worker.ts')).script,
};
