import { cp } from 'node:fs/promises';
import { defineConfig } from 'tsup';

export default defineConfig({
  // Every file directly in src/workers is started by its path, as a thread or a process.
  entry: ['src/bin.ts', 'src/workers/*.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
  // A copy, since the demo depends on the sample class's packages, which are never published.
  onSuccess: () => cp('node_modules/@manyhands/demo/dist', 'dist/pages', { recursive: true }),
});
