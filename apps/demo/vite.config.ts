import { readdirSync } from 'node:fs';
import { defineConfig } from 'vite';
import { sampleReports } from './sample-reports.ts';

const { HOST = '127.0.0.1', PORT = '4173' } = process.env;

const EVERY_PAGE = /[\\/](preact|packages[\\/]core|base[\\/]languages)[\\/]|preload-helper|class-api/;

export default defineConfig({
  base: './',
  plugins: [sampleReports()],
  worker: {
    // Only a module worker loads an engine when asked, after its time has been taken over.
    format: 'es',
    // With core apart, what is loaded later never imports the worker's own file, which must run only once.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'core', test: /packages[\\/]core/ }] } } },
  },
  build: {
    // The last browsers for Windows 7.
    target: ['chrome109', 'firefox115', 'safari16'],
    // Of those only Safari 16 does not preload modules, and it still loads them.
    modulePreload: { polyfill: false },
    // Inlined, the art of every pack would be downloaded before the first duel.
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: readdirSync(import.meta.dirname).filter((name) => name.endsWith('.html')),
      output: {
        // Every page needs these, and one file compresses better than seven.
        codeSplitting: { groups: [{ name: 'kit', test: EVERY_PAGE }] },
        // The script lists every file of art, and hashes do not compress.
        assetFileNames: ({ originalFileNames: [path = ''] }) => {
          const pack = /assets[\\/]dist[\\/](\w+)[\\/]/.exec(path)?.[1];
          return pack ? `assets/${pack}/[name][extname]` : 'assets/[name]-[hash][extname]';
        },
      },
    },
  },
  preview: { host: HOST, port: Number(PORT) },
});
