import { type Bot, chooseAtRandom } from '@manyhands/core';

/** Picks any listed action of any game, each as likely as the next, and waits if there is none. */
export function randomBot<View, Action>(): Bot<View, Action> {
  return { credit: { package: '@manyhands/arena' }, choose: chooseAtRandom };
}
