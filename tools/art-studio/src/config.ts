import {
  type AnyPresenter,
  type ArtPack,
  type Catalogues,
  type GameDescription,
  type PresentedGame,
  type Renderer,
  withPresenter,
} from '@manyhands/core';
import { type About, fetchGame, openGame } from '@manyhands/packed-games';
import { ask } from './classroom.ts';

/** An app's config will do. */
export interface StudioConfig {
  /** Those whose presenters have no slots are left out. The bot `normal`, or else the first, plays the preview. */
  games: readonly GameDescription[];
  renderer: (element: HTMLElement) => Renderer;
  /** What shows wherever the artist has made nothing. */
  art?: readonly ArtPack[];
}

export interface StudioGame {
  /** Its id, or the key of a packed game. */
  key: string;
  /** What its slots begin with. */
  id: string;
  /** Of a classmate's game. */
  package?: string;
  presenter: Pick<AnyPresenter, 'slots' | 'messages'>;
  slotWords?: Catalogues;
  /** A classmate's game is downloaded only now, and runs in the sandbox. */
  open(onFault?: (fault: Error) => void): Promise<PresentedGame & { art?: readonly ArtPack[] }>;
}

export type LoadedConfig = Omit<StudioConfig, 'games'> & { games: readonly StudioGame[] };

export async function loadConfig(config: StudioConfig): Promise<LoadedConfig> {
  const games = config.games.map(async (description): Promise<StudioGame> => {
    const [shown, slotWords] = [await withPresenter(description), await description.loadSlotWords?.()];
    const { id } = shown.game;
    return { key: id, id, presenter: shown.presenter, slotWords, open: async () => shown };
  });
  return { ...config, games: await Promise.all(games) };
}

export function packedGame(about: About, address: URL | string): StudioGame {
  const { key, artId, presenter } = about;
  const open: StudioGame['open'] = async (onFault) => openGame(await fetchGame(address), { onFault });
  return { key, id: artId, presenter, package: about.package, open };
}

/** An engine adds nothing to draw for, and nor does an app whose games are there already. */
export async function classGames(api: URL, known: readonly StudioGame[]): Promise<StudioGame[]> {
  const abouts = (await ask<About[]>(api, 'games')).filter(({ hasEngine }) => !hasEngine);
  const ids = [...known.map(({ id }) => id), ...abouts.flatMap(({ isApp, artId }) => (isApp ? [] : artId))];
  const pathOf = (key: string) => `games/${key.split('/').map(encodeURIComponent).join('/')}`;
  return abouts
    .filter(({ isApp, artId }) => !(isApp && ids.includes(artId)))
    .map((about) => packedGame(about, new URL(pathOf(about.key), api)));
}
