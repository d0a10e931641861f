import type { GameDescription } from '@manyhands/core';
import { ticTacToeBot } from './bot.ts';
import { ticTacToe } from './game.ts';
import { ticTacToePresenter } from './presenter.ts';

export const description: GameDescription = {
  game: ticTacToe,
  presenter: ticTacToePresenter,
  bots: { normal: ticTacToeBot },
};
