import type { ArtPack, Renderer } from '@manyhands/core';
import { type AnyGame, type AnyPresenter, findGames } from '../games.ts';
import type { GameInfo } from '../protocol.ts';

export interface TogetherConfig {
  /** The games that the page can show. The server says which of them can be played. */
  games: readonly { game: AnyGame; presenter: AnyPresenter }[];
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
export interface Playable {
  info: GameInfo;
  game: AnyGame;
  presenter: AnyPresenter;
  art: readonly ArtPack[];
}

export const serverOf = ({ server = '/rooms/' }: TogetherConfig): URL => new URL(server, location.href);

export async function findPlayable(config: TogetherConfig, info: GameInfo): Promise<Playable[]> {
  const known = info.module
    ? findGames(await import(/* @vite-ignore */ new URL(info.module, serverOf(config)).href))
    : config.games.map((entry) => ({ ...entry, art: [] }));
  const found = known.find(({ game }) => game.id === info.id && game.version === info.version);
  return found ? [{ ...found, info, art: [...found.art, ...(config.art ?? [])] }] : [];
}
