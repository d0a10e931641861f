import { mkdir, realpath } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { writeTogetherSync } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import { readManifest } from '@manyhands/package-format/node';
import { BUILT_FROM, builtFrom } from '../edits/built-from.ts';
import { declareEdits, type Edits } from '../edits/edits.ts';
import type { Download } from '../edits/originals.ts';
import { phrase } from '../phrase.ts';
import type { PackageCredit } from './credits.ts';
import { bundleScripts, findStart, type Played } from './scripts.ts';
import { siteOf } from './site.ts';

export interface BuiltApp extends Edits {
  /** The `dist` folder. */
  folder: string;
  bytes: number;
  credits: PackageCredit[];
  warnings: string[];
}

/**
 * Writes an app's `dist` folder, which plays from any web server, from file:// and in a sandboxed frame.
 * An edit of a classmate's package in node_modules becomes a file in `patches` first.
 */
export async function buildApp(path: string, download?: Download, played?: Played): Promise<BuiltApp> {
  const { name = 'Game', manyhands } = readManifest(resolve(path));
  if (manyhands?.kind !== 'app') throw new InputError(phrase('not-an-app', { name }));
  const source = await realpath(path);
  const start = findStart(source);
  const edits = await declareEdits(source, download);
  const scripts = await bundleScripts(source, start, false, played);
  const { inputs, credits, warnings, ...site } = siteOf(source, scripts);
  const files = {
    [BUILT_FROM]: builtFrom(source, inputs, scripts.patches, scripts.page.script),
    ...site.files,
  };

  const folder = join(resolve(path), 'dist');
  for (const file of Object.keys(files)) await mkdir(dirname(join(folder, file)), { recursive: true });
  writeTogetherSync(Object.entries(files).map(([file, text]) => [join(folder, file), text]));
  const bytes = Object.values(files).reduce((total, text) => total + Buffer.byteLength(text), 0);
  return { folder, bytes, credits, warnings, ...edits };
}
