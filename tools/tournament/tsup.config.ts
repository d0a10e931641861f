import { defineConfig } from 'tsup';

export default defineConfig([
  {
    entry: ['src/index.ts', 'src/worker.ts'],
    format: 'esm',
    target: 'node20',
    dts: { entry: 'src/index.ts' },
    clean: ['!guest/**'],
  },
  // It runs inside the sandbox, so it is one file with no imports.
  {
    entry: ['src/guest.ts'],
    outDir: 'dist/guest',
    format: 'esm',
    platform: 'neutral',
    splitting: false,
    noExternal: [/./],
  },
]);
