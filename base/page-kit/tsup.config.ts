import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/index.ts', 'src/document.tsx'],
  loader: { '.css': 'text' },
  dts: true,
  format: 'esm',
  clean: true,
});
