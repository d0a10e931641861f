import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    'platform-node': 'src/platform/node.ts',
    'platform-page': 'src/platform/page.ts',
  },
  dts: { entry: 'src/index.ts' },
  format: 'esm',
  platform: 'neutral',
  external: [/^#platform$/, /^node:/],
  clean: true,
});
