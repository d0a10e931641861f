import type { Panel, Presenting, Seat, Target, Text } from '@manyhands/core';
import type { IslandAction, Terms } from '../actions.ts';
import type { Cards, Piece, Resource } from '../cards.ts';

/** A choice that a player has begun and not yet sent. */
export type Draft =
  /** `place` is chosen but not confirmed. Only a turn's `main` phase needs `piece`. */
  | { readonly kind: 'place'; readonly piece?: Piece; readonly place?: number }
  | { readonly kind: 'bank'; readonly give?: Resource }
  | ({ readonly kind: 'terms' } & Terms)
  | { readonly kind: 'discard' | 'yearOfPlenty'; readonly cards: Cards<Resource> }
  | { readonly kind: 'cards' | 'knight' | 'monopoly' };

export interface IslandUi {
  /** Whether places show their numbers. */
  readonly numbers?: boolean;
  readonly wholeLog?: boolean;
  /** Who has taken the screen, and in which turn. */
  readonly seen?: { readonly seat: Seat; readonly turn: number };
  /** A draft holds only for the question that it answers. */
  readonly draft?: Draft & { readonly question: string };
}

export type IslandPresenting = Presenting<IslandAction, IslandUi>;
export type Button = Target<IslandAction, IslandUi>;
export type IslandPanel = Panel<IslandAction, IslandUi>;

/** Somewhere on the board that the player may choose. */
export interface Place {
  readonly piece: Piece | 'robber';
  readonly id: number;
  readonly chosen: boolean;
  readonly press: Pick<Button, 'move' | 'ui'>;
}

/** What the screen asks at one moment, and the means of answering. */
export interface Step {
  readonly status: Text;
  readonly panels: readonly IslandPanel[];
  readonly places?: readonly Place[];
  readonly focus?: string;
  readonly banner?: Text;
}
