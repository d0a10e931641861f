import { render } from 'preact';
import type { AppConfig } from './config.ts';
import { checkConfig } from './setup.ts';
import { Shell } from './shell.ts';
import { Page } from './view/page.tsx';

export type { AppConfig, GameEntry, WorkerConfig } from './config.ts';

export interface StartSettings {
  /** `document.body` by default. */
  element?: HTMLElement;
  /** Starts the file that calls `serveEngines`. Three-function engines need it, and bots think there. */
  worker?: () => Worker;
  /** The address of a replay on this same site, to open at once. An empty one asks for a file. */
  replay?: string;
}

function openShell(config: AppConfig, element: HTMLElement, { worker, replay }: StartSettings): () => void {
  checkConfig(config, !!worker);
  const board = document.createElement('div');
  const shell = new Shell(config, config.renderer(board), worker);
  shell.onChange = () => render(<Page shell={shell} board={board} />, element);
  shell.wantsReplay = replay === '';
  // A reload of the result screen comes back to it. A later visit starts at the menu.
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (shell.phase === 'over' && visit?.type === 'reload' && replay === undefined) shell.menuOpen = false;
  shell.onChange();
  if (replay) shell.watch({ address: replay });

  const listening = new AbortController();
  const { signal } = listening;
  const toggleMenu = ({ key, repeat }: KeyboardEvent) => {
    if (key !== 'Escape' || repeat || shell.asking) return;
    if (shell.watching) shell.stopWatching();
    else if (shell.wantsReplay) shell.showGames();
    else if (!shell.menuOpen) shell.setMenuOpen(true);
    else if (shell.canResume || shell.hasResult) shell.resume();
  };
  // Nobody should lose a castle while they look at another tab.
  const pauseUnseen = () => {
    if (document.hidden && shell.canResume && shell.plan.entry.game.realTime) shell.setMenuOpen(true);
  };
  const warnUnsaved = (event: BeforeUnloadEvent) => {
    // Chrome before 119 asks only if this is set.
    if (shell.hasUnsaved) event.returnValue = true;
  };
  addEventListener('beforeunload', warnUnsaved, { signal });
  addEventListener('storage', () => shell.noticeOtherTabs(), { signal });
  document.addEventListener('keydown', toggleMenu, { signal });
  document.addEventListener('visibilitychange', pauseUnseen, { signal });

  return () => {
    listening.abort();
    shell.close();
  };
}

/** Shows the app, or says on the page why its parts do not fit. Returns a function that closes it. */
export function startApp(
  config: AppConfig,
  { element = document.body, ...settings }: StartSettings = {},
): () => void {
  let close: (() => void) | undefined;
  try {
    close = openShell(config, element, settings);
  } catch (error) {
    console.error(error);
    const explanation = error instanceof Error ? error.message : `${error}`;
    render(
      <pre class="manyhands-mismatch" role="alert" lang="en" dir="ltr">
        {explanation}
      </pre>,
      element,
    );
  }
  return () => {
    close?.();
    render(null, element);
  };
}
