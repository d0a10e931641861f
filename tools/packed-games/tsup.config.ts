import { buildSync } from 'esbuild';
import { defineConfig } from 'tsup';

// What runs inside the sandbox travels as text, out of reach of an app's own bundler.
const { outputFiles } = buildSync({
  entryPoints: ['src/guest/index.ts'],
  bundle: true,
  format: 'esm',
  target: 'es2022',
  minifyWhitespace: true,
  write: false,
});

const code = { index: 'src/index.ts', node: 'src/node/pack.ts' };

export default defineConfig({
  entry: { ...code, surveyor: 'src/node/surveyor.ts' },
  dts: { entry: code },
  format: 'esm',
  clean: true,
  define: { GUEST_SOURCE: JSON.stringify(outputFiles[0]?.text) },
});
