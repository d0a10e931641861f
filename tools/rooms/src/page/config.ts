import {
  type ArtPack,
  type Catalogues,
  type GameDescription,
  type PresentedGame,
  type Renderer,
  withPresenter,
} from '@manyhands/core';
import { artFor, fetchGame, type GameFault, openGame } from '@manyhands/packed-games';
import { ask } from '../client/requests.ts';
import { describePacked } from '../games.ts';
import type { GameInfo, RoomState } from '../protocol.ts';

export interface TogetherConfig {
  /** The games that the page was built with. The server says which of them can be played, and may bring more. */
  games: readonly GameDescription[];
  renderer: (element: HTMLElement) => Renderer;
  art?: readonly ArtPack[];
  /** `/rooms/` by default. */
  server?: string;
  /** The API of the class server that serves this page. With it, seats and names are kept apart by account. */
  api?: URL;
  /** The page that shows a replay of one of `games`, given its address as `?src=`. */
  viewer?: string;
  /** The same for any other game, which is given as `from`. */
  packedViewer?: string;
}

/** A game that the server hosts and the page can show. */
export interface Listed {
  info: GameInfo;
  messages?: Catalogues;
}

export interface Playable extends Listed, PresentedGame {
  art: readonly ArtPack[];
}

export const serverOf = ({ server = '/rooms/' }: TogetherConfig): URL => new URL(server, location.href);

async function builtWith({ games }: TogetherConfig, { id, version }: GameInfo) {
  const found = games.find(({ game }) => game.id === id && game.version === version);
  return found && withPresenter(found);
}

export async function listedAs(config: TogetherConfig, info: GameInfo): Promise<Listed[]> {
  if (info.packed) return [{ info, messages: info.packed.words }];
  const found = await builtWith(config, info);
  return found ? [{ info, messages: found.presenter.messages }] : [];
}

/** The page's packs for a game, and then the server's. */
export async function packsFor(config: TogetherConfig, game: string): Promise<ArtPack[]> {
  const theirs = await ask<ArtPack[]>(serverOf(config), `art/${encodeURIComponent(game)}`).catch(() => []);
  const own = artFor(game, config.art ?? []).filter(({ id }) => !theirs.some((pack) => pack.id === id));
  return [...own, ...theirs];
}

/** A classmate's presenter runs in the sandbox, so it has nothing of this page or of the visitor. */
export async function openPlayable(
  config: TogetherConfig,
  room: RoomState,
  listed: readonly Listed[],
  onFault: (fault: GameFault) => void,
): Promise<Playable | undefined> {
  /** A classmate's pack is used only if it was chosen. */
  async function stacked(artId: string, own: readonly ArtPack[]) {
    const chosen = (await packsFor(config, artId)).filter(({ id }) => id === room.art);
    return [...chosen, ...own, ...artFor(artId, config.art ?? [])];
  }
  if (room.packed) {
    const packed = await fetchGame(new URL(room.packed, serverOf(config)));
    const opened = await openGame(packed, { onFault });
    const { messages } = opened.presenter;
    return {
      ...opened,
      info: describePacked(packed.about),
      messages,
      art: await stacked(packed.about.artId, opened.art),
    };
  }
  const known = listed.find(({ info }) => info.key === room.game);
  const found = known && (await builtWith(config, known.info));
  return found && { ...found, ...known, art: await stacked(room.game, []) };
}
