import { writeFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { surveyKitGames } from './kit-games.ts';

export default defineConfig({
  // The files in src/page are for the browser. They are found by their paths, and go into students' pages.
  entry: ['src/index.ts', 'src/page/*.ts'],
  dts: { entry: 'src/index.ts' },
  format: 'esm',
  target: 'es2022',
  splitting: false,
  clean: true,
  onSuccess: async () => writeFile('dist/kit-games.json', JSON.stringify(await surveyKitGames())),
});
