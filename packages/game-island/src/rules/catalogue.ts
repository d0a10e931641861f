// Every action that can be listed, made once and frozen.
import type { ActionOf, IslandAction } from '../actions.ts';
import { RESOURCES } from '../cards.ts';
import { deepFreeze } from '../geometry.ts';
import { EDGE_COUNT, HEX_COUNT, MOST_PLAYERS, VERTEX_COUNT } from './tables.ts';

/** These are known to be well formed. */
export const CATALOGUE = new Set<unknown>();

function listed<const Action extends IslandAction>(action: Action): Action {
  CATALOGUE.add(deepFreeze(action));
  return action;
}

const upTo = (last: number) => [...Array(last + 1).keys()];
const seats = upTo(MOST_PLAYERS - 1);
const resources = [...RESOURCES];

export const ROLL = listed({ type: 'roll' });
export const END = listed({ type: 'end' });
export const BUY = listed({ type: 'buy' });
export const ACCEPT = listed({ type: 'accept' });
export const DECLINE = listed({ type: 'decline' });
export const CANCEL = listed({ type: 'cancel' });
export const PLAY_KNIGHT = listed({ type: 'knight' });
export const PLAY_ROAD_BUILDING = listed({ type: 'roadBuilding' });

// By the number of the place.
export const ROADS = upTo(EDGE_COUNT).map((edge) => listed({ type: 'road', edge }));
export const SETTLEMENTS = upTo(VERTEX_COUNT).map((vertex) => listed({ type: 'settlement', vertex }));
export const CITIES = upTo(VERTEX_COUNT).map((vertex) => listed({ type: 'city', vertex }));

/** By hex, and by a bit for each seat that could be robbed there. */
const ROBBER_MOVES = upTo(HEX_COUNT).flatMap((hex) => {
  const alone = listed({ type: 'robber', hex });
  const robberies = seats.map((victim) => listed({ type: 'robber', hex, victim }));
  return upTo(15).map((victims) =>
    victims ? robberies.filter(({ victim }) => victims & (1 << victim)) : [alone],
  );
});

export function robberMoves(hex: number, victims: number) {
  return ROBBER_MOVES[hex * 16 + victims] as readonly IslandAction[];
}

// By seat or by kind, in the order of their fields.
export const DEALS = seats.map((from) => listed({ type: 'accept', from }));
export const DISCARDS = resources.map((resource) => listed({ type: 'discard', cards: { [resource]: 1 } }));
export const MONOPOLIES = resources.map((resource) => listed({ type: 'monopoly', resource }));
export const BANK_TRADES = resources.map((give) =>
  resources.map((get) => listed({ type: 'bankTrade', give, get })),
);
export const DEMANDS = seats.map((victim) =>
  resources.map((resource) => listed({ type: 'knight', victim, resource })),
);

const plenty = (cards: ActionOf<'yearOfPlenty'>['cards']) => listed({ type: 'yearOfPlenty', cards });

export const PLENTY_OF_NONE = plenty({});
export const PLENTY_OF_ONE = resources.map((resource) => plenty({ [resource]: 1 }));
export const PLENTY_OF_TWO = resources.map((first) =>
  resources.map((second) => plenty(first === second ? { [first]: 2 } : { [first]: 1, [second]: 1 })),
);
