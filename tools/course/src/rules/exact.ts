/** A number of points as a fraction, since a third of a use has no exact decimals. */
export type Exact = readonly [numerator: bigint, denominator: bigint];

export const ZERO: Exact = [0n, 1n];

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));

function reduced(numerator: bigint, denominator: bigint): Exact {
  const common = gcd(numerator, denominator);
  return [numerator / common, denominator / common];
}

/** Settings have at most six decimals, so each is a whole number of millionths. */
const millionths = (value: number) => BigInt(Math.round(value * 1e6));

/** `points × factor`, and that times the share of a use that counts, such as 3 of 5. */
export const product = (points: number, factor: number, [counted, of] = [1, 1]): Exact =>
  reduced(millionths(points) * millionths(factor) * millionths(counted), 10n ** 12n * millionths(of));

export const sum = (amounts: Exact[]): Exact =>
  amounts.reduce(([a, b], [c, d]) => reduced(a * d + c * b, b * d), ZERO);

export const toNumber = ([numerator, denominator]: Exact): number =>
  Number(`${(numerator * 10n ** 12n) / denominator}e-12`);

/** Two decimals, with a half rounded away from zero. */
export function rounded([numerator, denominator]: Exact): number {
  const half = numerator < 0n ? -denominator : denominator;
  return Number((numerator * 200n + half) / (2n * denominator)) / 100;
}
