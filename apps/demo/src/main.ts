import '@fontsource-variable/heebo/index.css';
import '@fontsource-variable/vazirmatn/index.css';
import '@manyhands/app-shell/style.css';
import { startApp } from '@manyhands/app-shell';
import { api } from './class-api.ts';
import config from './config.ts';

const links = [
  { href: 'together.html', label: 'together' },
  { href: 'learn.html', label: 'learn' },
  { href: 'studio.html', label: 'studio' },
  // A class server has its gallery above these pages.
  { href: api ? '../' : 'class.html', label: 'class' },
];

// An empty address asks for a file.
const usualReplay = /\/replay(\.html)?$/.test(location.pathname) ? '' : undefined;

const games = api ? await (await import('./class-contract.ts')).gamesOfClass(config, api) : config.games;

startApp(
  { ...config, games, links },
  {
    api,
    // A sample class puts a bar of its own above this.
    element: document.getElementById('games') ?? undefined,
    worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    replay: new URLSearchParams(location.search).get('src') ?? usualReplay,
  },
);
