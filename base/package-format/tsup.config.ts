import { defineConfig } from 'tsup';

export default defineConfig([
  { entry: ['src/index.ts', 'src/node.ts', 'src/tar.ts'], format: 'esm', dts: true, clean: ['!page/**'] },
  // The studio packs art in the browser, where node-tar needs stand-ins for Buffer and node:path.
  {
    entry: ['src/tar.ts'],
    outDir: 'dist/page',
    format: 'esm',
    platform: 'browser',
    noExternal: [/./],
    inject: ['page-globals.js'],
    removeNodeProtocol: false,
    esbuildOptions: (options) => void Object.assign(options, { alias: { 'node:path': 'pathe' } }),
  },
]);
