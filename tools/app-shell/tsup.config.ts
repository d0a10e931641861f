import { defineConfig } from 'tsup';

const code = {
  index: 'src/index.tsx',
  worker: 'src/engines/worker.ts',
};

export default defineConfig({
  // Students' copies of the kit hold their libraries inside each package, and a page must have only one Preact.
  noExternal: [/^@manyhands\/page-kit/, 'idb-keyval'],
  entry: { ...code, style: 'src/view/style.css' },
  dts: { entry: code },
  format: 'esm',
  clean: true,
});
