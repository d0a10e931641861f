/**
 * Places are numbered from 1, as players name them. Hexes are flat-topped, and positions count from the
 * centre of the board: `x` in half sides, `y` in half heights, downwards. For a side of length `s`, draw
 * at `x * s / 2` and `y * s * Math.sqrt(3) / 2`.
 */
interface Place {
  readonly id: number;
  readonly x: number;
  readonly y: number;
}

export interface Hex extends Place {
  /** Axial coordinates. */
  readonly q: number;
  readonly r: number;
  /** Clockwise from the right-hand corner. */
  readonly vertices: readonly number[];
  readonly neighbours: readonly number[];
}

export interface Vertex extends Place {
  readonly hexes: readonly number[];
  readonly edges: readonly number[];
  /** The vertex at the other end of each of `edges`. */
  readonly neighbours: readonly number[];
}

/** Its position is its middle. An edge with one hex is on the coast. */
export interface Edge extends Place {
  readonly vertices: readonly [number, number];
  readonly hexes: readonly number[];
}

/** Hexes and edges are numbered in reading order. Vertices follow no such rule, so here they are, row by row. */
const VERTEX_ROWS = [
  [1, 2],
  [10, 3, 4, 11],
  [15, 9, 5, 6, 12, 21],
  [16, 8, 7, 14, 13, 22],
  [17, 18, 19, 20, 24, 23],
  [29, 25, 26, 27, 28, 34],
  [30, 31, 32, 33, 35, 36],
  [41, 37, 38, 39, 40, 48],
  [42, 43, 44, 45, 46, 47],
  [49, 50, 51, 52],
  [53, 54],
];

type Point = Omit<Place, 'id'>;

const CORNERS = [
  { x: 2, y: 0 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: -2, y: 0 },
  { x: -1, y: -1 },
  { x: 1, y: -1 },
];

/** The square of the distance in half sides: 4 along a side, and 12 between neighbouring hexes. */
const apart = (a: Point, b: Point) => (a.x - b.x) ** 2 + 3 * (a.y - b.y) ** 2;
const idsAt = (places: Place[], distance: number, from: Point) =>
  places.filter((place) => apart(place, from) === distance).map(({ id }) => id);
const inReadingOrder = <Item extends Point>(items: Item[]) =>
  items.sort((a, b) => a.y - b.y || a.x - b.x).map((item, index) => ({ id: index + 1, ...item }));
const cornersOf = (hex: Point) => CORNERS.map(({ x, y }) => ({ x: hex.x + x, y: hex.y + y }));

export function deepFreeze<Data extends object>(data: Data): Readonly<Data> {
  for (const part of Object.values(data)) if (typeof part === 'object' && part) deepFreeze(part);
  return Object.freeze(data);
}

const span = [-2, -1, 0, 1, 2];
const centres = inReadingOrder(
  span.flatMap((q) =>
    span.filter((r) => Math.abs(q + r) <= 2).map((r) => ({ x: 3 * q, y: 2 * r + q, q, r })),
  ),
);
const distinctCorners = new Map(centres.flatMap(cornersOf).map((at) => [`${at.x} ${at.y}`, at]));
const corners = inReadingOrder([...distinctCorners.values()])
  .map((corner, index) => ({ ...corner, id: VERTEX_ROWS.flat()[index] as number }))
  .sort((a, b) => a.id - b.id);
const sides = inReadingOrder(
  corners.flatMap((a) =>
    corners
      .filter((b) => a.id < b.id && apart(a, b) === 4)
      .map((b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, vertices: [a.id, b.id] as const })),
  ),
);

export const HEXES: readonly Hex[] = deepFreeze(
  centres.map((hex) => ({
    ...hex,
    vertices: cornersOf(hex).flatMap((corner) => idsAt(corners, 0, corner)),
    neighbours: idsAt(centres, 12, hex),
  })),
);

export const VERTICES: readonly Vertex[] = deepFreeze(
  corners.map((vertex) => {
    const touching = sides.filter((edge) => edge.vertices.includes(vertex.id));
    return {
      ...vertex,
      hexes: idsAt(centres, 4, vertex),
      edges: touching.map(({ id }) => id),
      neighbours: touching.flatMap((edge) => edge.vertices.filter((end) => end !== vertex.id)),
    };
  }),
);

export const EDGES: readonly Edge[] = deepFreeze(
  sides.map((edge) => ({ ...edge, hexes: idsAt(centres, 3, edge) })),
);

const lookUp =
  <Item>(kind: string, items: readonly Item[]) =>
  (id: number): Item => {
    const item = items[id - 1];
    if (!item) throw new RangeError(`There is no ${kind} ${id}: they go from 1 to ${items.length}.`);
    return item;
  };

export const hexAt: (id: number) => Hex = lookUp('hex', HEXES);
export const vertexAt: (id: number) => Vertex = lookUp('vertex', VERTICES);
export const edgeAt: (id: number) => Edge = lookUp('edge', EDGES);

/** The number of the edge that joins two vertices, if one does. */
export function edgeBetween(from: number, to: number): number | undefined {
  const vertex = VERTICES[from - 1];
  return vertex?.edges[vertex.neighbours.indexOf(to)];
}
