import type { AppConfig } from '@manyhands/app-shell';
import { meadow, neon } from '@manyhands/assets';
import { classicTable, duel } from '@manyhands/game-duel';
import { greedy, random } from '@manyhands/game-duel/bots';
import { duelPresenter } from '@manyhands/game-duel/presenter';
import { island } from '@manyhands/game-island';
import * as islandBots from '@manyhands/game-island/bots';
import { islandPresenter } from '@manyhands/game-island/presenter';
import { canvasRenderer } from '@manyhands/renderer-canvas';
import { ticTacToe, ticTacToeBot, ticTacToePresenter } from '@manyhands/tic-tac-toe';
import { chalk } from '@owls/art';

const config: AppConfig = {
  name: 'Manyhands',
  renderer: canvasRenderer,
  art: [meadow, neon, chalk],
  games: [
    {
      game: duel,
      presenter: duelPresenter,
      bots: { easy: random, normal: greedy },
      classic: {
        table: classicTable,
        engines: {
          '@fox/engine': () => import('@fox/engine'),
          '@heron/engine': () => import('@heron/engine'),
        },
      },
    },
    {
      game: island,
      presenter: islandPresenter,
      bots: { easy: islandBots.random, normal: islandBots.greedy },
      variants: { house: { rules: 'house' }, standard: { rules: 'standard' } },
    },
    { game: ticTacToe, presenter: ticTacToePresenter, bots: { normal: ticTacToeBot } },
  ],
};

export default config;
