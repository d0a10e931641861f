import { defineConfig } from 'tsup';

const code = { index: 'src/index.ts', client: 'src/client/index.ts', page: 'src/page/index.tsx' };

export default defineConfig({
  entry: {
    ...code,
    // These are started by their paths, beside the file that has the rooms.
    'room-thread': 'src/threads/thread.ts',
    'bot-thread': 'src/server/bot-thread.ts',
    style: 'src/page/style.css',
    'load/main': 'load/main.ts',
    'load/server': 'load/server.ts',
  },
  dts: { entry: code },
  // The styles are nested, which Chrome 109 cannot read.
  target: ['node20', 'chrome109'],
  noExternal: [/\.css$/],
  format: 'esm',
  clean: true,
});
