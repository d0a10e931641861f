import { factsOf, type Look, onGround, planesOf } from './look.ts';
import { emptyPlane, type Plane, resample, valueAt } from './plane.ts';

/** Where a picture's colours change, whichever they are. Inverting them or turning their hue leaves it as it is. */
export interface Outline {
  edges: Plane;
  /** The picture's sides, in a unit that gives it an area of 1. */
  width: number;
  height: number;
}

/** Halfway between black and white, so that a see-through picture is inverted as a solid one is. */
const GREY = 127.5;

export function outlineOf(look: Look, ground = GREY): Outline {
  const { columns, rows, width, height } = factsOf(look);
  const planes = planesOf(look);
  // Colour is kept at half the resolution, and brightness must be as soft.
  const light = resample(onGround(planes.light, planes.clear, ground), columns, rows, 1.1, 1.1).values;
  const [blue, red] = [planes.blue, planes.red].map(
    (plane) => resample(plane, columns, rows, 0.3, 0.3).values,
  ) as [Float32Array, Float32Array];
  const edges = emptyPlane(columns, rows);
  const squared = (from: number, to: number) => {
    const y = (light[to] as number) - (light[from] as number);
    const b = (blue[to] as number) - (blue[from] as number);
    const r = (red[to] as number) - (red[from] as number);
    // The steps in red, in green and in blue.
    return (y + 1.403 * r) ** 2 + (y - 0.344 * b - 0.714 * r) ** 2 + (y + 1.773 * b) ** 2;
  };
  for (let y = 0, at = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++, at++) {
      const across = squared(x > 0 ? at - 1 : at, x < columns - 1 ? at + 1 : at);
      const down = squared(y > 0 ? at - columns : at, y < rows - 1 ? at + columns : at);
      // A faint edge tells as much as a strong one.
      edges.values[at] = Math.sqrt(Math.sqrt(across + down) + 4);
    }
  }
  const ratio = Math.sqrt(width / height);
  return { edges, width: ratio, height: 1 / ratio };
}

/** Where a point of one picture lies in another, both measured from their middles: it is turned, scaled and moved. */
export type Placing = [cosine: number, sine: number, right: number, down: number];

/** What `outline` shows at `side` × `side` points, which cover a share of `frame` and are placed on it. */
export function sample(
  outline: Outline,
  frame: Outline,
  placing: Placing,
  side: number,
  share: number,
): Plane {
  const [cosine, sine, right, down] = placing;
  const result = emptyPlane(side, side);
  for (let row = 0, at = 0; row < side; row++) {
    const y = ((row + 0.5) / side - 0.5) * share * frame.height;
    for (let column = 0; column < side; column++) {
      const x = ((column + 0.5) / side - 0.5) * share * frame.width;
      const u = 0.5 + (cosine * x - sine * y + right) / outline.width;
      result.values[at++] = valueAt(outline.edges, u, 0.5 + (sine * x + cosine * y + down) / outline.height);
    }
  }
  return result;
}
