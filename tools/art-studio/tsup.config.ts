import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.tsx', style: 'src/view/style.css' },
  dts: { entry: 'src/index.tsx' },
  format: 'esm',
  clean: true,
});
