import { preloadReaders } from '@manyhands/art-import';
import { render } from 'preact';
import { checkAccount } from './account.ts';
import { loadConfig, type StudioConfig } from './config.ts';
import { remarksOf } from './problem.ts';
import { Studio } from './studio.ts';
import { Page } from './view/page.tsx';

export type { StudioConfig } from './config.ts';

export interface StudioSettings {
  /** `document.body` by default. */
  element?: HTMLElement;
  /** A class server's `/api/`, on the page's own origin. With it, the artist signs in and can publish. */
  api?: URL;
}

/** Shows the studio with the work that this browser has kept. Gives a function that closes it. */
export async function startStudio(
  config: StudioConfig,
  { element = document.body, api }: StudioSettings = {},
): Promise<() => void> {
  const studio = new Studio(await loadConfig(config), api);
  const listening = new AbortController();
  if (api) {
    await checkAccount(studio, api).catch((error) =>
      studio.set({ notice: { problem: true, lines: remarksOf(error) } }),
    );
    // While the server is away, the artist goes on as before.
    const check = () => document.hidden || checkAccount(studio, api).catch(() => {});
    addEventListener('focus', check, listening);
    document.addEventListener('visibilitychange', check, listening);
  } else await studio.load();
  studio.onChange = () => render(<Page studio={studio} />, element);
  studio.onChange();
  // If this fails, the file that needs a reader says so.
  preloadReaders().catch(() => {});
  return () => {
    listening.abort();
    studio.close();
    render(null, element);
  };
}
