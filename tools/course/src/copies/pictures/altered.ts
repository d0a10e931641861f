import { factsOf, type Look } from './look.ts';
import { type Outline, outlineOf, type Placing, sample } from './outline.ts';
import { solve } from './overlay.ts';
import { type Plane, resample } from './plane.ts';
import { recall } from './prepared.ts';

const IN_PLACE: Placing = [1, 0, 0, 0];
const DEGREES = [0, 4, -4, 8, -8, 12, -12];
const [ROUGH_SIDE, ROUGH_SHARE] = [12, 0.75];
const [SIDE, SHARE] = [32, 0.86];
const ROUGHLY_ALIKE = 0.6;
const MAX_CLOSE = 4;
const STEPS = 10;
const ALIKE = 0.93;
const MAX_STRETCH = 1.35;

/** Gives a plane a mean of 0 and a length of 1, so that the product of two is their correlation. */
function levelled(plane: Plane): Plane {
  const { values } = plane;
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at] as number;
  for (let at = 0; at < values.length; at++) values[at] = (values[at] as number) - sum / values.length;
  const length = Math.sqrt(product(values, values)) || 1;
  for (let at = 0; at < values.length; at++) values[at] = (values[at] as number) / length;
  return plane;
}

export function product(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

function blurred(outline: Outline): Outline {
  const { edges } = outline;
  const side = 2 * ROUGH_SIDE;
  return { ...outline, edges: resample(edges, side, side, edges.width / 30, edges.height / 30) };
}

const glance = (soft: Outline, frame: Outline, placing: Placing) =>
  levelled(sample(soft, frame, placing, ROUGH_SIDE, ROUGH_SHARE)).values;

/** The ways that an original may lie in a picture: tilted within its sides, or with sides that grew to hold it. */
function placingsIn(outline: Outline): { frame: Outline; placing: Placing }[] {
  return DEGREES.flatMap((degrees) => {
    const [cosine, sine] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const inner = (side: number, other: number) =>
      (side * cosine - other * Math.abs(sine)) / (cosine ** 2 - sine ** 2);
    const [width, height] = [inner(outline.width, outline.height), inner(outline.height, outline.width)];
    const placing: Placing = [cosine, sine, 0, 0];
    const frames = degrees && width > 0 && height > 0 ? [outline, { ...outline, width, height }] : [outline];
    return frames.map((frame) => ({ frame, placing }));
  });
}

/** One step of Lucas and Kanade's method: a placing that brings `shown` nearer to `target`. */
function improve(target: Plane, shown: Plane, { width, height }: Outline, placing: Placing): Placing {
  const rows = new Float64Array(20);
  const both = (at: number) => (target.values[at] as number) + (shown.values[at] as number);
  for (let row = 1; row < SIDE - 1; row++) {
    const y = ((row + 0.5) / SIDE - 0.5) * SHARE * height;
    for (let column = 1; column < SIDE - 1; column++) {
      const x = ((column + 0.5) / SIDE - 0.5) * SHARE * width;
      const at = row * SIDE + column;
      const across = ((both(at + 1) - both(at - 1)) * SIDE) / (4 * SHARE * width);
      const down = ((both(at + SIDE) - both(at - SIDE)) * SIDE) / (4 * SHARE * height);
      const gap = (target.values[at] as number) - (shown.values[at] as number);
      const terms = [across * x + down * y, down * x - across * y, across, down, gap];
      for (let cell = 0; cell < 20; cell++)
        rows[cell] = (rows[cell] as number) + (terms[(cell / 5) | 0] as number) * (terms[cell % 5] as number);
    }
  }
  for (let cell = 0; cell < 20; cell += 6) rows[cell] = (rows[cell] as number) + 0.01;
  const [grow = 0, turn = 0, x = 0, y = 0] = solve(rows);
  const [cosine, sine, right, down] = placing;
  return [
    cosine * (1 + grow) - sine * turn,
    sine * (1 + grow) + cosine * turn,
    right + cosine * x - sine * y,
    down + sine * x + cosine * y,
  ];
}

function agreement(original: Outline, copy: Outline, start: Placing): number {
  const target = levelled(sample(original, original, IN_PLACE, SIDE, SHARE));
  let [placing, best] = [start, 0];
  for (let step = 0; step < STEPS; step++) {
    const shown = levelled(sample(copy, original, placing, SIDE, SHARE));
    const alike = product(target.values, shown.values);
    if (alike < best + 0.001) return Math.max(alike, best);
    best = alike;
    placing = improve(target, shown, original, placing);
  }
  return best;
}

/** The outline of a picture as it stands, roughly. */
export const roughOutline = (look: Look): Float32Array =>
  recall(look, 'outline', Float32Array, () => {
    const outline = outlineOf(look);
    return glance(blurred(outline), outline, IN_PLACE);
  });

/** Finds pictures that were tilted or given other colours. It compares only their edges, so a match is never sure. */
export class AlteredIndex<Item> {
  private readonly entries: { item: Item; look: Look; ratio: number; rough: Float32Array }[] = [];

  add(look: Look, item: Item): void {
    const { width, height } = factsOf(look);
    this.entries.push({ item, look, ratio: width / height, rough: roughOutline(look) });
  }

  /** The best first. */
  search(look: Look): { item: Item; percent: number }[] {
    const copy = outlineOf(look);
    const soft = blurred(copy);
    const views = placingsIn(copy).map((view) => ({ ...view, seen: glance(soft, view.frame, view.placing) }));
    const guesses = this.entries.flatMap((entry) => {
      let best: { entry: typeof entry; alike: number; view: (typeof views)[number] } | undefined;
      for (const view of views) {
        const stretch = view.frame.width / view.frame.height / entry.ratio;
        const alike = Math.max(stretch, 1 / stretch) > MAX_STRETCH ? 0 : product(view.seen, entry.rough);
        if (alike > (best?.alike ?? ROUGHLY_ALIKE)) best = { entry, alike, view };
      }
      return best ?? [];
    });
    const { clearness, ground } = factsOf(look);
    return guesses
      .sort((a, b) => b.alike - a.alike)
      .slice(0, MAX_CLOSE)
      .flatMap(({ entry, view: { frame, placing } }) => {
        const scale = Math.sqrt(frame.width * frame.height);
        const original = outlineOf(entry.look, clearness ? undefined : ground);
        const alike = agreement(original, copy, [placing[0] * scale, placing[1] * scale, 0, 0]);
        return alike >= ALIKE ? { item: entry.item, percent: Math.floor(99 * alike) } : [];
      })
      .sort((a, b) => b.percent - a.percent);
  }
}
