import '@fontsource-variable/heebo/index.css';
import '@fontsource-variable/vazirmatn/index.css';
import { startApp } from '@manyhands/app-shell';
import '@manyhands/app-shell/style.css';
import { meadow, neon } from '@manyhands/assets';
import { withPresenter } from '@manyhands/core';
import { canvasRenderer } from '@manyhands/renderer-canvas';
import { games } from './games.ts';

startApp(
  {
    name: 'Manyhands',
    games: await Promise.all(games.map((game) => withPresenter(game))),
    renderer: canvasRenderer,
    art: [meadow, neon],
  },
  {
    worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    replay: new URLSearchParams(location.search).get('src') ?? undefined,
  },
);
