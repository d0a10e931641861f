import { grow, type Mask, maskOf, middleOf, patchesOf, type Size } from './grid.ts';
import type { Layers } from './layers.ts';

const CELL = 8;

/** How bright bare paper would be at each pixel, judged from where it is bare. */
function lightOn(values: Uint8Array, bare: Mask, { width, height }: Size): (x: number, y: number) => number {
  const [columns, rows] = [Math.ceil(width / CELL), Math.ceil(height / CELL)];
  const light = new Float32Array(columns * rows);
  const counts = new Float32Array(light.length);
  for (let at = 0; at < bare.length; at++) {
    if (!bare[at]) continue;
    const cell = Math.floor(at / width / CELL) * columns + Math.floor((at % width) / CELL);
    counts[cell] = (counts[cell] as number) + 1;
    light[cell] =
      (light[cell] as number) + ((values[at] as number) - (light[cell] as number)) / (counts[cell] as number);
  }
  const known = [...light.filter((_, cell) => counts[cell])];
  const hidden = [...light.keys()].filter((cell) => !counts[cell]);
  const usual = middleOf(known) || 255;
  for (const cell of hidden) light[cell] = usual;
  const cellAt = (x: number, y: number) =>
    light[Math.max(0, Math.min(rows - 1, y)) * columns + Math.max(0, Math.min(columns - 1, x))] as number;
  // Each hidden cell settles at the mean of its neighbours. Overshooting gets there in fewer passes.
  for (let pass = 0; pass < 100; pass++) {
    for (const cell of hidden) {
      const [x, y] = [cell % columns, Math.floor(cell / columns)];
      const mean = (cellAt(x - 1, y) + cellAt(x + 1, y) + cellAt(x, y - 1) + cellAt(x, y + 1)) / 4;
      light[cell] = cellAt(x, y) + (mean - cellAt(x, y)) * 1.85;
    }
  }
  return (x, y) => {
    const [u, v] = [x / CELL - 0.5, y / CELL - 0.5];
    const [left, top] = [Math.floor(u), Math.floor(v)];
    const along = (row: number) =>
      cellAt(left, row) + (cellAt(left + 1, row) - cellAt(left, row)) * (u - left);
    return along(top) + (along(top + 1) - along(top)) * (v - top);
  };
}

/** The light on the paper, by channel. */
export function lightsOf(
  layers: Layers,
  { ink, whole, surround }: Record<'ink' | 'whole' | 'surround', Mask>,
) {
  const { photo, width } = layers;
  const near = grow(
    maskOf(layers, (at) => whole[at] || surround[at]),
    layers,
    3,
  );
  const bare = maskOf(layers, (at) => !near[at]);
  const fromOutside = photo.map((values) => lightOn(values, bare, layers));
  const shareOfLight = (at: number) =>
    Math.min(
      ...fromOutside.map(
        (light, c) => (photo[c]?.[at] as number) / light(at % width, Math.floor(at / width)),
      ),
    );

  // A shadow also falls on white parts inside the drawing. What is darker than any paper nearby is the artist's shading.
  const green = layers.ground[1] as Uint8Array;
  const nearby = grow(whole, layers, 20);
  const darkest = middleOf([...green.filter((_, at) => nearby[at] && bare[at])], 0.02) * 0.95;
  const nearInk = grow(ink, layers, 3);
  for (const patch of patchesOf(
    maskOf(layers, (at) => whole[at] && !nearInk[at]),
    layers,
  )) {
    const isWhite =
      middleOf([...patch.filter((_, index) => index % 16 === 0)].map(shareOfLight), 0.75) > 0.95;
    if (isWhite) for (const at of patch) bare[at] = Number((green[at] as number) > darkest);
  }
  return photo.map((values) => lightOn(values, bare, layers));
}
