import { buildSync } from 'esbuild';
import { defineConfig } from 'tsup';

const code = {
  index: 'src/index.tsx',
  worker: 'src/worker.ts',
  format: 'src/format/index.ts',
  check: 'src/check/index.ts',
};

const { outputFiles } = buildSync({
  entryPoints: ['src/run/harness.ts'],
  bundle: true,
  format: 'esm',
  target: 'es2022',
  write: false,
});

export default defineConfig({
  entry: { ...code, style: 'src/view/style.css' },
  // Also flattens the nested styles.
  target: 'chrome109',
  dts: { entry: code },
  define: { HARNESS_SOURCE: JSON.stringify(outputFiles[0]?.text) },
  noExternal: [/\.css$/],
  format: 'esm',
  clean: true,
});
