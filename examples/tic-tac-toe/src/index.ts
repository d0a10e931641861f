export { ticTacToeBot } from './bot.ts';
export { type Board, type Events, ticTacToe } from './game.ts';
export { ticTacToePresenter } from './presenter.ts';
