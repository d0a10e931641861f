import { defineConfig } from 'tsup';

const code = { index: 'src/index.ts', client: 'src/client/index.ts' };

export default defineConfig({
  entry: { ...code, 'load/main': 'load/main.ts', 'load/server': 'load/server.ts' },
  dts: { entry: code },
  // The load test's game. The load test is not published.
  external: [/^@manyhands\/game-island/],
  format: 'esm',
  clean: true,
});
