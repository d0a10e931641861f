import { withGeneralBots } from '@manyhands/arena';
import type { GameDescription } from '@manyhands/core';

/** A game that says nothing of bots gets the kit's. With `bots: {}` it is for people alone. */
export const withOpponents = <Entry extends GameDescription>(entry: Entry): Entry =>
  entry.bots || !entry.game ? entry : withGeneralBots(entry);
