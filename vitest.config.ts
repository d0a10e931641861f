import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const exclude = ['**/node_modules/**', '**/dist/**'];
const browser = '**/test/**/*.browser.test.ts';
const shared = '**/test/**/*.shared.test.ts';
const install = 'tests/test/install*.test.ts';
const packages = 'tests/test/packages*.test.ts';

// Time limits only catch hangs, so they leave room for an old laptop.
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };
// Built packages run as they are. Vite would rewrite them again for every test file.
const server = { deps: { external: [/\/dist\//] } };

export default defineConfig({
  test: {
    // The extra worker uses a core while another test waits. Each may have a Chromium, hence the cap.
    maxWorkers: Math.min(availableParallelism() + 1, 4),
    projects: [
      {
        test: {
          name: 'unit',
          include: ['**/test/**/*.test.ts'],
          exclude: [...exclude, browser, shared, install, packages],
          server,
          ...limits,
        },
      },
      {
        test: {
          name: 'browser',
          tags: [{ name: 'main-path', description: '"npm run test:firefox" runs these in Firefox too.' }],
          include: [browser],
          exclude,
          isolate: false,
          setupFiles: 'testing/src/fresh-modules.ts',
          globalSetup: 'testing/src/browser-notice.ts',
          expect: { poll: { timeout: 15_000 } },
          server,
          ...limits,
        },
      },
      {
        test: {
          name: 'shared',
          include: [shared],
          exclude,
          expect: { poll: { timeout: 15_000 } },
          ...limits,
        },
      },
      {
        // These download and build the whole kit, outside the checkout.
        test: { name: 'install', include: [install], exclude, testTimeout: 300_000, hookTimeout: 1_800_000 },
      },
      {
        test: { name: 'packages', include: [packages], exclude, testTimeout: 300_000, hookTimeout: 300_000 },
      },
    ],
  },
});
