export const RESOURCES = Object.freeze(['wood', 'brick', 'wool', 'wheat', 'ore'] as const);
export const DEVELOPMENT_CARDS = Object.freeze([
  'knight',
  'roadBuilding',
  'yearOfPlenty',
  'monopoly',
  'victory',
] as const);
export const CARDS = Object.freeze([...RESOURCES, ...DEVELOPMENT_CARDS] as const);

export type Resource = (typeof RESOURCES)[number];
export type DevelopmentCard = (typeof DEVELOPMENT_CARDS)[number];
export type Card = Resource | DevelopmentCard;

/** Some cards, such as `{ wood: 2, ore: 1 }`. A kind that is left out counts as none. */
export type Cards<Kind extends Card = Card> = { readonly [Name in Kind]?: number };

export type Piece = 'road' | 'settlement' | 'city';
export type Purchase = Piece | 'development';

export const PRICES: Readonly<Record<Purchase, Cards<Resource>>> = Object.freeze({
  road: Object.freeze({ wood: 1, brick: 1 }),
  settlement: Object.freeze({ wood: 1, brick: 1, wool: 1, wheat: 1 }),
  city: Object.freeze({ wheat: 2, ore: 3 }),
  development: Object.freeze({ wool: 1, wheat: 1, ore: 1 }),
});

/** Each player's supply. */
export const PIECES: Readonly<Record<Piece, number>> = Object.freeze({ road: 15, settlement: 5, city: 4 });

export const countCards = (cards: Cards): number => CARDS.reduce((sum, card) => sum + (cards[card] ?? 0), 0);
