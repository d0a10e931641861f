import { type Bitmap, blank, crop, shrink } from '../bitmap.ts';
import { grow, isAtEdge, type Mask, maskOf, patchesOf, type Size } from './grid.ts';
import { areasOf, type Layers, layersOf } from './layers.ts';
import { lightsOf } from './light.ts';
import { rubOutRules } from './rules.ts';

export type Paper = 'around' | 'everywhere';

/** A game shows a drawing far smaller than this. */
const WORKING_SIDE = 1024;
/** As shares of the longer side: half the widest stroke, and half the widest gap that an outline may have. */
const [STROKE, GAP] = [0.012, 0.01];
/** Of the largest patch of ink. */
const SPECK = 0.004;
/** Paper that is this much of its usual brightness counts as white. */
const WHITE = 0.92;

/** The table, a finger or the page's rim: it keeps out of the middle, and lies along the photo's edge. */
function isSurround(patch: Int32Array, areas: Mask, size: Size): boolean {
  const { width, height } = size;
  let [atEdge, solid, left, top, right, bottom] = [0, 0, width, height, 0, 0];
  for (const at of patch) {
    const [x, y] = [at % width, Math.floor(at / width)];
    if (Math.abs(x / width - 0.5) < 0.15 && Math.abs(y / height - 0.5) < 0.15) return false;
    if (isAtEdge(at, size)) atEdge++;
    solid += areas[at] as number;
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  }
  // A drawing that was cropped close touches the edge too, but only here and there.
  const isAroundMiddle = left < width / 2 && right > width / 2 && top < height / 2 && bottom > height / 2;
  const isStray = atEdge > 0 && !isAroundMiddle && solid < patch.length / 2;
  return isStray || atEdge > Math.max(right - left, bottom - top) * 0.6;
}

/** What was drawn, and what lies around the paper. */
function inkOf(layers: Layers, areas: Mask): { ink: Mask; surround: Mask } {
  const { darkness, faintest, width, height } = layers;
  const marks = maskOf(layers, (at) => areas[at] || (darkness[at] as number) > faintest);
  const [ink, surround] = [new Uint8Array(marks.length), new Uint8Array(marks.length)];
  // A faint mark counts only as part of a clear one.
  const patches = patchesOf(marks, layers).filter((patch) =>
    patch.some((at) => areas[at] || (darkness[at] as number) > faintest + 0.06),
  );
  const largestOf = (some: Int32Array[]) => some.reduce((most, { length }) => Math.max(most, length), 0);
  const inner = patches.filter((patch) => !isSurround(patch, areas, layers));
  const drawn = new Set(largestOf(inner) > width * height * 0.001 ? inner : []);
  const least = Math.max(12, largestOf([...drawn]) * SPECK);
  for (const patch of patches) {
    if (patch.length >= least) for (const at of patch) (drawn.has(patch) ? ink : surround)[at] = 1;
  }
  return { ink, surround };
}

/** The ink with all that it encloses, though its outline may have small gaps. */
function filled(ink: Mask, size: Size, gap: number): Mask {
  const thick = grow(ink, size, gap);
  const outside = maskOf(size, (at) => isAtEdge(at, size) && !ink[at]);
  for (const patch of patchesOf(
    maskOf(size, (at) => !thick[at]),
    size,
  )) {
    if (patch.some((at) => isAtEdge(at, size))) for (const at of patch) outside[at] = 1;
  }
  // The paper comes back up to the ink, and into corners, but never through a line.
  const { width } = size;
  let front = [];
  for (let at = 0; at < outside.length; at++) if (outside[at]) front.push(at);
  for (let step = 0; step < gap * 2.5; step++) {
    const next: number[] = [];
    function reach(at: number) {
      if (outside[at] !== 0 || ink[at] || !thick[at]) return;
      outside[at] = 1;
      next.push(at);
    }
    for (const at of front) {
      if (at % width > 0) reach(at - 1);
      if (at % width < width - 1) reach(at + 1);
      reach(at - width);
      reach(at + width);
    }
    front = next;
  }
  return maskOf(size, (at) => !outside[at]);
}

export function trimmed(bitmap: Bitmap): Bitmap {
  const { width, height, data } = bitmap;
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let at = 0; at < width * height; at++) {
    if (!data[at * 4 + 3]) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  }
  return right < left ? bitmap : crop(bitmap, left, top, right - left + 1, bottom - top + 1);
}

/** The drawing in a photo, evenly lit and on a see-through ground. Nothing if there is only paper. */
export function removePaper(original: Bitmap, paper: Paper): Bitmap | undefined {
  const bitmap = shrink(original, WORKING_SIDE / Math.max(original.width, original.height));
  const { width, height } = bitmap;
  const reach = (share: number) => Math.ceil(Math.max(width, height) * share);
  const layers = layersOf(bitmap, reach(STROKE));
  const areas = areasOf(layers);
  rubOutRules(layers, areas);
  const { ink, surround } = inkOf(layers, areas);
  if (!ink.includes(1)) return undefined;

  const whole = filled(ink, bitmap, reach(GAP));
  const lights = lightsOf(layers, { ink, whole, surround });
  const rim = grow(
    maskOf(bitmap, (at) => !whole[at]),
    bitmap,
    2,
  );
  const drawing = blank(width, height);
  for (let at = 0; at < whole.length; at++) {
    if (!whole[at]) continue;
    const colour = lights.map((light, channel) =>
      Math.min(
        1,
        (layers.photo[channel]?.[at] as number) / (light(at % width, Math.floor(at / width)) * WHITE),
      ),
    );
    // At the rim a pixel is part ink and part paper, and its paper would show as a pale halo.
    const cover = rim[at] || paper === 'everywhere' ? Math.min(1, (1 - Math.min(...colour)) * 2.5) : 1;
    if (cover > 0.1)
      drawing.data.set([...colour.map((level) => 255 - ((1 - level) / cover) * 255), cover * 255], at * 4);
  }
  return drawing;
}
