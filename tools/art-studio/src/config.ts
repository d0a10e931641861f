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
  id: string;
  /** Of a classmate's game. */
  package?: string;
  presenter: Pick<AnyPresenter, 'slots' | 'messages'>;
  slotWords?: Catalogues;
  /** A classmate's game is downloaded only now, and runs in the sandbox. */
  open(): Promise<PresentedGame & { art?: readonly ArtPack[] }>;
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

export const packedGame = (
  { key, id, presenter, package: name }: About,
  address: URL | string,
): StudioGame => ({
  ...{ key, id, presenter, package: name },
  open: async () => openGame(await fetchGame(address)),
});

/** An app or an engine that plays a game which is there already adds nothing to draw for. */
export async function classGames(api: URL, known: readonly StudioGame[]): Promise<StudioGame[]> {
  const abouts = await ask<About[]>(api, 'games');
  const slotsOf = ({ presenter }: Pick<StudioGame, 'presenter'>) =>
    `${Object.keys(presenter.slots?.pictures ?? {})}`;
  const seen = new Set(known.map(slotsOf));
  const isOwn = ({ credit, package: name }: About) => Number(!credit || credit.package === name);
  return abouts
    .sort((a, b) => isOwn(b) - isOwn(a))
    .filter(
      (about) => !about.hasEngine && (!seen.has(slotsOf(about)) || isOwn(about)) && seen.add(slotsOf(about)),
    )
    .map((about) =>
      packedGame(about, new URL(`games/${about.key.split('/').map(encodeURIComponent).join('/')}`, api)),
    );
}
