import type { Box } from './ink.ts';
import { onGround, type Planes } from './look.ts';
import { highest, lowest, type Plane, resample, turned } from './plane.ts';

const SAME_COLOUR = 10;
const SAMPLES = 3000;
const MAX_COLOURS = 8;
/** How many cells wide an edge is. */
const EDGE_CELLS = 4;

/** Only flat places are looked at, since an edge has every blend of the colours at its sides. */
export function countColours(channels: Plane[], { left, right, top, bottom }: Box): number {
  const { width } = channels[0] as Plane;
  const step = Math.ceil(Math.sqrt(((right - left) * (bottom - top)) / SAMPLES));
  const isNear = (a: number, b: number, most: number) =>
    channels.every(({ values }) => Math.abs((values[a] as number) - (values[b] as number)) < most);
  const found: { at: number; samples: number }[] = [];
  let samples = 0;
  for (let y = top; y < bottom - 1; y += step) {
    for (let x = left; x < right - 1 && found.length < 100; x += step, samples++) {
      const at = y * width + x;
      if (!isNear(at, at + 1, SAME_COLOUR / 2) || !isNear(at, at + width, SAME_COLOUR / 2)) continue;
      const known = found.find((one) => isNear(one.at, at, SAME_COLOUR));
      if (known) known.samples++;
      else found.push({ at, samples: 1 });
    }
  }
  return found.filter((colour) => colour.samples > samples / 400).length;
}

/** What is left of a plane when its smooth shading is taken away. */
function sharpPart(plane: Plane): Plane {
  const rest = resample(plane, plane.width, plane.height, 1.2, 1.2);
  for (let at = 0; at < rest.values.length; at++)
    rest.values[at] = (plane.values[at] as number) - (rest.values[at] as number);
  return rest;
}

/** How long a plane's lines and edges are, in its own sides. What repeats the rest in a mirror counts for less. */
function lengthOfLines(plane: Plane): number {
  const sharp = sharpPart(plane);
  // A faint pencil line is as much of a line as a black one.
  const strong = Math.min(Math.max(Math.max(highest(sharp), -lowest(sharp)) / 10, 1), 4);
  const marked = (difference: number) => Math.min(Math.max(difference - 1, 0) / strong, 1);
  const marks = sharp.values.reduce((sum, value) => sum + marked(Math.abs(value)), 0);
  const [first = 1, second = 1] = [1, 2, 3]
    .map((turn) => {
      const mirror = turned(sharp, turn).values;
      const odd = sharp.values.reduce((sum, value, at) => {
        const other = mirror[at] as number;
        // A shape is never quite in the middle, so a strong edge differs a little from its own mirror image.
        return sum + marked(Math.abs(value - other) - Math.min(Math.abs(value), Math.abs(other)));
      }, 0);
      return 0.4 + 0.7 * Math.min((1.5 * odd) / (marks + 1), 1);
    })
    .sort();
  return (first * second * marks) / EDGE_CELLS / Math.sqrt(plane.values.length);
}

/** The length of a picture's lines times its colours. A disc has about 1, a plain die 4, and a drawn figure 20 or more. */
export function detailOf({ light, blue, red, clear }: Planes, colours: number): number {
  const grounds = clear ? [light, onGround(light, clear, 255)] : [light];
  const all = [...grounds, blue, red];
  if (all.every((plane) => highest(plane) - lowest(plane) < 4)) return 0;
  const length = Math.max(...all.map(lengthOfLines));
  return Math.max(1, Math.round(length * Math.max(1, Math.min(colours, MAX_COLOURS) - 1) ** 0.8));
}
