import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import ts from 'typescript';

const code = {
  index: 'src/index.tsx',
  worker: 'src/worker.ts',
  format: 'src/format/index.ts',
  check: 'src/check/index.ts',
};

const harness = ts.transpile(readFileSync('src/run/harness.ts', 'utf8'), {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  removeComments: true,
});

export default defineConfig({
  entry: { ...code, style: 'src/view/style.css' },
  // Also flattens the nested styles.
  target: 'chrome109',
  dts: { entry: code },
  define: { HARNESS_SOURCE: JSON.stringify(harness) },
  noExternal: [/\.css$/],
  format: 'esm',
  clean: true,
});
