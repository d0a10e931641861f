import { defineConfig } from 'tsup';

const code = { index: 'src/index.ts', format: 'src/format/index.ts' };

export default defineConfig({ entry: code, dts: { entry: code }, format: 'esm', clean: true });
