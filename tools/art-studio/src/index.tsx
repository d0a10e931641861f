import { preloadReaders } from '@manyhands/art-import';
import { fetchGame } from '@manyhands/packed-games';
import { openByAccount } from '@manyhands/page-kit/account';
import { render } from 'preact';
import { enter } from './account.ts';
import { keeping } from './class-storage.ts';
import { classGames, loadConfig, packedGame, type StudioConfig } from './config.ts';
import { remarksOf } from './problem.ts';
import { Studio } from './studio.ts';
import { Page, Waiting } from './view/page.tsx';

export type { StudioConfig } from './config.ts';

export interface StudioSettings {
  /** `document.body` by default. */
  element?: HTMLElement;
  /** A class server's `/api/`, on the page's own origin. With it, the artist must be signed in, and can publish. */
  api?: URL;
  /** The address of a packed game on this site, to draw for first. */
  from?: string;
  /** The id of the game to show first, or the key of a classmate's. */
  game?: string;
}

const RETRY_MS = 3000;

/** Shows the studio with the artist's work. Gives a function that closes it. */
export async function startStudio(
  config: StudioConfig,
  { element = document.body, api, from, game }: StudioSettings = {},
): Promise<() => void> {
  const usual = await loadConfig(config);
  const own = from ? [packedGame((await fetchGame(from)).about, from)] : [];
  const loaded = { ...usual, games: [...own, ...usual.games] };

  async function show(studio: Studio, closed: AbortSignal) {
    try {
      await (studio.api ? enter(studio, studio.api) : studio.load());
      studio.offer(studio.api ? await classGames(studio.api, loaded.games) : [], game);
    } catch (error) {
      if (closed.aborted) return;
      render(<Waiting studio={studio} lines={remarksOf(error)} />, element);
      return void setTimeout(() => closed.aborted || show(studio, closed), RETRY_MS);
    }
    studio.onChange = () => closed.aborted || render(<Page studio={studio} />, element);
    studio.onChange();
    // If this fails, the file that needs a reader says so.
    preloadReaders().catch(() => {});
  }

  let shown: Promise<void> | undefined;
  const close = openByAccount({
    api,
    element,
    keeping,
    open({ account }) {
      const closing = new AbortController();
      shown = show(new Studio(loaded, closing.signal, account && api, account), closing.signal);
      return () => {
        closing.abort();
        render(null, element);
      };
    },
  });
  await shown;
  return close;
}
