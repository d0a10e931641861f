import type { Seat } from '@manyhands/core';
import type { Terms } from './actions.ts';
import type { Cards, DevelopmentCard, Piece, Resource } from './cards.ts';
import type { Award } from './view.ts';

/** What one hex gave one player. */
export interface Gain {
  seat: Seat;
  hex: number;
  resource: Resource;
  count: number;
}

/**
 * Each event has one argument. All are public but `secret`: with hidden hands, `bought`, `stole` and
 * `discarded` leave the cards out, and a `secret` follows for those who saw them.
 */
export interface IslandEvents {
  /** A turn begins. The set-up has none. */
  turn: [{ seat: Seat; turn: number }];
  rolled: [{ seat: Seat; dice: [number, number]; total: number }];
  /**
   * After any roll but a 7, even if it gave nothing, and for starting cards. `blocked` is the hex on which
   * the robber stopped a gain, and `short` lists what the bank could not pay in full.
   */
  produced: [{ cause: 'roll' | 'setup'; gains: Gain[]; blocked: number | null; short: Resource[] }];
  /** `place` is an edge for a road, and otherwise a vertex. */
  built: [{ seat: Seat; piece: Piece; place: number; free: boolean }];
  bought: [{ seat: Seat; card: DevelopmentCard | null }];
  played: [{ seat: Seat; card: DevelopmentCard }];

  mustDiscard: [{ seat: Seat; count: number }];
  discarded: [{ seat: Seat; count: number; cards: Cards<Resource> | null }];
  robberMoved: [{ seat: Seat; from: number; to: number }];
  stole: [{ seat: Seat; victim: Seat; resource: Resource | null }];
  /** A knight's demand. It can fail only when hands are hidden. */
  demanded: [{ seat: Seat; victim: Seat; resource: Resource; taken: boolean }];
  monopolised: [{ seat: Seat; resource: Resource; count: number; from: { seat: Seat; count: number }[] }];
  plentyTaken: [{ seat: Seat; cards: Cards<Resource> }];
  plentyReturned: [{ seat: Seat; cards: Cards<Resource> }];
  secret: [{ about: 'bought' | 'stole' | 'discarded'; seat: Seat; cards: Cards }];

  bankTraded: [{ seat: Seat; give: Resource; rate: number; get: Resource }];
  offered: [{ seat: Seat; to: Seat | null } & Terms];
  /** A yes to an offer made to several players. If only one was asked, a yes is `traded` at once. */
  accepted: [{ seat: Seat }];
  declined: [{ seat: Seat }];
  countered: [{ seat: Seat } & Terms];
  /** The offer that `seat` made came to nothing. */
  offerClosed: [{ seat: Seat; reason: 'cancelled' | 'declined' }];
  /** The terms are told by `seat`, whose turn it is. */
  traded: [{ seat: Seat; partner: Seat } & Terms];

  /** `seat` is `null` if nobody has the award now. */
  award: [{ award: Award; seat: Seat | null; from: Seat | null }];
  /** `points` is by seat. The reason is `full` if the game ended because nobody could build or buy any more. */
  won: [{ seat: Seat; points: number[]; reason: 'points' | 'full' }];
}
