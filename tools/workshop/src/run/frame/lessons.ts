import type { DuelParts, startPlayer } from '@manyhands/tutorial-player';
import { type Lesson, RUN } from '../protocol.ts';
import { goToHash } from './manners.ts';

/** Long enough for a lesson to be read and drawn. */
const SETTLE_MS = 2000;

/** Scrolls back to where the author was reading, once the lesson is drawn again. */
function keepScroll(): void {
  const top = scrollY;
  const watcher = new MutationObserver(() => {
    if (!document.querySelector('h1')) return;
    watcher.disconnect();
    scrollTo(0, top);
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  setTimeout(() => watcher.disconnect(), SETTLE_MS);
}

/** Lets the frame show a tutorial, and show it again in place after each change. */
export function teachWith(start: typeof startPlayer, parts: DuelParts): void {
  const run = Reflect.get(globalThis, RUN);
  let close: (() => void) | undefined;
  let workerAddress: string | undefined;

  run.teach = ({ texts, pictures, address }: Lesson) => {
    const isSameLesson = !address || address === location.hash;
    if (isSameLesson) keepScroll();
    close?.();
    if (!isSameLesson) goToHash(address);
    close = start({
      tutorial: async (path) => (Object.hasOwn(texts, path) ? texts[path] : undefined),
      picture: (path) => (Object.hasOwn(pictures, path) ? pictures[path] : undefined),
      duel: async () => parts,
      worker() {
        workerAddress ??= URL.createObjectURL(new Blob([run.workerScript()], { type: 'text/javascript' }));
        return new Worker(workerAddress);
      },
    });
  };
}
