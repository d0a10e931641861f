import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/index.ts', 'src/format.ts'],
  dts: true,
  format: 'esm',
  clean: true,
});
