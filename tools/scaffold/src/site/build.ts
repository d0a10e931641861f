import { mkdir, realpath } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { writeTogetherSync } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import { readManifest } from '@manyhands/package-format/node';
import { BUILT_FROM, builtFrom } from '../edits/built-from.ts';
import { declareEdits, type Edits } from '../edits/edits.ts';
import type { Download } from '../edits/originals.ts';
import { phrase } from '../phrase.ts';
import { findCredits, type PackageCredit } from './credits.ts';
import { creditsPage } from './credits-page.tsx';
import { appPage } from './pages.tsx';
import { bundleScripts, findStart } from './scripts.ts';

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
export async function buildApp(path: string, download?: Download): Promise<BuiltApp> {
  const { name = 'Game', manyhands } = readManifest(resolve(path));
  if (manyhands?.kind !== 'app') throw new InputError(phrase('not-an-app', { name }));
  const source = await realpath(path);
  const start = findStart(source);
  const edits = await declareEdits(source, download);
  const { page, worker, patches } = await bundleScripts(source, start, false);
  const patched = new Set([...patches.packages.keys()].map((installed) => readManifest(installed).name));
  const credits = findCredits(source, page.inputs, patched);
  const inShell = 'config' in start;
  const files = {
    [BUILT_FROM]: builtFrom(source, [...page.inputs, ...(worker?.inputs ?? [])], patches, page.script),
    'app.js': page.script,
    'app.css': page.style,
    'credits.html': creditsPage(name, credits, inShell),
    'index.html': appPage(name, inShell),
  };

  const folder = join(resolve(path), 'dist');
  await mkdir(folder, { recursive: true });
  writeTogetherSync(Object.entries(files).map(([file, text]) => [join(folder, file), text]));
  const bytes = Object.values(files).reduce((total, text) => total + Buffer.byteLength(text), 0);
  return { folder, bytes, credits, warnings: page.warnings, ...edits };
}
