import { buildSync } from 'esbuild';
import { defineConfig } from 'tsup';

// A page cannot read the probe's file, so it travels as text too.
const { outputFiles } = buildSync({
  entryPoints: ['src/probes/engine.ts'],
  bundle: true,
  format: 'esm',
  minifyWhitespace: true,
  write: false,
});

export default defineConfig([
  {
    entry: [
      'src/index.ts',
      'src/bundle.ts',
      'src/engine.ts',
      'src/worker.ts',
      'src/rehearsals.ts',
      'src/testing.ts',
    ],
    format: 'esm',
    target: 'node20',
    dts: { entry: ['src/index.ts', 'src/bundle.ts', 'src/engine.ts'] },
    define: { ENGINE_PROBE: JSON.stringify(outputFiles[0]?.text) },
    clean: ['!probes/**'],
  },
  // The probes run inside the sandbox, so each is one file with no imports.
  {
    entry: [
      'src/probes/engine.ts',
      'src/probes/own-tests.ts',
      'src/probes/plugins.ts',
      'src/probes/renderer.ts',
      'src/probes/teacher.ts',
    ],
    outDir: 'dist/probes',
    format: 'esm',
    platform: 'browser',
    splitting: false,
    noExternal: [/^(?!sandbox:)/],
    external: ['sandbox:tools'],
    minifyWhitespace: true,
  },
]);
