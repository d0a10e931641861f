import { defineConfig } from 'tsup';

const entry = {
  index: 'src/index.ts',
  network: 'src/network.ts',
  project: 'src/project.ts',
  student: 'src/student/index.ts',
};

export default defineConfig([
  {
    entry: { ...entry, worker: 'src/jobs/worker.ts', 'desk-worker': 'src/desk/jobs/worker.ts' },
    format: 'esm',
    target: 'node20',
    dts: { entry },
    clean: ['!page/**'],
  },
  // A page's content security policy allows its one file and no other script.
  {
    entry: ['page/gallery.ts', 'page/moving.ts', 'page/desk.ts'],
    outDir: 'dist/page',
    format: 'esm',
    platform: 'browser',
    target: 'chrome109',
    splitting: false,
    noExternal: [/./],
    minify: true,
  },
]);
