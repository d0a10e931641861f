import { duel } from '@manyhands/game-duel';
import * as duelBots from '@manyhands/game-duel/bots';
import { island } from '@manyhands/game-island';
import * as islandBots from '@manyhands/game-island/bots';
import { createRooms, type HostedGame, type Rooms, type RoomsSettings } from '@manyhands/rooms';
import { ticTacToe, ticTacToeBot } from '@manyhands/tic-tac-toe';

/** With the quick bots only: one that searches would hold up every room while it thought. */
export const KIT_GAMES: readonly HostedGame[] = [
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
