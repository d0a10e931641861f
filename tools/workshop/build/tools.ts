import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { archiveOf } from '../src/tools/archive.ts';
import { AS_NODE } from './as-node.ts';
import { folderOf, kitFiles } from './kit.ts';
import { bundle, type Parts } from './part.ts';
import { typeScriptFiles } from './typescript.ts';

export const toolsParts: Parts = {
  tools: async () => (await bundle('src/tools/worker.ts', AS_NODE)).script,
  'tools-kit': async () => Buffer.concat(archiveOf(kitFiles())),
  'tools-typescript': async () => Buffer.concat(archiveOf(await typeScriptFiles())),
  'tools-bundler': () => readFile(join(folderOf('esbuild-wasm'), 'esbuild.wasm')),
};
