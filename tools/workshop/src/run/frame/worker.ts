// The first script of each worker that the shell starts.
import { type News, RUN } from '../protocol.ts';
import { guardsFor } from './guard.ts';
import { reportTo } from './reports.ts';

/** The shell itself gives up on a worker after four seconds, and cannot tell where it was. */
const MOST_MS = 3000;

const tell = (news: News) => postMessage({ [RUN]: news });

reportTo(tell)();
Object.assign(globalThis, {
  [RUN]: { ...guardsFor(MOST_MS, (spot) => tell({ type: 'endless', spot })), file: () => 'data:,' },
});
