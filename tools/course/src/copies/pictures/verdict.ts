import { type Facts, factsOf, type Look, onGround, planesOf, STORED_BLUR } from './look.ts';
import { cutOut, isInside, overlay } from './overlay.ts';
import type { Window } from './phash.ts';
import { correlation, type Plane, resample, slopes, turned } from './plane.ts';

export interface Verdict {
  certainty: 'sure' | 'possible';
  percent: number;
  /** They agree in every place, or most sprites of a sheet do. A plain picture is even then only a possible copy. */
  isSame: boolean;
}

/** With less detail than this, two people may well draw the same thing. */
export const TELLING = 6;
export const isDetailed = (look?: Look): boolean => look !== undefined && factsOf(look).detail >= TELLING;
/** What resizing may change in a flat place, out of 255, and what a format like JPEG adds to that. */
const NOISE = 6;
const LOSS = 3;
/** How far an edge may seem to move: in cells, and in pixels of the coarser picture. */
const SLIP_CELLS = 0.22;
const SLIP_PIXELS = 0.9;
/** Fewer pixels than this tell too little. */
const MIN_PIXELS = 120;
const MIN_CELLS = 100;
const EDGES_ALIKE = 0.92;
const WHOLE = { left: 0, top: 0, width: 1, height: 1 };

interface Side {
  facts: Facts;
  channels: Plane[];
  clear?: Plane;
}

function sideOf(look: Look, turn: number): Side {
  const facts = factsOf(look);
  const { light, blue, red, clear } = planesOf(look);
  const swapped = { columns: facts.rows, rows: facts.columns, width: facts.height, height: facts.width };
  return {
    facts: turn & 4 ? { ...facts, ...swapped } : facts,
    channels: [light, blue, red].map((plane) => turned(plane, turn)),
    clear: clear && turned(clear, turn),
  };
}

/** Blurs a plane until its blur is these shares of its sides. `toCome` is the square of a blur that it will get later. */
function soften(plane: Plane, across: number, down: number, toCome: number): Plane {
  const more = (cells: number) => Math.sqrt(Math.max(cells ** 2 - STORED_BLUR ** 2 - 1 / 12 - toCome, 0.01));
  return resample(plane, plane.width, plane.height, more(across * plane.width), more(down * plane.height));
}

/** Two pictures, of which the inner one lies over a window of the outer. */
class Pairing {
  /** The coarser picture's pixel and cell, as shares of the inner picture's width and height. */
  readonly pixel: [number, number];
  private readonly cell: [number, number];

  constructor(
    readonly inner: Side,
    readonly outer: Side,
    public window: Window,
  ) {
    const coarser = (name: keyof Facts, share: number) =>
      1 / Math.min(inner.facts[name], outer.facts[name] * share);
    this.pixel = [coarser('width', window.width), coarser('height', window.height)];
    this.cell = [coarser('columns', window.width), coarser('rows', window.height)];
  }

  /** Colour is kept at half the resolution, by JPEG as by a look. */
  private blur(axis: 0 | 1, isColour: boolean): number {
    return Math.hypot(0.8 * this.cell[axis], 0.7 * this.pixel[axis]) * (isColour ? 2 : 1);
  }

  isResized(): boolean {
    const { inner, outer, window } = this;
    const differs = (side: 'width' | 'height') =>
      Math.abs(inner.facts[side] / outer.facts[side] / window[side] - 1) > 0.04;
    return differs('width') || differs('height');
  }

  /** Nothing was done to either that would change a pixel, so nothing explains a difference. */
  isExact(): boolean {
    const [a, b] = [this.inner.facts, this.outer.facts];
    const { left, top, width, height } = this.window;
    const isInPlace = [left, top, width - 1, height - 1].every((gap) => Math.abs(gap) < 0.004);
    const sizes = ['width', 'height', 'columns', 'rows', 'clearness'] as const;
    return isInPlace && !a.lossy && !b.lossy && sizes.every((name) => a[name] === b[name]);
  }

  /** Blurs a plane of either picture so that both are equally sharp. */
  soft(side: Side, plane: Plane, isColour = false): Plane {
    const { width, height } = side === this.inner ? WHOLE : this.window;
    // Reading between the outer picture's cells blurs it a little more.
    const isBetween =
      side === this.outer && Math.abs(side.facts.columns * width - this.inner.facts.columns) > 0.5;
    return soften(
      plane,
      this.blur(0, isColour) * width,
      this.blur(1, isColour) * height,
      isBetween ? 1 / 6 : 0,
    );
  }

  /** One channel of both, cell over cell. */
  layers(channel: number): Layer[] {
    const { inner, outer, window } = this;
    const grid = inner.channels[channel] as Plane;
    return [inner, outer].map((side) => {
      const laid = (plane: Plane) =>
        cutOut(this.soft(side, plane, channel > 0), side === inner ? WHOLE : window, grid);
      return { plane: laid(side.channels[channel] as Plane), clear: side.clear && laid(side.clear) };
    });
  }

  /** The cells that both have. The blur at a cut side mixes in what only one of them has. */
  sharedCells({ width, height }: Plane, isColour: boolean): number[] {
    const { window } = this;
    const [across, down] = [1.8 * this.blur(0, isColour), 1.8 * this.blur(1, isColour)];
    const cells: number[] = [];
    for (let at = 0; at < width * height; at++) {
      const u = ((at % width) + 0.5) / width;
      const v = (Math.floor(at / width) + 0.5) / height;
      if (
        isInside(WHOLE, u, v, across, down) &&
        isInside(window, u, v, across * window.width, down * window.height)
      )
        cells.push(at);
    }
    return cells;
  }
}

