import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@manyhands/languages';
import {
  entriesOf,
  gameEntriesOf,
  isKind,
  isKit,
  KIND_NAMES,
  KINDS,
  listedBy,
  type Manifest,
  type Provided,
  targetOf,
} from '@manyhands/package-format';
import { findInstalled, readManifest } from '@manyhands/package-format/node';
import { phrase } from '../phrase.ts';
import { runBundler } from '../site/bundle.ts';
import { findStart, pageFile, quote, type Start } from '../site/scripts.ts';

const ENGINE_NAME = /\b(get_status|teach|add_event)\b/;

const KIT_APP = `
import { meadow, neon } from '@manyhands/assets';
import { withPresenter } from '@manyhands/core';
import { loadAllBuiltIn } from '@manyhands/games';
import { canvasRenderer } from '@manyhands/renderer-canvas';
const games = await Promise.all((await loadAllBuiltIn()).map((game) => withPresenter(game)));
const kit = { renderer: canvasRenderer, art: [meadow, neon], games };`;

/** The scripts that a package exports. A built one gives way to its source, which is what is being edited. */
function scriptsOf(folder: string, manifest: Manifest): string[] {
  return entriesOf(manifest)
    .flatMap((entry) => targetOf(manifest, entry) ?? [])
    .filter((target) => /^[^*]+\.[cm]?[jt]sx?$/.test(target))
    .map((target) => {
      const path = target.replace(/^\.\//, '');
      const source = path.replace(/^dist\/(.+)\.m?js$/, 'src/$1');
      return `./${[`${source}.ts`, `${source}.js`].find((file) => existsSync(join(folder, file))) ?? path}`;
    });
}

/** An engine may start its timers as it loads, so it must be known for one without running it. */
async function isEngine(folder: string, entry: string): Promise<boolean> {
  const { metafile, outputFiles } = await runBundler(folder, {
    entryPoints: [entry],
    packages: 'external',
    minify: true,
    external: ['*.css', '*.svg', '*.png'],
  });
  const exported = Object.values(metafile.outputs).flatMap(({ exports }) => exports);
  return ENGINE_NAME.test(exported.includes('default') ? `${outputFiles[0]?.text}` : exported.join());
}

/** The entries of the classmates' games that a package lists, for its bots or its art to be shown in. */
function listedGames(folder: string, own: Manifest): string[] {
  return [...new Set(listedBy(own))].flatMap((name) => {
    const installed = !isKit(name) && findInstalled(name, folder);
    const manifest = installed ? readManifest(installed) : undefined;
    return manifest?.manyhands?.kind === 'game'
      ? gameEntriesOf(manifest).map((entry) => name + entry.slice(1))
      : [];
  });
}

/** An installed package to try in a plugin's preview. The workshop names it in a copy of the manifest, as `manyhands.guest`. */
interface Guest {
  name: string;
  provides: readonly Provided[];
}

/** Code that makes `config` from the plugin's `own`. */
function withGuest({ name, provides }: Guest): string {
  const engine = provides.find(({ role }) => role === 'engine');
  const entries = engine ? [] : [...new Set(provides.map(({ entry }) => name + entry.slice(1)))];
  const isGame = provides.some(({ role }) => role === 'game' || role === 'presenter');
  return `import { withGuest } from ${quote(pageFile('parts.js'))};
    ${entries.map((entry, index) => `import * as guest${index} from ${quote(entry)};`).join('\n')}
    const config = withGuest(kit, own, {
      name: ${quote(name)},
      role: ${quote(isGame ? 'presenter' : `${provides[0]?.role}`)},
      modules: [${entries.map((_, index) => `guest${index}`)}],
      ${engine ? `engine: () => import(${quote(name + engine.entry.slice(1))}),` : ''}
    });`;
}

/** An app starts as itself, and a plugin in the shell with the kit's parts for the rest. */
export async function previewStart(folder: string, manifest: Manifest): Promise<Start> {
  const { name = 'Preview', manyhands: { kind = '' } = {} } = manifest;
  if (kind === 'app') return findStart(folder);
  // The kit cannot show a kind of the teacher's own, but its starter may have a page for that.
  if (!isKind(kind) && existsSync(join(folder, 'preview.js'))) return { main: './preview.js' };
  if (!isKind(kind)) throw new InputError(phrase('no-kind', { kinds: KIND_NAMES.join(', ') }));
  const entries = scriptsOf(folder, manifest);
  const [first] = entries;
  if (!first) throw new InputError(phrase('no-script'));

  const { roles } = KINDS[kind];
  const lazy = roles.includes('engine') && (await isEngine(folder, first));
  const eager = lazy ? [] : entries;
  const { guest } = manifest.manyhands as { guest?: Guest };
  const isGuestsEngine = (entry: string) =>
    guest?.provides.some(({ role }) => role === 'engine') && `${entry}/`.startsWith(`${guest.name}/`);
  const listed = roles.includes('bot') || roles.includes('art') ? listedGames(folder, manifest) : [];
  const others = listed.filter((entry) => !isGuestsEngine(entry));
  // A bot or a pack is shown in a game that it lists already.
  const isListed = guest?.provides.some(({ role }) => role === 'game') && others.includes(guest.name);
  const config = `import { previewConfig, withGames } from ${quote(pageFile('parts.js'))};
    ${eager.map((entry, index) => `import * as entry${index} from ${quote(entry)};`).join('\n')}
    ${others.map((entry, index) => `import * as other${index} from ${quote(entry)};`).join('\n')}
    ${KIT_APP}
    const own = previewConfig(await withGames(kit, [${others.map((_, index) => `other${index}`)}]), {
      name: ${quote(`${name}`)},
      role: ${quote(`${roles.at(-1)}`)},
      modules: [${eager.map((_, index) => `entry${index}`)}],
      ${lazy ? `engine: () => import(${quote(first)}),` : ''}
    });
    ${guest && !isListed ? withGuest(guest) : 'const config = own;'}`;
  return { config };
}
