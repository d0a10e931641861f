import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';

/** An app's minifier leaves text alone, so the style sheets lose their spaces here. */
const tight = (sheet: string) =>
  sheet
    .replace(/\s*([{};,>])\s*/g, '$1')
    .replace(/: /g, ':')
    .replaceAll(';}', '}');

export default defineConfig({
  entry: ['src/index.ts', 'src/easel.ts'],
  format: 'esm',
  dts: true,
  clean: true,
  esbuildPlugins: [
    {
      name: 'tight-styles',
      setup: (build) =>
        build.onLoad({ filter: /styles\.ts$/ }, ({ path }) => ({
          loader: 'ts',
          contents: readFileSync(path, 'utf8').replace(/(?<== )`[^`]+`/g, tight),
        })),
    },
  ],
});
