// The tutorial player in a preview's frame, with the parts that the kit's own page of lessons gives it.
import '@manyhands/tutorial-player/style.css';
import { meadow } from '@manyhands/assets';
import { duel } from '@manyhands/game-duel';
import { random } from '@manyhands/game-duel/bots';
import { duelPresenter } from '@manyhands/game-duel/presenter';
import { canvasRenderer } from '@manyhands/renderer-canvas';
import { createEasel } from '@manyhands/renderer-canvas/easel';
import { startPlayer } from '@manyhands/tutorial-player';
import { teachWith } from '../frame/lessons.ts';

teachWith(startPlayer, {
  game: duel,
  presenter: duelPresenter,
  bot: random,
  renderer: canvasRenderer,
  art: [meadow],
  easel: createEasel,
});
