import { mkdir, realpath } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { writeTogetherSync } from '@manyhands/files';
import { InputError } from '../errors.ts';
import { readManifest } from '../manifest.ts';
import { CREDITS_LINK, creditsPage, findCredits, type PackageCredit } from './credits.ts';
import { htmlPage } from './html.ts';
import { bundleScripts, findStart } from './scripts.ts';

export interface BuiltApp {
  /** The `dist` folder. */
  folder: string;
  bytes: number;
  credits: PackageCredit[];
  warnings: string[];
}

export const APP_HEAD = '<link rel="stylesheet" href="app.css">\n<script defer src="app.js"></script>';

/** Writes an app's `dist` folder, which plays from any web server, from file:// and in a sandboxed frame. */
export async function buildApp(path: string): Promise<BuiltApp> {
  const { name = 'Game', manyhands } = readManifest(resolve(path));
  if (manyhands?.kind !== 'app')
    throw new InputError(
      `Only an app is built into a page, and "manyhands.kind" in the package.json of ${name} is not "app". See it with "manyhands dev", or put it in an app with "manyhands compose".`,
    );
  const source = await realpath(path);
  const start = findStart(source);
  const { page, patched } = await bundleScripts(source, start, false);
  const credits = findCredits(source, page.inputs, patched);
  const inShell = 'config' in start;
  const files = {
    'app.js': page.script,
    'app.css': page.style,
    'credits.html': creditsPage(name, credits, inShell),
    'index.html': htmlPage(
      name,
      APP_HEAD,
      inShell ? '<div id="app" data-credits="credits.html"></div>' : CREDITS_LINK,
    ),
  };

  const folder = join(resolve(path), 'dist');
  await mkdir(folder, { recursive: true });
  writeTogetherSync(Object.entries(files).map(([file, text]) => [join(folder, file), text]));
  const bytes = Object.values(files).reduce((total, text) => total + Buffer.byteLength(text), 0);
  return { folder, bytes, credits, warnings: page.warnings };
}
