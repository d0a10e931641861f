// The Bradley–Terry model, which for more than two is Luce's: a bot wins in proportion to e^strength.
// All games are fitted at once, so their order does not matter.

/** `winner` came first among `among`. A draw is a part of a win for each. */
export interface Win {
  readonly winner: number;
  readonly among: readonly number[];
  readonly weight: number;
}

const MEAN = 1000;
const POINTS = 400 / Math.LN10;
/** Before any game, a strength is taken to be within about 400 points of the mean. It keeps an unbeaten bot's finite. */
const PRIOR_VARIANCE = (400 / POINTS) ** 2;
const Z_95 = 1.96;

type Row = Float64Array & Record<number, number>;

/** Gauss–Jordan, in place. The matrix is positive definite, so no pivot is zero. */
function invert(rows: Row[]): Row[] {
  for (const [at, pivotRow] of rows.entries()) {
    const pivot = pivotRow[at] as number;
    pivotRow[at] = 1;
    pivotRow.set(pivotRow.map((value) => value / pivot));
    for (const row of rows.filter((other) => other !== pivotRow)) {
      const factor = row[at] as number;
      row[at] = 0;
      row.set(row.map((value, column) => value - factor * (pivotRow[column] as number)));
    }
  }
  return rows;
}

function add(row: Row | undefined, at: number, amount: number) {
  if (row) row[at] = (row[at] as number) + amount;
}

export function rate(count: number, wins: readonly Win[]): { rating: number; margin: number }[] {
  const strengths = new Float64Array(count) as Row;
  let covariance: Row[] = [];
  // Newton's method, with its steps held short so that it cannot overshoot.
  for (let round = 0, moved = 1; round < 100 && moved > 1e-9; round++) {
    const slope = strengths.map((strength) => -strength / PRIOR_VARIANCE) as Row;
    const curve = Array.from(
      strengths,
      (_, at) => new Float64Array(count).fill(1 / PRIOR_VARIANCE, at, at + 1) as Row,
    );
    for (const { winner, among, weight } of wins) {
      const powers = among.map((bot) => Math.exp(strengths[bot] as number));
      const total = powers.reduce((sum, power) => sum + power);
      const odds = among.map((bot, at) => [bot, (powers[at] as number) / total] as const);
      add(slope, winner, weight);
      for (const [bot, share] of odds) {
        add(slope, bot, -weight * share);
        for (const [other, otherShare] of odds)
          add(curve[bot], other, weight * share * (Number(bot === other) - otherShare));
      }
    }
    covariance = invert(curve);
    const step = covariance.map((row) =>
      row.reduce((sum, value, at) => sum + value * (slope[at] as number), 0),
    );
    moved = Math.max(...step.map(Math.abs));
    for (const [bot, change] of step.entries()) add(strengths, bot, change / Math.max(moved, 1));
  }
  return covariance.map((row, bot) => ({
    rating: Math.round(MEAN + POINTS * (strengths[bot] as number)),
    // Games tell nothing of the mean itself, so its share of the doubt is left out.
    margin: Math.round(Z_95 * POINTS * Math.sqrt((row[bot] as number) - PRIOR_VARIANCE / count)),
  }));
}
