import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.tsx', style: 'src/view/style.css' },
  dts: { entry: 'src/index.tsx' },
  noExternal: [/\.css$/],
  format: 'esm',
  clean: true,
});
