import { defineConfig } from 'tsup';

const entry = { index: 'src/index.ts', network: 'src/network.ts', student: 'src/student/index.ts' };

export default defineConfig({
  entry: { ...entry, worker: 'src/jobs/worker.ts' },
  format: 'esm',
  target: 'node20',
  dts: { entry },
  clean: true,
});
