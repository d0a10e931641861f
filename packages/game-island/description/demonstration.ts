import { demonstration } from '@manyhands/game-island';
import { commandFor } from '@manyhands/game-island/terminal';

const moves = demonstration.actions.map(([, , action]) => commandFor(action));
const firstRoll = moves.indexOf('roll');

export default {
  replay: demonstration,
  lines: [...moves.slice(0, firstRoll), 'board', ...moves.slice(firstRoll), 'board', 'cards', 'scores'],
};
