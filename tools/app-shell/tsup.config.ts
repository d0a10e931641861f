import { defineConfig } from 'tsup';

const code = {
  index: 'src/index.tsx',
  account: 'src/account/index.ts',
  language: 'src/language.ts',
  worker: 'src/engines/worker.ts',
};

export default defineConfig({
  entry: { ...code, style: 'src/view/style.css' },
  dts: { entry: code },
  format: 'esm',
  clean: true,
});
