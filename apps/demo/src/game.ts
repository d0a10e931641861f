// Plays the packed game at `?from=`, or shows its replay at `&src=`. The game's code runs only in the sandbox.
import '@fontsource-variable/heebo/index.css';
import '@fontsource-variable/vazirmatn/index.css';
import '@manyhands/app-shell/style.css';
import { startApp } from '@manyhands/app-shell';
import { meadow, neon } from '@manyhands/assets';
import { type ArtPack, createTranslator } from '@manyhands/core';
import { artFor, fetchGame, openGame } from '@manyhands/packed-games';
import { chosenLanguage, showLanguage } from '@manyhands/page-kit';
import { canvasRenderer } from '@manyhands/renderer-canvas';
import { api } from './class-api.ts';
import { messages } from './messages/index.ts';

const query = new URLSearchParams(location.search);
const from = new URL(query.get('from') ?? '', location.href).href;
let close = () => {};

function explain(key: string, detail: string) {
  close();
  showLanguage(chosenLanguage());
  const line = (tag: string, textContent: string) =>
    Object.assign(document.createElement(tag), { textContent });
  const alert = Object.assign(line('div', ''), { className: 'manyhands-mismatch', role: 'alert' });
  alert.append(
    line('p', createTranslator(chosenLanguage(), messages)({ key })),
    Object.assign(line('p', detail), { dir: 'ltr' }),
  );
  document.body.replaceChildren(alert);
}

async function classArt(game: string): Promise<ArtPack[]> {
  const response =
    api && (await fetch(new URL(`art/${encodeURIComponent(game)}`, api)).catch(() => undefined));
  return response?.ok ? response.json() : [];
}

async function start() {
  const packed = await fetchGame(from);
  const { artId, key } = packed.about;
  const [game, theirs] = await Promise.all([
    openGame(packed, {
      onFault: ({ isFatal, during, message }) =>
        (isFatal || during === 'scene') && setTimeout(explain, 0, 'stopped', message),
    }),
    classArt(artId),
  ]);
  close = startApp(
    {
      // It names the saved games too, so it can never be the demo's.
      name: key.startsWith('@') ? key : `@${key}`,
      renderer: canvasRenderer,
      games: [game],
      art: [...game.art, ...theirs, ...artFor(artId, [meadow, neon])],
      messages,
      links: api
        ? [
            { href: `together.html?${new URLSearchParams({ game: key })}`, label: 'together' },
            { href: '../', label: 'class' },
          ]
        : [],
    },
    {
      api,
      replay: query.get('src') ?? undefined,
      worker() {
        const worker = new Worker(new URL('./game-worker.ts', import.meta.url), { type: 'module' });
        worker.postMessage(packed);
        return worker;
      },
    },
  );
}

start().catch((error) => explain('no game', `${error.message}`));
