// Apart from the other rules, so that the worker plays a duel without downloading these.
import { island } from '@manyhands/game-island';
import { greedy, random, strong } from '@manyhands/game-island/bots';

export const islandRules = { game: island, bots: { easy: random, normal: greedy, hard: strong } };
