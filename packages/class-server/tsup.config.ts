import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.ts', student: 'src/student/index.ts', worker: 'src/jobs/worker.ts' },
  format: 'esm',
  target: 'node20',
  dts: { entry: { index: 'src/index.ts', student: 'src/student/index.ts' } },
  clean: true,
});
