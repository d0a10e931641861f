import { type Owner, openByAccount } from '@manyhands/page-kit/account';
import { render } from 'preact';
import { keepingLessons, unclaimedLessons } from './page/kept.ts';
import { Progress } from './page/progress.ts';
import { Runner } from './page/runner.ts';
import type { PlayerSettings } from './settings.ts';
import { Page } from './view/page.tsx';

export type { DuelParts, PlayerSettings } from './settings.ts';

function openPage(
  settings: PlayerSettings,
  element: HTMLElement,
  { shelf, askAgain }: Owner,
  progress: Progress,
) {
  const listening = new AbortController();
  const runner = new Runner(settings.worker);
  const show = () => render(<Page {...{ settings, progress, runner, askAgain }} />, element);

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
  shelf.watch(() => progress.onChange(), listening.signal);
  addEventListener('hashchange', show, { signal: listening.signal });
  show();

  return () => {
    listening.abort();
    runner.stop();
    render(null, element);
  };
}

/** Shows the tutorial that the address names, or the given one. Returns a function that closes the page. */
export function startPlayer(settings: PlayerSettings): () => void {
  const { element = document.body, api } = settings;
  // Work that the browser refused to store waits here for its learner to sign in again.
  const byAccount = new Map<string | undefined, Progress>();
  const warnUnsaved = (event: BeforeUnloadEvent) => {
    // Chrome before 119 asks only if this is set.
    if ([...byAccount.values()].some((progress) => progress.isUnsaved)) event.returnValue = true;
  };
  addEventListener('beforeunload', warnUnsaved);

  const close = openByAccount({
    api,
    element,
    keeping: keepingLessons,
    findUnclaimed: unclaimedLessons,
    open(owner) {
      const progress = byAccount.get(owner.account?.id) ?? new Progress(owner.shelf);
      byAccount.set(owner.account?.id, progress);
      return openPage(settings, element, owner, progress);
    },
  });
  return () => {
    removeEventListener('beforeunload', warnUnsaved);
    close();
  };
}
