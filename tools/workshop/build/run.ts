// What a preview's frame runs, apart from the project. It is bundled here, once, so that a change bundles only the project.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { entriesOf } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import { kitFolders, previewPieces } from '@manyhands/scaffold';
import { build } from 'esbuild';
import { dataAddress } from '../src/run/make/named.ts';
import { type Kit, PARTS_MODULE, RUN } from '../src/run/protocol.ts';
import { bundle, type Parts } from './part.ts';

const { inlineFiles, kitFallback, pageFile, styles } = previewPieces;
const quote = JSON.stringify;

/** No game's page needs these. One that imports them all the same has them bundled with its own code. */
const RARE = /terminal|tutorials|package-format|page-kit|\.(css|json)$|\*/;

/** The files that the code names stay out of its script, so that a worker need not load them. */
async function kitOf(contents: string): Promise<Omit<Kit, 'exported'>> {
  const named: Kit['named'] = {};
  function name(path: string) {
    const key = `/${Object.keys(named).length}`;
    named[key] = dataAddress(path, readFileSync(path));
    return `${RUN}.file(${quote(key)})`;
  }
  const { script, style } = await bundle('', {
    entryPoints: undefined,
    stdin: { contents, resolveDir: resolve('build') },
    plugins: [kitFallback, inlineFiles(new Map(), { media: true, named: name })],
  });
  // To read megabytes of addresses, only to give them back, would slow every run.
  const direct = script.replace(new RegExp(`new URL\\((${RUN}\\.file\\("/\\d+"\\))\\)\\.href`, 'g'), '($1)');
  const [agent, worker] = await Promise.all(
    ['agent', 'worker'].map((file) => bundle(`src/run/frame/${file}.ts`)),
  );
  return {
    script: `${direct}//# sourceURL=kit.js`,
    style,
    named,
    agent: `${agent?.script}`,
    worker: `${worker?.script}`,
  };
}

async function exportsOf(modules: Record<string, string>): Promise<Kit['exported']> {
  const names = Object.keys(modules);
  const { metafile } = await build({
    entryPoints: Object.values(modules).map((path, at) => ({ in: path, out: `${at}` })),
    outdir: 'kit',
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
    logLevel: 'error',
    plugins: [kitFallback],
  });
  return Object.fromEntries(names.map((name, at) => [name, metafile.outputs[`kit/${at}.js`]?.exports ?? []]));
}

async function games(): Promise<Kit> {
  const entries = [...kitFolders()]
    .flatMap(([name, folder]) => entriesOf(readManifest(folder)).map((entry) => name + entry.slice(1)))
    .filter((entry) => !RARE.test(entry));
  const modules = {
    ...Object.fromEntries(entries.map((entry) => [entry, entry])),
    [PARTS_MODULE]: pageFile('parts.js'),
  };
  const kit = await kitOf(`
    ${styles.map((path) => `import ${quote(path)};`).join('')}
    const run = ${RUN};
    run.kit = { ${Object.entries(modules).map(([name, path]) => `${quote(name)}: () => require(${quote(path)})`)} };
    const serve = (config) => require('@manyhands/app-shell/worker').serveEngines(
      require(${quote(pageFile('engines.js'))}).withKeptContracts(config, run.engines));
    const show = (config) => require(${quote(pageFile('site.js'))}).startSite(
      require('@manyhands/app-shell').startApp, config, run.workerScript());
    run.start = typeof document === 'undefined' ? serve : show;
    // A frame has time for this while it waits for its game.
    if (run.start === show) for (const load of Object.values(run.kit)) load();`);
  return { ...kit, exported: await exportsOf(modules) };
}

async function lessons(): Promise<Kit> {
  const kit = await kitOf(`${styles
    .filter((path) => path.includes('fontsource'))
    .map((path) => `import ${quote(path)};`)
    .join('')}
    require('../src/run/lessons/page.ts');`);
  const worker = await bundle('src/run/lessons/worker.ts', { plugins: [kitFallback] });
  return { ...kit, worker: worker.script, exported: {} };
}

export const runParts: Parts = {
  'run-games': async () => quote(await games()),
  'run-lessons': async () => quote(await lessons()),
};
