import { searchBot } from '@manyhands/arena';
import type { Bot, Game, Presenter } from '@manyhands/core';
import { duel } from '@manyhands/game-duel';
import * as duelBots from '@manyhands/game-duel/bots';
import { duelPresenter } from '@manyhands/game-duel/presenter';
import { island } from '@manyhands/game-island';
import * as islandBots from '@manyhands/game-island/bots';
import { islandTerminalPresenter } from '@manyhands/game-island/terminal';
import { ticTacToe, ticTacToeBot, ticTacToePresenter } from '@manyhands/tic-tac-toe';

/** A game with all that the terminal needs of it. Wiring has no use for its own types. */
export interface Playable {
  readonly game: Game<unknown, unknown, unknown>;
  readonly presenter: Presenter<unknown, unknown, object, unknown>;
  readonly bots: Readonly<Record<string, Bot<unknown, unknown>>>;
  /** Milliseconds before each of a bot's moves. */
  readonly pace: number;
}

export const GAMES: ReadonlyMap<string, Playable> = new Map<string, Playable>([
  ['duel', { game: duel, presenter: duelPresenter, bots: duelBots, pace: 400 }],
  ['island', { game: island, presenter: islandTerminalPresenter, bots: islandBots, pace: 700 }],
  [
    'tic-tac-toe',
    {
      game: ticTacToe,
      presenter: ticTacToePresenter,
      bots: { greedy: ticTacToeBot, strong: searchBot(ticTacToe) },
      pace: 400,
    },
  ],
]);