interface Layer {
  plane: Plane;
  clear?: Plane;
}

/** The ground that was put behind a see-through picture: what the other shows where this one is clear. */
function groundBehind({ values }: Plane, clear: Plane, flat: Plane): number {
  let sum = 0;
  let weights = 1e-6;
  for (let at = 0; at < values.length; at++) {
    const share = (clear.values[at] as number) / 255;
    const weight = share * share * share * share * share;
    sum += weight * ((flat.values[at] as number) - (values[at] as number));
    weights += weight * share;
  }
  return sum / weights;
}

/** The largest difference in one channel, as a multiple of what saving again explains, and how alike the edges are. */
function compareChannel(pairing: Pairing, channel: number): { worst: number; edges: number } {
  const { inner, outer, pixel } = pairing;
  const [a, b] = pairing.layers(channel) as [Layer, Layer];
  const { width, height } = a.plane;
  const cells = pairing.sharedCells(a.plane, channel > 0);
  if (channel === 0 && cells.length < MIN_CELLS) return { worst: Infinity, edges: 0 };
  let grounds = a.clear && b.clear && channel === 0 ? [0, 255] : [0];
  if (a.clear && !b.clear) grounds = [groundBehind(a.plane, a.clear, b.plane)];
  if (b.clear && !a.clear) grounds = [groundBehind(b.plane, b.clear, a.plane)];
  // A GIF makes each half-clear pixel wholly one or the other.
  const hardened =
    inner.facts.clearness + outer.facts.clearness === 3 && inner.facts.lossy + outer.facts.lossy > 0;
  const fading = hardened ? (inner.facts.clearness === 2 ? a : b).clear : undefined;
  const cellsPerPixel = Math.max(pixel[0] * width, pixel[1] * height);
  const looseness = pairing.isExact() ? 0.2 : pairing.isResized() ? 1.35 : 0.75;
  const slip = (SLIP_CELLS + SLIP_PIXELS * cellsPerPixel) * looseness;
  const loss = inner.facts.lossy || outer.facts.lossy ? LOSS * (1 + Math.min(cellsPerPixel, 2)) : 0;
  const noise = (pairing.isExact() ? NOISE / 2 : NOISE + loss) * (channel ? 1.5 : 1);

  let [worst, edges] = [0, 0];
  for (const ground of grounds) {
    const [ours, theirs] = [onGround(a.plane, a.clear, ground), onGround(b.plane, b.clear, ground)];
    const [steep, steepToo] = [slopes(ours), slopes(theirs)];
    const shared = ({ values }: Plane) => cells.map((at) => values[at] as number);
    edges = Math.max(edges, correlation(shared(steep), shared(steepToo)));
    if (channel === 0 && edges < 0.7) return { worst: Infinity, edges };
    for (let at = 0; at < width * height; at++)
      steep.values[at] = ((steep.values[at] as number) + (steepToo.values[at] as number)) / 2;
    const near = resample(steep, width, height, 1, 1).values;
    for (const at of cells) {
      const clear = fading ? (fading.values[at] as number) : 0;
      const allowed = noise + slip * (near[at] as number) + Math.min(clear, 255 - clear) / 2;
      worst = Math.max(
        worst,
        Math.abs((ours.values[at] as number) - (theirs.values[at] as number)) / allowed,
      );
    }
  }
  return { worst, edges };
}

/**
 * Lays one picture over a window of another. It is a sure copy only if they agree in every place, since two frames
 * of one animation or two cards of one deck agree in most.
 */
export function compareLooks(
  looks: [Look, Look],
  turn: number,
  start: Window,
  ground: number,
): Verdict | undefined {
  const [inner, outer] = [sideOf(looks[0], turn), sideOf(looks[1], 0)];
  const pairing = new Pairing(inner, outer, start);
  const lightOf = (side: Side) => pairing.soft(side, onGround(side.channels[0] as Plane, side.clear, ground));
  const { window, agreement } = overlay(lightOf(inner), lightOf(outer), start, 10, 2);
  const shared = (from: number, size: number) => Math.min(from + size, 1) - Math.max(from, 0);
  const ofOuter = shared(window.left, window.width) * shared(window.top, window.height);
  if (agreement < 0.85 || ofOuter < 0.7 * window.width * window.height) return;
  pairing.window = window;

  const { worst, edges } = compareChannel(pairing, 0);
  const detail = ofOuter < 0.8 ? inner.facts.detail : Math.max(inner.facts.detail, outer.facts.detail);
  const isTelling = detail >= TELLING && pairing.pixel[0] * pairing.pixel[1] * MIN_PIXELS <= 1;
  if (edges < EDGES_ALIKE) return;
  const isSame = worst <= 1 && [1, 2].every((channel) => compareChannel(pairing, channel).worst <= 1);
  const percent = Math.floor(100 * Math.min(ofOuter + 0.02, 1) * (isSame ? 1 : edges * 0.99));
  if (isSame || isTelling) return { certainty: isSame && isTelling ? 'sure' : 'possible', percent, isSame };
}
