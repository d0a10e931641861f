import type { Seat, Text } from '@manyhands/core';
import type { Card, Cards, Resource } from './cards.ts';

/** A swap, as told by the player who proposes it. */
export interface Terms {
  readonly give: Cards;
  readonly get: Cards;
}

export type IslandAction =
  | { readonly type: 'roll' }
  | { readonly type: 'end' }
  | { readonly type: 'road'; readonly edge: number }
  | { readonly type: 'settlement'; readonly vertex: number }
  | { readonly type: 'city'; readonly vertex: number }
  /** Buys a development card. */
  | { readonly type: 'buy' }
  /** Gives as many cards as the player's best rate asks, for one. */
  | { readonly type: 'bankTrade'; readonly give: Resource; readonly get: Resource }
  /** All that is owed, or a part of it. Single cards are listed. */
  | { readonly type: 'discard'; readonly cards: Cards<Resource> }
  /** `victim` is left out only if no rival there has a resource. */
  | { readonly type: 'robber'; readonly hex: number; readonly victim?: Seat }
  /** A knight that demands needs both fields. One that moves the robber takes neither. */
  | { readonly type: 'knight'; readonly victim?: Seat; readonly resource?: Resource }
  | { readonly type: 'roadBuilding' }
  | { readonly type: 'yearOfPlenty'; readonly cards: Cards<Resource> }
  | { readonly type: 'monopoly'; readonly resource: Resource }
  /** To everyone if `to` is left out. It replaces any offer on the table. Never listed. */
  | ({ readonly type: 'offer'; readonly to?: Seat } & Terms)
  /** Answers an offer with other terms: `give` is what the one who answers would give. Never listed. */
  | ({ readonly type: 'counter' } & Terms)
  /** Says yes to an offer. Whoever made the offer closes the deal by naming an answer with `from`. */
  | { readonly type: 'accept'; readonly from?: Seat }
  | { readonly type: 'decline' }
  /** Withdraws the offer, with any answers to it. */
  | { readonly type: 'cancel' };

export type ActionOf<Type extends IslandAction['type']> = Extract<IslandAction, { type: Type }>;

/**
 * The counts of the cards that are lacking, such as `ore: 2`, and under `cards` the same as a text. That is
 * made of the message keys `cards.wood`, `cards.knight` and so on, each with a `{count}`, joined by
 * `cards.and`, with `{first}` and `{rest}`.
 */
export type Shortfall = { readonly [Name in Card]?: number } & { readonly cards: Text };

/** Each refusal's code, with its parameters. */
export interface IslandRefusals {
  /** Not an object with a known `type`. */
  'unknown-action': undefined;
  /** A field is missing, is of the wrong kind or does not belong. */
  'bad-field': { field: string };
  'no-such-vertex': { max: number };
  'no-such-edge': { max: number };
  'no-such-hex': { max: number };
  'no-such-player': undefined;
  'not-yourself': undefined;

  'settlement-first': undefined;
  'road-first': undefined;
  'roll-first': undefined;
  'discard-first': { count: number };
  'robber-first': undefined;
  /** An offer is on the table: answer it, close it or cancel it. */
  'offer-first': undefined;
  'already-rolled': undefined;
  'nothing-to-discard': undefined;
  'robber-not-due': undefined;
  'no-offer': undefined;

  'vertex-occupied': { vertex: number };
  'edge-occupied': { edge: number };
  /** There is a building on `neighbour`. */
  'too-close': { vertex: number; neighbour: number };
  'vertex-not-connected': { vertex: number };
  'edge-not-connected': { edge: number };
  /** The only way there leads through a rival's building on `vertex`. */
  'road-blocked': { edge: number; vertex: number };
  /** In the set-up, the road must start at the new settlement on `vertex`. */
  'not-beside-settlement': { edge: number; vertex: number };
  'not-your-settlement': { vertex: number };
  'already-city': { vertex: number };
  'no-roads-left': undefined;
  'no-settlements-left': undefined;
  'no-cities-left': undefined;

  /** The player lacks these cards, for a price, a trade or a discard. */
  missing: Shortfall;
  'bank-missing': Shortfall;
  /** Only with open hands. */
  'rival-missing': Shortfall;
  /** A discard is from 1 to `count` cards. */
  'discard-count': { count: number };

  'robber-must-move': { hex: number };
  'choose-victim': undefined;
  'victim-not-there': { hex: number };
  'victim-has-nothing': undefined;

  'deck-empty': undefined;
  'card-not-held': undefined;
  'card-too-new': undefined;
  'one-card-a-turn': undefined;
  /** A year of plenty takes exactly `count` cards. */
  'plenty-count': { count: number };
  /** The turn cannot end while these cards from a year of plenty could be spent. */
  'plenty-unspent': Shortfall;

  /** Each side must give something. */
  'one-sided': undefined;
  /** The same kind of card is on both sides. */
  'both-ways': undefined;
  'resources-only': undefined;
  'too-many-offers': { count: number };
  /** Only the player whose turn it is makes, closes and cancels offers. The others answer. */
  'not-your-offer': undefined;
  'your-own-offer': undefined;
  /** `from` names nobody who has accepted or countered. */
  'not-agreed': undefined;
}

export type IslandRefusalCode = keyof IslandRefusals;

export type IslandRefusal = {
  [Code in IslandRefusalCode]: IslandRefusals[Code] extends undefined
    ? { readonly code: Code }
    : { readonly code: Code; readonly params: IslandRefusals[Code] };
}[IslandRefusalCode];
