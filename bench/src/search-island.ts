// The search bot, which knows nothing of Island, against three bots that were written for it.
import { searchBot } from '@manyhands/arena';
import { island } from '@manyhands/game-island';
import { greedy } from '@manyhands/game-island/bots';
import { contest } from './playing/contest.ts';

contest(
  'standard Island, search against three greedy',
  island,
  200,
  [searchBot(island), greedy, greedy, greedy],
  {
    options: { rules: 'standard' },
  },
);
