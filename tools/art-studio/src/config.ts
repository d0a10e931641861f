import {
  type ArtPack,
  type Catalogues,
  type GameDescription,
  type PresentedGame,
  type Renderer,
  withPresenter,
} from '@manyhands/core';

/** An app's config will do. */
export interface StudioConfig {
  /** Those whose presenters have no slots are left out. The bot `normal`, or else the first, plays the preview. */
  games: readonly GameDescription[];
  renderer: (element: HTMLElement) => Renderer;
  /** What shows wherever the artist has made nothing. */
  art?: readonly ArtPack[];
}

export type StudioGame = PresentedGame & { slotWords?: Catalogues };

export type LoadedConfig = Omit<StudioConfig, 'games'> & { games: readonly StudioGame[] };

export async function loadConfig(config: StudioConfig): Promise<LoadedConfig> {
  const games = config.games.map(async (game) => ({
    ...(await withPresenter(game)),
    slotWords: await game.loadSlotWords?.(),
  }));
  return { ...config, games: await Promise.all(games) };
}
