import { buildSync } from 'esbuild';
import { defineConfig } from 'tsup';

const code = {
  index: 'src/index.tsx',
  worker: 'src/worker.ts',
  engine: 'src/engine.ts',
  format: 'src/format/index.ts',
  check: 'src/check/index.ts',
  advice: 'src/advice/index.ts',
  editor: 'src/editor.ts',
};

/** A file that runs in the sandbox, as a string. */
function sourceOf(path: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [path],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  });
  return JSON.stringify(outputFiles[0]?.text);
}

export default defineConfig({
  entry: { ...code, style: 'src/view/style.css', code: 'src/view/styles/code.css' },
  // Also flattens the nested styles.
  target: 'chrome109',
  dts: { entry: code },
  define: { HARNESS_SOURCE: sourceOf('src/run/harness.ts'), SCREEN_SOURCE: sourceOf('src/canvas/screen.ts') },
  noExternal: [/\.css$/],
  format: 'esm',
  clean: true,
});
