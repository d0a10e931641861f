import { cp, writeFile } from 'node:fs/promises';
import { checkKit } from '@manyhands/class-server';
import {
  printManual,
  printSamples,
  printSlots,
  printStarterPictures,
  printStarters,
} from '@manyhands/course';
import { packKit } from '@manyhands/scaffold';
import { defineConfig } from 'tsup';
import { kitFolders, kitSlots, manualPages, sampleFolders } from './kit-folders.ts';

export default defineConfig({
  // Every file directly in src/workers is started by its path, as a thread or a process.
  entry: ['src/bin.ts', 'src/workers/*.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
  async onSuccess() {
    // A copy, since the demo depends on the sample class's packages, which are never published.
    await cp('node_modules/@manyhands/demo/dist', 'dist/pages', { recursive: true });
    await writeFile('dist/kit-checks.json', JSON.stringify(await checkKit(await packKit())));
    const folders = kitFolders();
    const starters =
      printStarters(folders) + printManual(manualPages()) + (await printStarterPictures(folders));
    await writeFile(
      'dist/starter-prints.json',
      starters + (await printSamples(sampleFolders(), starters)) + printSlots(await kitSlots()),
    );
  },
});
