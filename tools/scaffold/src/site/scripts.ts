import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@manyhands/languages';
import { appFiles } from '@manyhands/package-format';
import { type Patches, readPatches } from '../edits/patches.ts';
import { dependencyFolder, ownFolder } from '../kit/folders.ts';
import { phrase } from '../phrase.ts';
import { type Bundle, bundle } from './bundle.ts';

/** Code that declares the `config` for the shell, or else the file of an app that draws its own page. */
export type Start = { config: string } | { main: string };

export interface Scripts {
  page: Bundle;
  worker?: Bundle;
  patches: Patches;
}

export const quote = (text: string): string => JSON.stringify(text);

/** One of this package's own files for the browser. */
export const pageFile = (name: string): string => join(ownFolder, 'dist', 'page', name);

export function findStart(folder: string): Start {
  const find = (name: string) => appFiles(name).find((path) => existsSync(join(folder, path)));
  const [config, main] = [find('config'), find('main')];
  if (config) return { config: `import config from './${config}';` };
  if (main) return { main: `./${main}` };
  throw new InputError(phrase('no-config', { folder }));
}

const STYLES = [
  ...['heebo', 'vazirmatn'].map((font) =>
    join(dependencyFolder(`@fontsource-variable/${font}`, ownFolder), 'index.css'),
  ),
  '@manyhands/app-shell/style.css',
];

/** The worker's script travels inside the page's, since neither file:// nor an opaque origin may start one by URL. */
export async function bundleScripts(folder: string, start: Start, preview: boolean): Promise<Scripts> {
  const patches = readPatches(folder);
  const common = { folder, patched: patches.pending, preview };
  if ('main' in start)
    return { page: await bundle({ ...common, entry: `import ${quote(start.main)};` }), patches };

  const worker = await bundle({
    ...common,
    inWorker: true,
    entry: `${preview ? `import ${quote(pageFile('report.js'))};` : ''}
      import { serveEngines } from '@manyhands/app-shell/worker';
      ${start.config}
      serveEngines(config);`,
  });
  const page = await bundle({
    ...common,
    entry: `${STYLES.map((path) => `import ${quote(path)};`).join('')}
      import { startSite } from ${quote(pageFile('site.js'))};
      import { startApp } from '@manyhands/app-shell';
      ${start.config}
      startSite(startApp, config, ${quote(`${worker.script}//# sourceURL=worker.js`)});`,
  });
  return { page, worker, patches };
}
