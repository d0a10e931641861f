import { defineConfig } from 'tsup';

const code = { index: 'src/index.ts', client: 'src/client/index.ts' };

export default defineConfig({
  entry: code,
  dts: { entry: code },
  format: 'esm',
  clean: true,
});
