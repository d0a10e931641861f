import { defineConfig } from 'tsup';

export default defineConfig([
  {
    entry: ['src/index.ts', 'src/bundle.ts', 'src/worker.ts'],
    format: 'esm',
    target: 'node20',
    dts: { entry: ['src/index.ts', 'src/bundle.ts'] },
    clean: ['!probes/**'],
  },
  // The probes run inside the sandbox, so each is one file with no imports.
  {
    entry: ['src/probes/engine.ts', 'src/probes/plugins.ts', 'src/probes/renderer.ts'],
    outDir: 'dist/probes',
    format: 'esm',
    platform: 'browser',
    splitting: false,
    noExternal: [/./],
    minifyWhitespace: true,
  },
]);
