// A job of the tools' worker. It bundles a package as `manyhands dev` does, but leaves out the kit and the art, which the
// frame gets apart. One script serves both the page and its workers.
import { existsSync } from 'node:fs';
import { InputError } from '@manyhands/languages';
import { isKind, type Manifest } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import { previewPieces } from '@manyhands/scaffold';
import { textOf } from '../../files.ts';
import { entryAt } from '../../tools/disk.ts';
import { PROJECT } from '../../tools/mirror.ts';
import { type Game, type Kit, type Made, RUN } from '../protocol.ts';
import { guard } from './guards.ts';
import { kitInFrame } from './kit.ts';
import { dataAddress, mediaTypeOf } from './named.ts';
import { faultsOf, problemOfText, warningsOf } from './problems.ts';
import { makeTutorial } from './tutorial.ts';

const { appPage, inlineFiles, previewStart, readOwnPage, runBundler } = previewPieces;
const quote = JSON.stringify;
const SCRIPT = /(<script\b([^>]*)>)(.*?)(?=<\/script)/gis;

const textAt = (path: string) => textOf(entryAt(`${PROJECT}/${path}`)?.bytes);

/** Guards the scripts of an app's own page that are not modules, and so are not bundled. */
function guardPlainScripts({ html, files }: Game, { spots, origins }: Made): string {
  function guarded(code: string, file: string, line = 1): string {
    const name = `plain-${Object.keys(origins).length}.js`;
    try {
      const { script, shifts } = guard(name, code, spots);
      origins[name] = { shifts, place: { file, line } };
      return script;
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } };
      throw new InputError(message.replace(/ \(\d+:\d+\)$/, ''), { file, line: line + (loc?.line ?? 1) - 1 });
    }
  }
  for (const [path, content] of Object.entries(files)) {
    if (/\.(css|html?)$/i.test(path) || typeof content === 'string') continue;
    const file = existsSync(`${PROJECT}/${path}`)
      ? path
      : path.replace(/^own-/, '').replace(/(?<=^|\/)packages\//g, 'node_modules/');
    // A copy, since a view would take all of its buffer to the page.
    files[path] = /\.c?js$/i.test(path) ? guarded(textOf(content), file) : new Uint8Array(content);
  }
  const written = textAt('index.html');
  return html.replace(SCRIPT, (whole, tag, attributes, code) => {
    if (!code.trim() || /\btype\s*=\s*(?!["']?(text|application)\/javascript)/i.test(attributes))
      return whole;
    return tag + guarded(code, 'index.html', written.slice(0, written.indexOf(code)).split('\n').length);
  });
}

async function makeGame(manifest: Manifest, exported: Kit['exported'], made: Made): Promise<Game> {
  const start = await previewStart(PROJECT, manifest);
  const own = start.hasPage ? readOwnPage(PROJECT, new Map()) : undefined;
  const modules = own?.modules ?? [];
  const hasShell = 'config' in start;
  const contents = hasShell
    ? `${start.config}\nif (${RUN}.start(config)) { ${modules.map((path) => `await import(${quote(path)});`).join('')} }`
    : [...modules, ...(start.main ? [start.main] : [])].map((path) => `import ${quote(path)};`).join('');

  const named: Game['named'] = {};
  function name(path: string) {
    const bytes = mediaTypeOf(path) && entryAt(path)?.bytes;
    if (!bytes) return undefined;
    named[path] = dataAddress(path, bytes);
    return `${RUN}.file(${quote(path)})`;
  }
  const { outputFiles, warnings } = await runBundler(PROJECT, {
    stdin: { contents, resolveDir: PROJECT, sourcefile: '(the app)' },
    banner: { js: '(async () => {"use strict";' },
    footer: { js: '})();' },
    define: { 'import.meta.url': '"https://site.invalid/"', 'import.meta': '{}' },
    target: ['chrome109', 'firefox115', 'safari16'],
    sourcemap: 'external',
    sourcesContent: false,
    plugins: [kitInFrame(exported), inlineFiles(new Map(own?.inline), { media: true, named: name })],
  });
  const output = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  const { script, shifts } = guard('app.js', output('.js'), made.spots);
  made.origins['app.js'] = { shifts, map: output('.js.map') };
  made.warnings.push(...warningsOf(warnings), ...(own?.warnings ?? []).map(problemOfText));

  const html = appPage(manifest.name ?? 'Preview', hasShell, own?.html, '');
  const game = {
    html,
    script,
    style: output('.css'),
    hasShell,
    named,
    files: Object.fromEntries(own?.files ?? []),
  };
  return { ...game, html: guardPlainScripts(game, made) };
}

export async function preview({ exported }: Pick<Kit, 'exported'>): Promise<Made> {
  const made: Made = { faults: [], warnings: [], origins: {}, spots: [] };
  try {
    const manifest = readManifest(PROJECT);
    const kind = manifest.manyhands?.kind;
    if (kind === 'tutorial') return { ...made, ...(await makeTutorial()) };
    if (kind && !isKind(kind) && !existsSync(`${PROJECT}/preview.js`)) return { ...made, isPageless: true };
    return { ...made, game: await makeGame(manifest, exported, made) };
  } catch (error) {
    return { ...made, faults: faultsOf(error) };
  }
}
