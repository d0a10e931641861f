import { readManifest } from '@manyhands/package-format/node';
import { findCredits, type PackageCredit } from './credits.ts';
import { creditsPage } from './credits-page.tsx';
import { appPage } from './pages.tsx';
import type { Scripts } from './scripts.ts';

export interface Site {
  /** By their paths in `dist`. */
  files: Record<string, string | Buffer>;
  /** The files that it was made of. */
  inputs: string[];
  credits: PackageCredit[];
  warnings: string[];
}

/** All the files of an app's site. `first` is HTML to put before the page's own scripts. */
export function siteOf(
  folder: string,
  { page, worker, artCredits, own, patches }: Scripts,
  first = '',
): Site {
  const { name = 'Game' } = readManifest(folder);
  const patched = new Set([...patches.packages.keys()].map((installed) => readManifest(installed).name));
  const inputs = [...page.inputs, ...(own?.inputs ?? [])];
  const credits = findCredits(folder, inputs, patched);
  const files = {
    ...Object.fromEntries(own?.files ?? []),
    ...(artCredits && { 'credits.js': artCredits.script }),
    'app.js': page.script,
    'app.css': page.style,
    'credits.html': creditsPage(name, credits, worker ? 'app.js' : artCredits && 'credits.js'),
    'index.html': appPage(name, !!worker, own?.html, first),
  };
  const warnings = [...page.warnings, ...(own?.warnings ?? [])];
  return { files, inputs: [...inputs, ...(worker?.inputs ?? [])], credits, warnings };
}
