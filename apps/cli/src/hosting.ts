import { existsSync } from 'node:fs';
import type { ArtPack } from '@manyhands/core';
import { builtInIds, loadAllBuiltIn, loadBuiltIn } from '@manyhands/games';
import { InputError } from '@manyhands/languages';
import { packGames } from '@manyhands/packed-games/node';
import { createRooms, type HostedGame, type Rooms, type RoomsSettings } from '@manyhands/rooms';
import { EVERY_NETWORK } from './argument.ts';
import { language, phrase, say } from './language.ts';
import { servePages } from './pages.ts';
import { contractsToPlay } from './played.ts';
import { lastKnown } from './points/known.ts';
import { qrText } from './qr.ts';

/** Rooms for the kit's games and any `more`, to be mounted under `/rooms/`. Their logs go in `folder`. */
export const hostKitGames = async (
  folder: string,
  settings?: Omit<RoomsSettings, 'folder' | 'games'>,
): Promise<Rooms> => createRooms({ ...settings, folder, games: await loadAllBuiltIn() });

interface HostFlags {
  host?: string;
  port: number;
  data: string;
  redis?: string;
  origin?: string;
}

/** A game's own art goes with it. That of a package with no game is offered for all. */
async function partsNamed(name: string): Promise<{ games: HostedGame[]; art: ArtPack[] }> {
  const builtIn = await loadBuiltIn(name);
  if (builtIn) return { games: [builtIn], art: [] };
  if (!existsSync(name)) throw new InputError(phrase('host.no-game', { name, ids: builtInIds.join(', ') }));
  const { games, art } = await packGames(name, { language, ...(await contractsToPlay(name)) });
  if (!games.length && !art.length) throw new InputError(phrase('game.none-in', { folder: name }));
  return { games, art: games.length ? [] : art };
}

/** Serves the pages and the rooms until the process ends. */
export async function host(names: string[], flags: HostFlags): Promise<void> {
  // The word after a bare --host may be a game, and no address.
  if (flags.host && (builtInIds.includes(flags.host.toLowerCase()) || existsSync(flags.host)))
    return host([...names, flags.host], { ...flags, host: EVERY_NETWORK });
  const parts = await Promise.all([...new Set(names)].map(partsNamed));
  const named = parts.flatMap((part) => part.games);
  const games: HostedGame[] = named.length ? named : await loadAllBuiltIn();
  const art = parts.flatMap((part) => part.art);
  let rooms: Rooms | undefined;
  const url = await servePages({
    host: flags.host,
    port: flags.port,
    upgrade: (request, socket, head) => (rooms ? rooms.upgrade(request, socket, head) : socket.destroy()),
    before(request, response, next) {
      if (!request.url?.startsWith('/rooms/')) next();
      else if (rooms) rooms.request(request, response);
      else response.writeHead(503).end();
    },
  });
  // The rooms must know the port, which may be chosen only as it is opened.
  const origin = flags.origin ?? url.origin;
  rooms = await createRooms({
    games,
    art: () => art,
    contract: () => lastKnown()?.contracts?.at(-1),
    origin,
    folder: flags.data,
    redis: flags.redis,
  });

  const link = `${origin}/together.html`;
  const isLocal = /^(127\.|localhost$|\[::1\]$)/.test(new URL(origin).hostname);
  const alone = flags.host ? say('host.local-address') : say('host.local');
  console.log(
    [
      say('host.at', {
        games: games.map((one) => ('about' in one ? one.about.key : one.game.id)).join(', '),
        link,
      }),
      isLocal ? alone : `\n${qrText(link, !!process.stdout.hasColors?.())}\n`,
      say('host.stop', { folder: flags.data }),
    ].join('\n'),
  );
}
