import type { Owner } from '@manyhands/page-kit/account';
import { openByAccount } from '@manyhands/page-kit/account';
import { render } from 'preact';
import { withOpponents } from './bots/general.ts';
import type { AppConfig } from './config.ts';
import { keepingGames, seatWaiting, unclaimedGames } from './kept-games.ts';
import { Saves } from './saves.ts';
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
  /** The API of the class server that serves this page. With it, each student's saved games are kept there. */
  api?: URL;
  /** For a page that reloads as its code is edited. Once a game has been played, a reload skips the menu. */
  keepsPlaying?: boolean;
}

function openShell(
  given: AppConfig,
  element: HTMLElement,
  owner: Owner,
  saves: Saves,
  { worker, replay: asked, keepsPlaying }: StartSettings,
): () => void {
  // Once its watcher has gone on to play, a reload of a replay's address comes back to that game.
  const replay = history.state?.playing ? undefined : asked;
  checkConfig(given, !!worker);
  const config = { ...given, games: given.games.map(withOpponents) };
  seatWaiting(config, owner.shelf);
  const board = document.createElement('div');
  const shell = new Shell(config, config.renderer(board), owner, saves, worker);
  shell.onChange = () => {
    if ((replay !== undefined || keepsPlaying) && !shell.menuOpen && !history.state?.playing)
      history.replaceState({ ...history.state, playing: true }, '');
    render(<Page shell={shell} board={board} />, element);
  };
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
  // A game that started behind the editor's window would be lost before anybody looked.
  const playAgain = () => {
    if (document.hidden) document.addEventListener('visibilitychange', playAgain, { signal, once: true });
    else if (shell.problem) return;
    else if (shell.canResume) shell.resume();
    else shell.play();
  };
  if (keepsPlaying && history.state?.playing) playAgain();
  owner.shelf.watch(() => shell.noticeOtherTabs(), signal);
  document.addEventListener('keydown', toggleMenu, { signal });
  document.addEventListener('visibilitychange', pauseUnseen, { signal });

  return () => {
    listening.abort();
    shell.close();
  };
}

function explain(error: unknown, element: HTMLElement) {
  console.error(error);
  render(
    <pre class="manyhands-mismatch" role="alert" lang="en" dir="ltr">
      {error instanceof Error ? error.message : `${error}`}
    </pre>,
    element,
  );
}

/** A game that plays in a class's gallery keeps its saves there, under the pass in its address. */
function galleryApi(): URL | undefined {
  const [start] = /^\/play\/[\da-f]{32}\/@[^/]+\/[^/]+\//.exec(location.pathname) ?? [];
  return start ? new URL(`${start}-/`, location.href) : undefined;
}

/** Shows the app, or says on the page why its parts do not fit. Returns a function that closes it. */
export function startApp(
  config: AppConfig,
  { element = document.body, api = galleryApi(), ...settings }: StartSettings = {},
): () => void {
  // Moves that the browser refused to store wait here for their player to sign in again.
  const savesByAccount = new Map<string | undefined, Saves>();
  const warnUnsaved = (event: BeforeUnloadEvent) => {
    // Chrome before 119 asks only if this is set.
    if ([...savesByAccount.values()].some((saves) => saves.hasUnsaved)) event.returnValue = true;
  };
  addEventListener('beforeunload', warnUnsaved);

  const close = openByAccount({
    api,
    element,
    keeping: keepingGames(config),
    findUnclaimed: (from, to) => unclaimedGames(config, from, to),
    open(owner) {
      try {
        const saves = savesByAccount.get(owner.account?.id) ?? new Saves(owner.shelf, config.name);
        savesByAccount.set(owner.account?.id, saves);
        return openShell(config, element, owner, saves, settings);
      } catch (error) {
        explain(error, element);
        return () => {};
      }
    },
  });
  return () => {
    removeEventListener('beforeunload', warnUnsaved);
    close();
    render(null, element);
  };
}
