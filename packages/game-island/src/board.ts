import type { Chance } from '@manyhands/core';
import { RESOURCES, type Resource } from './cards.ts';
import { deepFreeze, HEXES } from './geometry.ts';

export type Terrain = 'forest' | 'hills' | 'pasture' | 'fields' | 'mountains' | 'desert';

export const YIELDS: Readonly<Record<Terrain, Resource | null>> = Object.freeze({
  forest: 'wood',
  hills: 'brick',
  pasture: 'wool',
  fields: 'wheat',
  mountains: 'ore',
  desert: null,
});

export interface Tile {
  readonly terrain: Terrain;
  /** `null` on the desert. */
  readonly number: number | null;
}

/** A building on either end of the edge trades at 3:1 for `any`, or else at 2:1 for that resource. */
export interface Port {
  readonly edge: number;
  readonly kind: Resource | 'any';
}

/** The rules that shape a board. */
export interface BoardRules {
  /** Where a random board has its desert. */
  readonly desert: 'centre' | 'anywhere';
  /** Whether a random board has no 6 or 8 beside a 6 or 8. */
  readonly sixesAndEightsApart: boolean;
  readonly ports: boolean;
}

export interface Layout {
  /** Hex 1 first. */
  readonly hexes: readonly Tile[];
  /** Shuffled over the usual edges if left out. Unused under rules without ports. */
  readonly ports?: readonly Port[];
}

/** In how many of 36 throws two dice give this number: the dots on its token. */
export const dots = (number: number | null): number => (number === null ? 0 : 6 - Math.abs(7 - number));

const BEGINNER_TILES: [Terrain, number | null][] = [
  ['mountains', 10],
  ['fields', 12],
  ['pasture', 2],
  ['fields', 9],
  ['hills', 6],
  ['forest', 9],
  ['forest', 11],
  ['pasture', 4],
  ['forest', 8],
  ['desert', null],
  ['hills', 10],
  ['mountains', 3],
  ['forest', 3],
  ['hills', 5],
  ['fields', 4],
  ['mountains', 8],
  ['fields', 6],
  ['pasture', 5],
  ['pasture', 11],
];

export const BEGINNER_BOARD: Layout = deepFreeze({
  hexes: BEGINNER_TILES.map(([terrain, number]) => ({ terrain, number })),
});

const CENTRE = 10;
const PORT_EDGES = [1, 6, 9, 30, 35, 55, 60, 68, 69];
const PORT_KINDS = [...RESOURCES, 'any', 'any', 'any', 'any'] as const;
const LAND = BEGINNER_BOARD.hexes.filter(({ number }) => number !== null);
const TERRAINS = LAND.map(({ terrain }) => terrain);
const TOKENS = LAND.map(({ number }) => number);
const BEST_TOKENS = TOKENS.filter((number) => dots(number) === 5);
const OTHER_TOKENS = TOKENS.filter((number) => dots(number) < 5);

/** By hex: a bit for each of its neighbours. */
const AROUND = [0, ...HEXES.map(({ neighbours }) => neighbours.reduce((bits, id) => bits | (1 << id), 0))];
const HEX_IDS = [...HEXES].map(({ id }) => id);

/** Hexes for the 6s and 8s. Drawing all four again after a clash keeps every allowed board equally likely. */
function drawBestHexes(desert: number, keepApart: boolean, chance: Chance): number[] {
  for (;;) {
    const drawn: number[] = [];
    let [taken, around] = [1 << desert, 0];
    while (drawn.length < BEST_TOKENS.length) {
      let id = 0;
      for (let skip = chance.below(LAND.length - drawn.length); skip >= 0; )
        skip -= 1 - ((taken >> ++id) & 1);
      drawn.push(id);
      taken |= 1 << id;
      around |= AROUND[id] as number;
    }
    if (!(keepApart && around & taken & ~(1 << desert))) return drawn;
  }
}

function randomTiles(rules: BoardRules, chance: Chance): Tile[] {
  const desert = rules.desert === 'centre' ? CENTRE : chance.pick(HEX_IDS);
  const best = drawBestHexes(desert, rules.sixesAndEightsApart, chance);
  const terrains = chance.shuffle(TERRAINS);
  const tokens = chance.shuffle(OTHER_TOKENS);
  return HEX_IDS.map((id) => {
    if (id === desert) return { terrain: 'desert', number: null };
    const number = best.includes(id) ? BEST_TOKENS[best.indexOf(id)] : tokens.pop();
    return { terrain: terrains.pop() as Terrain, number: number as number };
  });
}

const randomPorts = (chance: Chance): Port[] =>
  chance.shuffle(PORT_KINDS).map((kind, index) => ({ edge: PORT_EDGES[index] as number, kind }));

export function layOut(
  board: 'random' | 'beginner' | Layout,
  rules: BoardRules,
  chance: Chance,
): Required<Layout> {
  const given = board === 'random' ? undefined : board === 'beginner' ? BEGINNER_BOARD : board;
  return {
    hexes: given?.hexes ?? randomTiles(rules, chance),
    ports: rules.ports ? (given?.ports ?? randomPorts(chance)) : [],
  };
}
