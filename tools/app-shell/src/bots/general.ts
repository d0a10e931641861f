import { type AnyBot, chooseAtRandom, type GameDescription } from '@manyhands/core';

const credit = { package: '@manyhands/arena' };
const standIn: AnyBot = { credit, choose: chooseAtRandom };

/** The names of the kit's general bots, for the menu. The thinker downloads the real ones when it needs them. */
const STAND_INS = { easy: standIn, normal: standIn };

/** A game that says nothing of bots gets the kit's. With `bots: {}` it is for people alone. */
export const withOpponents = <Entry extends GameDescription>(entry: Entry): Entry =>
  entry.bots ? entry : { ...entry, bots: STAND_INS };

export const ownBots = ({ bots }: GameDescription) => (bots === STAND_INS ? undefined : bots);

/** Whether a bot knows no more of the game than the chart's sketch does. */
export const isGeneral = (bot: AnyBot) => bot.credit?.package === credit.package;
