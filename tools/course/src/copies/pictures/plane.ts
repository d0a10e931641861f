/** One channel of a small picture, row after row. */
export interface Plane {
  width: number;
  height: number;
  values: Float32Array;
}

export const emptyPlane = (width: number, height: number): Plane => ({
  width,
  height,
  values: new Float32Array(width * height),
});

export function highest({ values }: Plane): number {
  let most = -Infinity;
  for (let at = 0; at < values.length; at++) most = Math.max(most, values[at] as number);
  return most;
}

export const lowest = ({ values }: Plane): number => values.reduce((least, value) => Math.min(least, value));

/** How one new cell is made of the old cells from `first` on. */
export interface Tap {
  first: number;
  weights: number[];
}

/** Filters the rows and turns them into columns, so that doing it twice filters both ways. */
export function filterRows({ width, height, values }: Plane, taps: Tap[]): Plane {
  const result = emptyPlane(height, taps.length);
  const sums = result.values;
  for (let x = 0, at = 0; x < taps.length; x++) {
    const { first, weights } = taps[x] as Tap;
    let y = 0;
    // Four sums at a time do not wait for each other, which makes this quicker.
    for (; y + 4 <= height; y += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let k = 0, from = y * width + first; k < weights.length; k++, from++) {
        const weight = weights[k] as number;
        a += (values[from] as number) * weight;
        b += (values[from + width] as number) * weight;
        c += (values[from + 2 * width] as number) * weight;
        d += (values[from + 3 * width] as number) * weight;
      }
      sums[at++] = a;
      sums[at++] = b;
      sums[at++] = c;
      sums[at++] = d;
    }
    for (; y < height; y++) {
      let sum = 0;
      for (let k = 0, from = y * width + first; k < weights.length; k++)
        sum += (values[from + k] as number) * (weights[k] as number);
      sums[at++] = sum;
    }
  }
  return result;
}

/** The logistic curve that is nearest to the normal distribution's. */
const below = (deviations: number) =>
  1 / (1 + Math.exp(-deviations * (1.5976 + 0.0706 * deviations * deviations)));

/**
 * Makes `count` cells of the stretch from `from` to `to`, blurred by `sigma` old cells. An old cell counts as a
 * square and not as a point, so pixel art gives the same at any size.
 */
export function gaussianTaps(size: number, count: number, sigma: number, from = 0, to = size): Tap[] {
  const taps: Tap[] = [];
  for (let cell = 0; cell < count; cell++) {
    const centre = from + ((cell + 0.5) * (to - from)) / count;
    const first = Math.max(0, Math.floor(centre - 2.7 * sigma));
    const end = Math.min(size, Math.ceil(centre + 2.7 * sigma));
    const weights: number[] = [];
    for (let next = first + 1, reached = 0; next <= end; next++) {
      const upTo = next === end ? 1 : below((next - centre) / sigma);
      weights.push(upTo - reached);
      reached = upTo;
    }
    taps.push({ first, weights });
  }
  return taps;
}

/** The blurs are in old cells. */
export const resample = (plane: Plane, width: number, height: number, across: number, down: number): Plane =>
  filterRows(
    filterRows(plane, gaussianTaps(plane.width, width, across)),
    gaussianTaps(plane.height, height, down),
  );

/** The value at a point between cells. Both coordinates run from 0 to 1. */
export function valueAt({ width, height, values }: Plane, u: number, v: number): number {
  const x = Math.min(Math.max(u * width - 0.5, 0), width - 1.001);
  const y = Math.min(Math.max(v * height - 0.5, 0), height - 1.001);
  const right = x - (x | 0);
  const lower = y - (y | 0);
  const at = (y | 0) * width + (x | 0);
  const top = (values[at] as number) * (1 - right) + (values[at + 1] as number) * right;
  const bottom = (values[at + width] as number) * (1 - right) + (values[at + width + 1] as number) * right;
  return top * (1 - lower) + bottom * lower;
}

/** How much the values change from cell to cell. */
export function slopes({ width, height, values }: Plane): Plane {
  const result = emptyPlane(width, height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const across =
        (values[x < width - 1 ? at + 1 : at] as number) - (values[x > 0 ? at - 1 : at] as number);
      const down =
        (values[y < height - 1 ? at + width : at] as number) - (values[y > 0 ? at - width : at] as number);
      result.values[at] = Math.sqrt(across * across + down * down) / 2;
    }
  }
  return result;
}

/** One of the eight ways to lay a picture down: 1 mirrors it, 2 flips it over, and 4 swaps rows and columns. */
export function turned(plane: Plane, turn: number): Plane {
  if (turn === 0) return plane;
  const { width, height, values } = plane;
  const result = turn & 4 ? emptyPlane(height, width) : emptyPlane(width, height);
  for (let y = 0, at = 0; y < height; y++) {
    const row = turn & 2 ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const column = turn & 1 ? width - 1 - x : x;
      result.values[turn & 4 ? column * height + row : row * width + column] = values[at++] as number;
    }
  }
  return result;
}

export function correlation(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let [sumA, sumB, squaresA, squaresB, products] = [0, 0, 0, 0, 0];
  for (let at = 0; at < a.length; at++) {
    const x = a[at] as number;
    const y = b[at] as number;
    sumA += x;
    sumB += y;
    squaresA += x * x;
    squaresB += y * y;
    products += x * y;
  }
  const spread = (squaresA - sumA ** 2 / a.length) * (squaresB - sumB ** 2 / a.length);
  return spread > 1e-3 ? (products - (sumA * sumB) / a.length) / Math.sqrt(spread) : 0;
}
