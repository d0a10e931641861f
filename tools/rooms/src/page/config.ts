import {
  type ArtPack,
  type GameDescription,
  type PresentedGame,
  type Renderer,
  withPresenter,
} from '@manyhands/core';
import { describeGames, findPlugins, withGroups } from '@manyhands/package-format';
import type { GameInfo } from '../protocol.ts';

export interface TogetherConfig {
  /** The games that the page can show. The server says which of them can be played. */
  games: readonly GameDescription[];
  renderer: (element: HTMLElement) => Renderer;
  art?: readonly ArtPack[];
  /** `/rooms/` by default. */
  server?: string;
  /** The API of the class server that serves this page. With it, seats and names are kept apart by account. */
  api?: URL;
  /** The page that shows a replay of one of `games`, given its address as `?src=`. */
  viewer?: string;
}

/** A game that the server hosts and the page can show. */
export interface Playable extends PresentedGame {
  info: GameInfo;
  art: readonly ArtPack[];
}

export const serverOf = ({ server = '/rooms/' }: TogetherConfig): URL => new URL(server, location.href);

export async function findPlayable(config: TogetherConfig, info: GameInfo): Promise<Playable[]> {
  const modules: object[] = info.module
    ? Object.values(await import(/* @vite-ignore */ new URL(info.module, serverOf(config)).href))
    : [];
  const known = info.module ? describeGames(modules) : config.games;
  const found = known.find(({ game }) => game.id === info.id && game.version === info.version);
  const art = [...findPlugins('art', withGroups(modules)).map(({ value }) => value), ...(config.art ?? [])];
  return found ? [{ ...(await withPresenter(found)), info, art }] : [];
}
