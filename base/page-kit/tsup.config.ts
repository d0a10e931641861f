import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.ts', account: 'src/account/index.ts', document: 'src/document.tsx' },
  loader: { '.css': 'text' },
  dts: true,
  format: 'esm',
  clean: true,
});
