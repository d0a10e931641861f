/** Points in millionths of millionths. Settings have at most six decimals, so a product of two is whole. */
export type Exact = bigint;

const millionths = (value: number) => BigInt(Math.round(value * 1e6));

export const product = (points: number, factor: number): Exact => millionths(points) * millionths(factor);

export const sum = (amounts: Exact[]): Exact => amounts.reduce((total, amount) => total + amount, 0n);

export const toNumber = (amount: Exact): number => Number(`${amount}e-12`);

/** Two decimals, with a half rounded away from zero. */
export function rounded(amount: Exact): number {
  const half = amount < 0n ? -5_000_000_000n : 5_000_000_000n;
  return Number((amount + half) / 10_000_000_000n) / 100;
}
