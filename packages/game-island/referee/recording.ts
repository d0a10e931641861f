// Recorded games, format 1, and how their names and numbers map to Island's.
import {
  type Cards,
  DEVELOPMENT_CARDS,
  EDGES,
  HEXES,
  type IslandAction,
  type Layout,
  type Port,
  RESOURCES,
  type Resource,
  type Terrain,
  VERTICES,
  YIELDS,
} from '@manyhands/game-island';

type Axial = [q: number, r: number];

export type RecordedAction =
  | { type: 'settlement' | 'city'; vertex: number }
  | { type: 'road'; edge: number }
  | { type: 'roll'; dice: number[] }
  | { type: 'discard' | 'yearOfPlenty'; cards: number[] }
  | { type: 'robber'; hex: Axial; victim: number | null; stolen: string | null }
  | { type: 'buy'; card: string }
  | { type: 'monopoly'; resource: string }
  | { type: 'bankTrade'; give: string; rate: number; get: string }
  | { type: 'trade'; with: number; give: number[]; get: number[] }
  | { type: 'knight' | 'roadBuilding' | 'end' };

export interface Step {
  player: number;
  legal?: Record<'settlement' | 'city' | 'road', number[]>;
  action: RecordedAction;
  after: Record<string, unknown>;
}

export interface Recording {
  format: number;
  id: string;
  players: number;
  hexes: { at: Axial; terrain: string; number: number | null }[];
  vertices: Axial[][];
  edges: Axial[][];
  ports: { edge: number; kind: string }[];
  robber: Axial;
  winner: number;
  steps: Step[];
}

export const show = (value: unknown) => JSON.stringify(value) ?? 'missing';

/** The recording does not keep to the format. */
export class FormatError extends Error {}

export function need(holds: unknown, complaint: string): asserts holds {
  if (!holds) throw new FormatError(complaint);
}

export function list<Item>(value: Item[], name: string, length?: number): Item[] {
  const fits = Array.isArray(value) && (length === undefined || value.length === length);
  need(fits, `"${name}" must be a list${length ? ` of ${length}` : ''}`);
  return value;
}

const RESOURCE_NAMES = ['wood', 'brick', 'sheep', 'wheat', 'ore'];
const CARD_NAMES = DEVELOPMENT_CARDS.map((card) => (card === 'victory' ? 'victoryPoint' : card));

function indexIn(names: string[], name: string | null): number {
  need(name && names.includes(name), `${show(name)} is not one of ${names.join(', ')}`);
  return names.indexOf(name);
}

export const resourceNamed = (name: string) => RESOURCES[indexIn(RESOURCE_NAMES, name)] as Resource;

const cardsIn = (counts: number[], name: string): Cards =>
  Object.fromEntries(list(counts, name, 5).map((count, index) => [RESOURCES[index], count]));

/** A hex, vertex or edge lies at the middle of the 1, 3 or 2 hexes that name it. */
function findPlace(
  places: readonly { id: number; x: number; y: number }[],
  hexes: Axial[],
  name: string,
): number {
  const pairs = list(hexes, name).map((hex) => list(hex, name, 2) as Axial);
  const x = pairs.reduce((sum, [q]) => sum + 3 * q, 0) / pairs.length;
  const y = pairs.reduce((sum, [q, r]) => sum + q + 2 * r, 0) / pairs.length;
  const place = places.find((each) => each.x === x && each.y === y);
  need(place, `${show(hexes)} in "${name}" is not on the board`);
  return place.id;
}

export const hexNumber = (at: Axial, name: string) => findPlace(HEXES, [at], name);

/** Island's numbers, by the recording's indexes. */
export type Numbering = Record<'vertices' | 'edges', number[]>;

export const readNumbering = ({ vertices, edges }: Recording): Numbering => ({
  vertices: list(vertices, 'vertices', 54).map((hexes) => findPlace(VERTICES, hexes, 'vertices')),
  edges: list(edges, 'edges', 72).map((hexes) => findPlace(EDGES, hexes, 'edges')),
});

function numberOf(numbering: Numbering, table: keyof Numbering, index: number): number {
  const id = numbering[table][index];
  need(typeof id === 'number', `${show(index)} is not an index into "${table}"`);
  return id;
}

export function readLayout({ hexes, ports }: Recording, numbering: Numbering): Layout {
  const byNumber = new Map(list(hexes, 'hexes', 19).map((hex) => [hexNumber(hex?.at, 'hexes'), hex]));
  return {
    hexes: HEXES.map(({ id, q, r }) => {
      const hex = byNumber.get(id);
      need(hex, `"hexes" lacks ${show([q, r])}`);
      const resource = hex.terrain === 'desert' ? null : resourceNamed(hex.terrain);
      const terrain = (Object.keys(YIELDS) as Terrain[]).find((each) => YIELDS[each] === resource) as Terrain;
      return { terrain, number: hex.number };
    }),
    ports: list(ports, 'ports').map(
      (port): Port => ({
        edge: numberOf(numbering, 'edges', port?.edge),
        kind: port.kind === 'any' ? 'any' : resourceNamed(port.kind),
      }),
    ),
  };
}

export interface Translation {
  moves: [seat: number, action: IslandAction][];
  /** The outcomes of chance that the moves draw. */
  script?: number[];
}

export function translate(step: Step, numbering: Numbering): Translation {
  need(step?.action && step.after, 'a step needs "player", "action" and "after"');
  const { player, action } = step;
  const one = (move: IslandAction, ...script: number[]): Translation => ({ moves: [[player, move]], script });
  switch (action.type) {
    case 'settlement':
    case 'city':
      return one({ type: action.type, vertex: numberOf(numbering, 'vertices', action.vertex) });
    case 'road':
      return one({ type: 'road', edge: numberOf(numbering, 'edges', action.edge) });
    case 'roll':
      return one({ type: 'roll' }, ...list(action.dice, 'dice', 2));
    case 'discard':
    case 'yearOfPlenty':
      return one({ type: action.type, cards: cardsIn(action.cards, 'cards') });
    case 'robber': {
      const hex = hexNumber(action.hex, 'hex');
      if (action.victim !== null) {
        return one({ type: 'robber', hex, victim: action.victim }, indexIn(RESOURCE_NAMES, action.stolen));
      }
      need(action.stolen === null, '"stolen" must be null when "victim" is');
      return one({ type: 'robber', hex });
    }
    case 'buy':
      return one({ type: 'buy' }, indexIn(CARD_NAMES, action.card));
    case 'monopoly':
      return one({ type: 'monopoly', resource: resourceNamed(action.resource) });
    case 'bankTrade':
      return one({ type: 'bankTrade', give: resourceNamed(action.give), get: resourceNamed(action.get) });
    case 'trade': {
      const terms = { give: cardsIn(action.give, 'give'), get: cardsIn(action.get, 'get') };
      return {
        moves: [
          [player, { type: 'offer', to: action.with, ...terms }],
          [action.with, { type: 'accept' }],
        ],
      };
    }
    case 'knight':
    case 'roadBuilding':
    case 'end':
      return one({ type: action.type });
    default:
      throw new FormatError(`${show((action as RecordedAction).type)} is not a type of action`);
  }
}
