import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Contract } from '@manyhands/core';
import { InputError } from '@manyhands/languages';
import { appFiles } from '@manyhands/package-format';
import { type Patches, readPatches } from '../edits/patches.ts';
import { dependencyFolder, ownFolder } from '../kit/folders.ts';
import { phrase } from '../phrase.ts';
import { type Bundle, bundle } from './bundle.ts';
import { type OwnPage, PAGE, readOwnPage } from './own-page.ts';

/** Code that declares the `config` for the shell, or else the file of an app that draws its own page. */
export type Start = ({ config: string } | { main?: string; parts?: string }) & { hasPage?: boolean };

/** What the teacher has announced, for an app to be built by. */
export interface Played {
  contract: Contract;
  /** The contract that each three-function engine really keeps, by its package's name. It may be an earlier one. */
  engines?: Readonly<Record<string, Contract>>;
}

export interface Scripts {
  page: Bundle;
  worker?: Bundle;
  /** For an app with no shell, the script that lists the art of its `parts.js`. */
  artCredits?: Bundle;
  own?: OwnPage;
  patches: Patches;
}

export const quote = (text: string): string => JSON.stringify(text);

/** One of this package's own files for the browser. */
export const pageFile = (name: string): string => join(ownFolder, 'dist', 'page', name);

export function findStart(folder: string): Start {
  const find = (name: string) => appFiles(name).find((path) => existsSync(join(folder, path)));
  const [config, main, parts] = [find('config'), find('main'), find('parts')];
  const hasPage = existsSync(join(folder, PAGE));
  if (config) return { config: `import config from './${config}';`, hasPage };
  if (main || hasPage) return { main: main && `./${main}`, parts: parts && `./${parts}`, hasPage };
  throw new InputError(phrase('no-config', { folder }));
}

export const STYLES = [
  ...['heebo', 'vazirmatn'].map((font) =>
    join(dependencyFolder(`@fontsource-variable/${font}`, ownFolder), 'index.css'),
  ),
  '@manyhands/app-shell/style.css',
];

/** The worker's script travels inside the page's, since neither file:// nor an opaque origin may start one by URL. */
export async function bundleScripts(
  folder: string,
  start: Start,
  preview: boolean,
  played?: Played,
): Promise<Scripts> {
  const { contract, engines = {} } = played ?? {};
  const patches = readPatches(folder);
  const own = start.hasPage ? readOwnPage(folder, patches.pending) : undefined;
  const modules = own?.modules ?? [];
  const common = {
    folder,
    patched: new Map([...patches.pending, ...(own?.inline ?? [])]),
    preview,
    contract,
  };
  if (!('config' in start)) {
    const entry = [...modules, ...(start.main ? [start.main] : [])].map((path) => `import ${quote(path)};`);
    // A page of one's own is an interface over one engine.
    const [kept = contract] = Object.values(engines);
    const page = await bundle({ ...common, contract: kept, entry: entry.join('') });
    const { parts = '' } = start;
    const listing = `import { creditArt } from ${quote(pageFile('art-credits.js'))};
      import(${quote(parts)}).then((parts) => creditArt(parts.default?.art));`;
    const hasParts = page.inputs.includes(join(folder, parts));
    const artCredits = hasParts ? await bundle({ ...common, inWorker: true, entry: listing }) : undefined;
    return { page, artCredits, own, patches };
  }

  const worker = await bundle({
    ...common,
    inWorker: true,
    entry: `${preview ? `import ${quote(pageFile('report.js'))};` : ''}
      import { serveEngines } from '@manyhands/app-shell/worker';
      import { withKeptContracts } from ${quote(pageFile('engines.js'))};
      ${start.config}
      serveEngines(withKeptContracts(config, ${JSON.stringify(engines)}));`,
  });
  const page = await bundle({
    ...common,
    entry: `${STYLES.map((path) => `import ${quote(path)};`).join('')}
      import { startSite } from ${quote(pageFile('site.js'))};
      import { startApp } from '@manyhands/app-shell';
      ${start.config}
      if (startSite(startApp, config, ${quote(`${worker.script}//# sourceURL=worker.js`)})) {
        ${modules.map((path) => `await import(${quote(path)});`).join('')}
      }`,
  });
  return { page, worker, own, patches };
}
