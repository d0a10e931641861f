import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf } from './kit.ts';
import { bundle, NODE_ONLY } from './part.ts';

/** The compiler and the language's own types, by their paths on the worker's disk. */
export async function typeScriptFiles(): Promise<Map<string, Uint8Array>> {
  const folder = join(folderOf('typescript'), 'lib');
  const { script } = await bundle(join(folder, 'typescript.js'), {
    globalName: 'TYPESCRIPT',
    external: NODE_ONLY,
  });
  const files = new Map([['/typescript/typescript.js', Buffer.from(script)]]);
  for (const name of readdirSync(folder).sort()) {
    if (!/^lib\.(.+\.)?d\.ts$/.test(name)) continue;
    // Their comments are two thirds of them, and only an editor shows those.
    const text = readFileSync(join(folder, name), 'utf8').replace(/^\s*\/\*[*!][\s\S]*?\*\//gm, '');
    files.set(`/typescript/${name}`, Buffer.from(text));
  }
  return files;
}
