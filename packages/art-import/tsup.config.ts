import { copyFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    'wasm-node': 'src/codecs/wasm-node.ts',
    'wasm-page': 'src/codecs/wasm-page.ts',
  },
  dts: { entry: 'src/index.ts' },
  format: 'esm',
  platform: 'neutral',
  external: [/^#wasm$/, /^node:/],
  clean: true,
  // ase-parser asks for Node's zlib, which a page lacks, so it is bundled with a stand-in.
  esbuildOptions(options) {
    options.mainFields = ['main'];
    options.alias = { zlib: './src/formats/aseprite-zlib.ts' };
  },
  onSuccess: () => copyFile('node_modules/ase-parser/LICENSE', 'dist/ase-parser.LICENSE'),
});
