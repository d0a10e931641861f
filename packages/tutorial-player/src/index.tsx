import { render } from 'preact';
import { Progress } from './page/progress.ts';
import { Runner } from './page/runner.ts';
import type { PlayerSettings } from './settings.ts';
import { Page } from './view/page.tsx';

export type { DuelParts, PlayerSettings } from './settings.ts';

/** Shows the tutorial that the address names, or the given one. Returns a function that closes the page. */
export function startPlayer(settings: PlayerSettings): () => void {
  const { element = document.body } = settings;
  const listening = new AbortController();
  const progress = new Progress(listening.signal);
  const runner = new Runner(settings.worker);
  const show = () => render(<Page {...{ settings, progress, runner }} />, element);

  // Drawn once for any number of changes, since an import makes one for each lesson.
  let isDue = false;
  progress.onChange = () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      if (!listening.signal.aborted) show();
    });
  };
  addEventListener('hashchange', show, { signal: listening.signal });
  show();

  return () => {
    listening.abort();
    runner.stop();
    render(null, element);
  };
}
