import type { AnyBot } from '@manyhands/core';
import { type Enclosure, STEPS } from './enclosure.ts';
import { THINKING } from './explain.ts';
import type { Facts } from './types.ts';

/** How many moves the search bot imagines for one choice. */
const IMAGINED = { first: 16, least: 2, most: 3000 };
/** The sandbox's steps that one of its choices should take. A real-time bot is asked several times a second. */
const AIM = { inTurns: STEPS.bot / 16, inRealTime: STEPS.bot / 64 };

/**
 * One of a packed game's bots. The search bot, which a game with none gets, thinks as far as these rules allow:
 * it starts small, and fits each choice's budget to what the last one cost.
 */
export function botOf(name: string, { id, hasOwnBots, realTime }: Facts, inside: () => Enclosure): AnyBot {
  let imagined = !hasOwnBots && name === 'normal' ? IMAGINED.first : 0;
  const aim = realTime ? AIM.inRealTime : AIM.inTurns;
  return {
    game: id,
    ...(!hasOwnBots && { credit: { package: '@manyhands/arena' } }),
    choose({ view, seat, actions, chance }) {
      const { box, call } = inside();
      const before = box.steps;
      const action = call('choose', [name, view, seat, actions, chance.below(2 ** 30), imagined], {
        steps: STEPS.bot,
        during: hasOwnBots ? 'choose' : THINKING,
      });
      // A move with no choice costs nothing, and so tells nothing.
      if (imagined && actions.length > (realTime ? 0 : 1)) {
        const growth = Math.min(aim / Math.max(box.steps - before, 1), 4);
        imagined = Math.max(IMAGINED.least, Math.min(Math.floor(imagined * growth), IMAGINED.most));
      }
      return action;
    },
  };
}
