import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@manyhands/languages';
import type { Manifest } from '../manifest.ts';
import { runBundler } from '../site/bundle.ts';
import { findStart, pageFile, quote, type Start } from '../site/scripts.ts';

const PLUGIN_KINDS = ['game', 'art', 'renderer', 'bot'];
const ENGINE_NAME = /\b(get_status|teach|add_event)\b/;

const KIT_APP = `
import { meadow, neon } from '@manyhands/assets';
import { classicTable, duel } from '@manyhands/game-duel';
import * as duelBots from '@manyhands/game-duel/bots';
import { duelPresenter } from '@manyhands/game-duel/presenter';
import { island } from '@manyhands/game-island';
import * as islandBots from '@manyhands/game-island/bots';
import { islandPresenter } from '@manyhands/game-island/presenter';
import { canvasRenderer } from '@manyhands/renderer-canvas';
import { ticTacToe, ticTacToeBot, ticTacToePresenter } from '@manyhands/tic-tac-toe';
const kit = {
  renderer: canvasRenderer,
  art: [meadow, neon],
  games: [
    { game: duel, presenter: duelPresenter, bots: { easy: duelBots.random, normal: duelBots.greedy, hard: duelBots.strong }, classic: { table: classicTable } },
    { game: island, presenter: islandPresenter, bots: { easy: islandBots.random, normal: islandBots.greedy, hard: islandBots.strong } },
    { game: ticTacToe, presenter: ticTacToePresenter, bots: { normal: ticTacToeBot } },
  ],
};`;

function targetsOf(exported: unknown): string[] {
  if (typeof exported === 'string') return [exported];
  const entries = Object.entries(exported ?? {});
  if (entries.some(([key]) => key.startsWith('.'))) return entries.flatMap(([, target]) => targetsOf(target));
  return targetsOf(entries.find(([key]) => ['browser', 'import', 'default', '0'].includes(key))?.[1] ?? '');
}

/** The scripts that a package exports. A built one gives way to its source, which is what is being edited. */
function entriesOf(folder: string, { exports, main }: Manifest): string[] {
  return targetsOf(exports ?? main ?? 'index.js')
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

/** An app starts as itself, and a plugin in the shell with the kit's parts for the rest. */
export async function previewStart(folder: string, manifest: Manifest): Promise<Start> {
  const { name = 'Preview', manyhands: { kind = '' } = {} } = manifest;
  if (kind === 'app') return findStart(folder);
  if (!PLUGIN_KINDS.includes(kind))
    throw new InputError(
      `package.json needs "manyhands": { "kind": "…" }, with one of: tutorial, ${PLUGIN_KINDS.join(', ')}, app.`,
    );
  const entries = entriesOf(folder, manifest);
  const [first] = entries;
  if (!first) throw new InputError('package.json names no script. Add "exports": "./index.js".');

  const lazy = kind === 'game' && (await isEngine(folder, first));
  const eager = lazy ? [] : entries;
  const config = `import { previewConfig } from ${quote(pageFile('parts.js'))};
    ${eager.map((entry, index) => `import * as entry${index} from ${quote(entry)};`).join('\n')}
    ${KIT_APP}
    const config = previewConfig(kit, {
      name: ${quote(`${name}`)},
      kind: ${quote(kind)},
      modules: [${eager.map((_, index) => `entry${index}`)}],
      ${lazy ? `engine: () => import(${quote(first)}),` : ''}
    });`;
  return { config };
}
