import type { Seat, Viewer } from '@manyhands/core';
import type { Terms } from './actions.ts';
import type { Port, Tile } from './board.ts';
import type { Card, Cards, DevelopmentCard, Piece, Resource } from './cards.ts';
import type { RuleSet, Rules } from './options.ts';

/** What the game is waiting for. */
export type Phase =
  | 'setup-settlement'
  | 'setup-road'
  /** The roll, or a development card before it. */
  | 'roll'
  | 'discard'
  | 'robber'
  /** After the roll: building, buying and trading, or the end of the turn. */
  | 'main'
  /** A road from a road building card. */
  | 'free-road'
  /** Answers to an offer. */
  | 'trade'
  | 'over';

/** The terms of a counter-offer are told by the one who answers. */
export type Answer =
  | { readonly seat: Seat; readonly status: 'waiting' | 'accepted' | 'declined' }
  | ({ readonly seat: Seat; readonly status: 'countered' } & Terms);

export interface Offer extends Terms {
  readonly from: Seat;
  /** `null` if it was made to everyone. */
  readonly to: Seat | null;
  /** One for each player who was asked, in turn order. */
  readonly answers: readonly Answer[];
}

export interface Move {
  readonly seat: Seat;
  readonly type: Piece | 'robber';
  /** The number of the edge, vertex or hex. */
  readonly place: number;
}

export type Award = 'longestRoad' | 'largestArmy';

export interface PlayerView {
  readonly seat: Seat;
  /** Every kind of card with its count, or `null` if the hand is hidden from the viewer. */
  readonly hand: Readonly<Record<Card, number>> | null;
  readonly resourceCount: number;
  readonly developmentCount: number;
  readonly played: Readonly<Record<DevelopmentCard, number>>;
  /** Buildings and awards. */
  readonly publicPoints: number;
  /** With the victory cards too, if the viewer sees the hand. */
  readonly points: number;
  /** Edge numbers. */
  readonly roads: readonly number[];
  /** Vertex numbers. */
  readonly settlements: readonly number[];
  readonly cities: readonly number[];
  readonly piecesLeft: Readonly<Record<Piece, number>>;
  /** The longest route, in roads. */
  readonly roadLength: number;
  /** How many of each resource the bank asks of this player for one card. */
  readonly rates: Readonly<Record<Resource, number>>;
  /** How many cards the player has still to discard. */
  readonly toDiscard: number;
}

/** The hidden discards in a limited bank. It pays from them when its face-up cards of a resource run out. */
export interface FaceDown {
  readonly count: number;
  /** Those that the viewer is sure of: their own discards, and what their legal actions could take. */
  readonly known: Cards<Resource>;
  /** The resources of which there are no more than the known ones, as the viewer's legal actions show. */
  readonly ruledOut: readonly Resource[];
}

export interface IslandView {
  readonly viewer: Viewer;
  readonly ruleSet: RuleSet;
  /** The rules in force, with any changes to the rule set. */
  readonly rules: Rules;
  /** It can be given as the `board` option, to play on the same island again. */
  readonly board: {
    readonly hexes: readonly (Tile & { readonly id: number })[];
    readonly ports: readonly Port[];
  };
  readonly players: readonly PlayerView[];

  readonly phase: Phase;
  /** Whose turn it is. */
  readonly current: Seat;
  /** Who may act. During a trade, those who have yet to answer come before the one who made the offer. */
  readonly due: readonly Seat[];
  readonly first: Seat;
  /** Counts every player's turn from 1. It is 0 during the set-up. */
  readonly turn: number;
  /** 1 or 2 during the set-up, and then `null`. */
  readonly setupRound: number | null;
  /** In `setup-road`, the new settlement from which the road must start, if there is one. */
  readonly roadFrom: number | null;
  /** In `free-road`, how many are still to come. */
  readonly freeRoads: number;
  /** Whether the dice have been thrown in this turn. */
  readonly rolled: boolean;
  /** How many development cards have been played in this turn. */
  readonly cardsPlayed: number;
  /** The development cards got in this turn by the current player, or `null` if that hand is hidden. */
  readonly newCards: Cards<DevelopmentCard> | null;
  readonly newCardCount: number;
  /** The development cards that the viewer may play now. */
  readonly playable: readonly DevelopmentCard[];
  /** The cards from a year of plenty that the current player has still to spend. */
  readonly unspent: Cards<Resource>;
  readonly offer: Offer | null;
  readonly offersLeft: number;
  /** The offers of this turn that came to nothing. */
  readonly failedOffers: readonly Terms[];

  /** Its face-up cards, which are the same for every viewer, or `null` if it is unlimited. */
  readonly bank: Readonly<Record<Resource, number>> | null;
  readonly faceDown: FaceDown;
  /** How many development cards are left to buy. */
  readonly deckCount: number;
  /** The robber's hex, or `null` under rules without one. */
  readonly robber: number | null;
  readonly longestRoad: Seat | null;
  readonly largestArmy: Seat | null;
  readonly lastRoll: readonly [number, number] | null;
  /** The piece that was last put on the board. */
  readonly lastMove: Move | null;
  /** How often each total has been thrown: `rolls[8]` is the number of eights. */
  readonly rolls: readonly number[];
  readonly winner: Seat | null;
}
