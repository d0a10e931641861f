import { existsSync } from 'node:fs';
import { duel } from '@manyhands/game-duel';
import * as duelBots from '@manyhands/game-duel/bots';
import { island } from '@manyhands/game-island';
import * as islandBots from '@manyhands/game-island/bots';
import { InputError } from '@manyhands/languages';
import { createRooms, type HostedGame, loadGames, type Rooms, type RoomsSettings } from '@manyhands/rooms';
import { ticTacToe, ticTacToeBot } from '@manyhands/tic-tac-toe';
import { EVERY_NETWORK } from './argument.ts';
import { servePages } from './pages.ts';
import { qrText } from './qr.ts';

/** With the quick bots only: one that searches would hold up every room while it thought. */
const KIT_GAMES: readonly HostedGame[] = [
  { game: duel, bots: { easy: duelBots.random, normal: duelBots.greedy }, pace: 400 },
  {
    game: island,
    bots: { easy: islandBots.random, normal: islandBots.greedy },
    variants: { house: { rules: 'house' }, standard: { rules: 'standard' } },
    pace: 700,
  },
  { game: ticTacToe, bots: { normal: ticTacToeBot } },
];

/** Rooms for the kit's games and no others, to be mounted under `/rooms/`. Their logs go in `folder`. */
export const hostKitGames = (
  folder: string,
  settings?: Omit<RoomsSettings, 'folder' | 'games'>,
): Promise<Rooms> => createRooms({ ...settings, folder, games: KIT_GAMES });

interface HostFlags {
  host?: string;
  port: number;
  data: string;
  redis?: string;
  origin?: string;
}

const kitGamesNamed = (name: string) => KIT_GAMES.filter(({ game }) => game.id === name.toLowerCase());

async function gamesNamed(name: string): Promise<HostedGame[]> {
  const own = kitGamesNamed(name);
  if (own.length) return own;
  if (existsSync(name)) return loadGames(name);
  const ids = KIT_GAMES.map(({ game }) => game.id).join(', ');
  throw new InputError(`There is no game or folder named ${name}. Name ${ids}, or a game's folder.`);
}

/** Serves the pages and the rooms until the process ends. */
export async function host(names: string[], flags: HostFlags): Promise<void> {
  // In `--host island`, the word after the flag is a game and no address.
  if (flags.host && (kitGamesNamed(flags.host).length || existsSync(flags.host)))
    return host([...names, flags.host], { ...flags, host: EVERY_NETWORK });
  const games = names.length ? (await Promise.all([...new Set(names)].map(gamesNamed))).flat() : KIT_GAMES;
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
  rooms = await createRooms({ games, origin, folder: flags.data, redis: flags.redis });

  const link = `${origin}/together.html`;
  const isLocal = /^(127\.|localhost$|\[::1\]$)/.test(new URL(origin).hostname);
  const alone = flags.host
    ? 'Only this computer can reach that address.'
    : 'Only this computer can join. Add --host to let others in.';
  console.log(
    [
      `Hosting ${games.map(({ game }) => game.id).join(', ')} at ${link}`,
      isLocal ? alone : `\n${qrText(link, !!process.stdout.hasColors?.())}\n`,
      `Press Ctrl+C to stop. Matches are kept in ${flags.data}, and go on when you host again.`,
    ].join('\n'),
  );
}
