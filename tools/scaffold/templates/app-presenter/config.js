import { meadow } from '@manyhands/assets';
import { duel } from '@manyhands/game-duel';
import { greedy, random, strong } from '@manyhands/game-duel/bots';
import { duelPresenter } from '@manyhands/game-duel/presenter';
import { canvasRenderer } from '@manyhands/renderer-canvas';
import { extend } from './extend.js';

/** @type {import('@manyhands/app-shell').AppConfig} */
export default {
  name: '@sample/template',
  renderer: canvasRenderer,
  art: [meadow],
  games: [
    extend({
      game: duel,
      presenter: duelPresenter,
      bots: { easy: random, normal: greedy, hard: strong },
    }),
  ],
};
