import { buildSync } from 'esbuild';
import { defineConfig } from 'tsup';

// What runs inside the sandbox travels as text, out of reach of an app's own bundler.
const { outputFiles } = buildSync({
  entryPoints: ['src/guest/index.ts'],
  bundle: true,
  format: 'iife',
  globalName: 'guest',
  target: 'es2022',
  minifyWhitespace: true,
  write: false,
});

export default defineConfig({
  entry: ['src/index.ts', 'src/node.ts'],
  format: 'esm',
  dts: true,
  clean: true,
  define: { GUEST_SOURCE: JSON.stringify(outputFiles[0]?.text) },
});
