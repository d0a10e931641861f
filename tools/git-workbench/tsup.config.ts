import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    view: 'src/view/index.tsx',
    engine: 'src/engine.ts',
    panels: 'src/view/panels.ts',
  },
  // The styles travel inside the view, so that one lazy import brings everything.
  loader: { '.css': 'text' },
  dts: true,
  format: 'esm',
  clean: true,
});
