import { meadow } from '@manyhands/assets';
import { duel } from '@manyhands/game-duel';
import { random } from '@manyhands/game-duel/bots';
import { duelPresenter } from '@manyhands/game-duel/presenter';
import { canvasRenderer } from '@manyhands/renderer-canvas';
import { createEasel } from '@manyhands/renderer-canvas/easel';
import type { DuelParts } from '@manyhands/tutorial-player';

export const parts: DuelParts = {
  game: duel,
  presenter: duelPresenter,
  bot: random,
  renderer: canvasRenderer,
  art: [meadow],
  easel: createEasel,
};
