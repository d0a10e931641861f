// The printed lines of a notebook are thin, faint, straight, and cross the whole page, side by side.
import { type Mask, middleOf } from './grid.ts';
import type { Layers } from './layers.ts';

const MOST_SLOPE = 0.4;
const SLOPE_STEP = 0.005;
/** In pixels: how far a line may bend away from straight, and how thick it may be. */
const [BEND, THICKEST] = [4, 12];
const DARKEST = 0.55;
/** Of the bare paper that a line crosses, and of the whole picture. */
const [LEAST_SEEN, LEAST_LENGTH] = [0.75, 0.15];
const FEWEST_RULES = 4;

/** Where a line crosses one column. */
interface Crossing {
  readonly x: number;
  readonly from: number;
  readonly to: number;
  readonly darkness: number;
}

/** The photo as it is, or turned so that upright lines lie level. */
function viewOf({ width, height }: Layers, turned: boolean) {
  return turned
    ? { across: height, down: width, at: (x: number, y: number) => x * width + y }
    : { across: width, down: height, at: (x: number, y: number) => y * width + x };
}
type View = ReturnType<typeof viewOf>;

function crossingsOf({ darkness, faintest }: Layers, { across, down, at }: View): Crossing[][] {
  return Array.from({ length: across }, (_, x) => {
    const crossings = [];
    for (let y = 0; y < down; y++) {
      const from = y;
      let peak = 0;
      for (; y < down && (darkness[at(x, y)] as number) > faintest; y++)
        peak = Math.max(peak, darkness[at(x, y)] as number);
      if (peak && peak < DARKEST && y - from <= THICKEST) crossings.push({ x, from, to: y, darkness: peak });
    }
    return crossings;
  });
}

/** Straight lines through many crossings, the likeliest first. Each is its slope and its height at the middle. */
function candidatesOf(columns: Crossing[][], { across, down }: View) {
  const every = 4;
  const points = columns.filter((_, x) => x % every === 0).flat();
  const found = [];
  for (let slope = -MOST_SLOPE; slope <= MOST_SLOPE; slope += SLOPE_STEP) {
    const votes = new Uint16Array(down + across * 2);
    for (const { x, from, to } of points) {
      const bin = Math.round((from + to) / 2 - slope * (x - across / 2)) + across;
      for (let near = bin - 1; near <= bin + 1; near++) votes[near] = (votes[near] as number) + 1;
    }
    for (let bin = 1; bin < votes.length - 1; bin++) {
      const count = votes[bin] as number;
      const isPeak = count > (votes[bin - 1] as number) && count >= (votes[bin + 1] as number);
      if (isPeak && count * every > across * LEAST_LENGTH * 0.6)
        found.push({ slope, middle: bin - across, count });
    }
  }
  return found.sort((a, b) => b.count - a.count).slice(0, 3000);
}

function rulesOf(layers: Layers, areas: Mask, view: View) {
  const { across, down, at } = view;
  const columns = crossingsOf(layers, view);
  const taken = new Set<Crossing>();
  const rules = [];
  for (const { slope, middle } of candidatesOf(columns, view)) {
    const seen: Crossing[] = [];
    let missing = 0;
    for (let x = 0; x < across; x++) {
      const y = Math.round(middle + slope * (x - across / 2));
      if (y < 0 || y >= down) continue;
      const crossing = columns[x]?.find(({ from, to }) => from - BEND <= y && y < to + BEND);
      if (crossing && !taken.has(crossing)) seen.push(crossing);
      else if (crossing || (!areas[at(x, y)] && (layers.darkness[at(x, y)] as number) <= layers.faintest))
        missing++;
    }
    if (seen.length < across * LEAST_LENGTH || seen.length < (seen.length + missing) * LEAST_SEEN) continue;
    for (const crossing of seen) taken.add(crossing);
    const darkness = middleOf(seen.map((crossing) => crossing.darkness));
    const thickness = middleOf(seen.map(({ from, to }) => to - from));
    // Where it is darker or thicker than usual, the artist drew over it.
    rules.push(
      seen.filter((one) => one.darkness < darkness * 1.4 + 0.03 && one.to - one.from <= thickness + 2),
    );
  }
  return rules;
}

/** Rubs out ruled and squared paper's lines, and the margin, from both the photo and its strokes. */
export function rubOutRules(layers: Layers, areas: Mask): void {
  const views = [viewOf(layers, false), viewOf(layers, true)];
  let isRuled = false;
  // The first way is tried again for a margin, and for where the lines of squared paper cross.
  for (const [turn, view] of [...views, ...views.slice(0, 1)].entries()) {
    if (turn === views.length && !isRuled) return;
    const rules = rulesOf(layers, areas, view);
    isRuled ||= rules.length >= FEWEST_RULES;
    if (!isRuled) continue;
    for (const { x, from, to } of rules.flat()) {
      for (let y = Math.max(0, from - 1); y < Math.min(view.down, to + 1); y++) {
        const at = view.at(x, y);
        layers.darkness[at] = 0;
        for (const [channel, values] of layers.photo.entries())
          values[at] = layers.ground[channel]?.[at] as number;
      }
    }
  }
}
