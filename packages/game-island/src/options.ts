import type { Seat } from '@manyhands/core';
import type { BoardRules, Layout } from './board.ts';
import type { Cards, DevelopmentCard } from './cards.ts';
import { deepFreeze } from './geometry.ts';

/** Everything in which one game of Island may differ from another. */
export interface Rules extends BoardRules {
  /** The order of the second round of the set-up. */
  readonly secondRound: 'road-first' | 'settlement-first';
  /** Which opening settlements bring cards. */
  readonly startingCards: 'both' | 'second';
  readonly hands: 'open' | 'hidden';
  /** A limited bank has 19 of each resource. */
  readonly bank: 'unlimited' | 'limited';
  readonly robber: boolean;
  readonly longestRoad: boolean;
  readonly deck: Readonly<Record<DevelopmentCard, number>>;
  /** A knight demands a named resource, or moves the robber. With no robber it always demands. */
  readonly knight: 'demand' | 'robber';
  /** Which knights count for the largest army. */
  readonly army: 'held' | 'played';
  readonly cardsPerTurn: 'any' | 'one';
  readonly cardBeforeRoll: 'ends-turn' | 'goes-on';
  /** Whether its two cards must be spent in the turn, or are kept like any others. */
  readonly yearOfPlenty: 'spend' | 'keep';
  /** Whether players may trade development cards as well as resources. */
  readonly tradeDevelopment: boolean;
  readonly end: 'turn-end' | 'at-once';
  readonly pointsToWin: number;
  /** Keeps haggling from going on for ever. With 0, players do not trade with each other. */
  readonly offersPerTurn: number;
}

export type RuleSet = 'house' | 'standard';

/** A rule set, and any rules that are to differ from it. */
export interface IslandOptions extends Partial<Omit<Rules, 'deck'>> {
  /** `house` by default. */
  readonly rules?: RuleSet;
  /** Kinds that are left out keep the rule set's number. */
  readonly deck?: Cards<DevelopmentCard>;
  /** `random` by default. */
  readonly board?: 'random' | 'beginner' | Layout;
  /** Who starts. Drawn at random by default. */
  readonly first?: Seat | 'random';
}

export const RULE_SETS: Readonly<Record<RuleSet, Rules>> = deepFreeze({
  house: {
    desert: 'centre',
    sixesAndEightsApart: false,
    secondRound: 'road-first',
    startingCards: 'both',
    hands: 'open',
    bank: 'unlimited',
    robber: false,
    ports: false,
    longestRoad: false,
    deck: { knight: 5, roadBuilding: 2, yearOfPlenty: 2, monopoly: 2, victory: 4 },
    knight: 'demand',
    army: 'held',
    cardsPerTurn: 'any',
    cardBeforeRoll: 'ends-turn',
    yearOfPlenty: 'spend',
    tradeDevelopment: true,
    end: 'turn-end',
    pointsToWin: 10,
    offersPerTurn: 20,
  },
  standard: {
    desert: 'anywhere',
    sixesAndEightsApart: true,
    secondRound: 'settlement-first',
    startingCards: 'second',
    hands: 'hidden',
    bank: 'limited',
    robber: true,
    ports: true,
    longestRoad: true,
    deck: { knight: 14, roadBuilding: 2, yearOfPlenty: 2, monopoly: 2, victory: 5 },
    knight: 'robber',
    army: 'played',
    cardsPerTurn: 'one',
    cardBeforeRoll: 'goes-on',
    yearOfPlenty: 'keep',
    tradeDevelopment: false,
    end: 'at-once',
    pointsToWin: 10,
    offersPerTurn: 20,
  },
});
