import { meadow } from '@manyhands/assets';
import { createClassicEngine } from '@manyhands/game-duel';

export default {
  name: '@sample/template',
  loadEngine: () => createClassicEngine(),
  art: [meadow],
};
