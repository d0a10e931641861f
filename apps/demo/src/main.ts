import '@fontsource-variable/heebo/index.css';
import '@fontsource-variable/vazirmatn/index.css';
import '@manyhands/app-shell/style.css';
import { startApp } from '@manyhands/app-shell';
import config from './config.ts';

const links = [
  { href: 'together.html', label: 'together' },
  { href: 'learn.html', label: 'learn' },
  { href: 'studio.html', label: 'studio' },
  // A class server has these pages under /kit/, and its gallery above them.
  { href: location.pathname.startsWith('/kit/') ? '../' : 'class.html', label: 'class' },
];

// An empty address asks for a file.
const usualReplay = /\/replay(\.html)?$/.test(location.pathname) ? '' : undefined;

startApp(
  { ...config, links },
  {
    worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    replay: new URLSearchParams(location.search).get('src') ?? usualReplay,
  },
);
