import { onGround, type Planes } from './look.ts';
import { highest, lowest, type Plane, resample, slopes, turned, valueAt } from './plane.ts';

const SAME_COLOUR = 26;
const MAX_COLOURS = 8;
/** How many cells wide an edge is. */
const EDGE_CELLS = 4;

/** Blends along edges are not counted, since each covers too little or lies on a slope. */
function countColours({ light, blue, red, clear }: Planes, edges: Plane): number {
  const { width, height } = light;
  const steepest = highest(edges);
  const found: { colour: number[]; cells: number }[] = [];
  for (let at = 0; at < width * height; at++) {
    if ((edges.values[at] as number) > Math.max(steepest / 5, 10)) continue;
    const [u, v] = [((at % width) + 0.5) / width, (Math.floor(at / width) + 0.5) / height];
    const colour = [
      light.values[at] as number,
      valueAt(blue, u, v),
      valueAt(red, u, v),
      clear?.values[at] ?? 0,
    ];
    const known = found.find((one) =>
      one.colour.every((value, channel) => Math.abs(value - (colour[channel] as number)) < SAME_COLOUR),
    );
    if (known) known.cells++;
    else found.push({ colour, cells: 1 });
  }
  return found.filter(({ cells }) => cells >= 4).length;
}

/** What is left of a plane when its smooth shading is taken away. */
function sharpPart(plane: Plane): Plane {
  const rest = resample(plane, plane.width, plane.height, 1.2, 1.2);
  for (let at = 0; at < rest.values.length; at++)
    rest.values[at] = (plane.values[at] as number) - (rest.values[at] as number);
  return rest;
}

/** A faint pencil line is as much of a line as a black one. */
const marked = (difference: number) => Math.min(Math.max(Math.abs(difference) - 1, 0) / 4, 1);

/**
 * The length of a picture's lines and edges, in its own sides, times its colours. A half that mirrors the other adds
 * nothing. A disc has about 1, a plain die 4, and a drawn figure 20 or more.
 */
export function detailOf(planes: Planes): number {
  const { light, blue, red, clear } = planes;
  const grounds = clear ? [light, onGround(light, clear, 255)] : [light];
  if ([...grounds, blue, red].every((plane) => highest(plane) - lowest(plane) < 4)) return 0;
  const lengths = [...grounds, blue, red].map((plane) => {
    const sharp = sharpPart(plane);
    const marks = sharp.values.reduce((sum, value) => sum + marked(value), 0);
    let length = marks / EDGE_CELLS / Math.sqrt(plane.values.length);
    for (const turn of [1, 2]) {
      const mirror = turned(sharp, turn).values;
      // A shape is never quite in the middle, so a strong edge differs a little from its own mirror image.
      const odd = sharp.values.reduce((sum, value, at) => {
        const other = mirror[at] as number;
        return (
          sum +
          marked(Math.max(Math.abs(value - other) - 0.5 * Math.min(Math.abs(value), Math.abs(other)), 0))
        );
      }, 0);
      length *= 0.5 + 0.5 * Math.min(odd / (marks + 1), 1);
    }
    return length;
  });
  const colours = Math.min(countColours(planes, slopes(grounds.at(-1) as Plane)), MAX_COLOURS);
  return Math.max(1, Math.round(Math.max(...lengths) * Math.max(colours - 1, 1)));
}
