import { meadow } from '@manyhands/assets';
import { classicTable, duel } from '@manyhands/game-duel';
import { random } from '@manyhands/game-duel/bots';
import { duelPresenter } from '@manyhands/game-duel/presenter';
import { canvasRenderer } from '@manyhands/renderer-canvas';
import { chalk } from '@owls/art';
import { waves } from './waves.js';

const engines = {
  '@heron/engine': () => import('@heron/engine'),
  '@fox/engine': () => import('@fox/engine'),
};

export default {
  name: 'Chalk wars',
  renderer: canvasRenderer,
  art: [chalk, meadow],
  games: [
    {
      game: duel,
      presenter: duelPresenter,
      bots: { Waves: waves, easy: random },
      classic: { table: classicTable, engines, first: '@heron/engine' },
    },
  ],
};
