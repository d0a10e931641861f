import type { AppConfig } from '@manyhands/app-shell';
import { meadow, neon } from '@manyhands/assets';
import { duelPresenter } from '@manyhands/game-duel/presenter';
import { islandPresenter } from '@manyhands/game-island/presenter';
import { canvasRenderer } from '@manyhands/renderer-canvas';
import { ticTacToePresenter } from '@manyhands/tic-tac-toe';
import { chalk } from '@owls/art';
import { islandRules } from './island-rules.ts';
import { messages } from './messages/index.ts';
import { rules } from './rules.ts';

const config: AppConfig = {
  name: 'Manyhands',
  renderer: canvasRenderer,
  art: [meadow, neon, chalk],
  games: [
    { ...rules.duel, presenter: duelPresenter },
    {
      ...islandRules,
      presenter: islandPresenter,
      variants: { house: { rules: 'house' }, standard: { rules: 'standard' } },
    },
    { ...rules.ticTacToe, presenter: ticTacToePresenter },
  ],
  messages,
};

export default config;
