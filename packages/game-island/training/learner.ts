// Fits the judge's weights to positions, by Adam on the cross-entropy of who wins.
import type { Chance } from '@manyhands/core';
import { FEATURES } from '../src/bots/strong/features.ts';
import { rate, sumOfRow, UNITS, WEIGHTS } from '../src/bots/strong/judge.ts';

export interface Sample {
  /** By seat. */
  readonly features: readonly Float64Array[];
  /** By seat: the chance of winning that the judge should have given. */
  target: readonly number[];
}

const OUTPUTS = WEIGHTS - UNITS;

export function chancesOf(weights: Float64Array, { features }: Sample): number[] {
  const odds = features.map((row) => Math.exp(rate(weights, row)));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

/** Small random weights, but for a liking for points and income, without which no first game would end. */
export function firstWeights(chance: Chance): Float64Array {
  const weights = Float64Array.from({ length: WEIGHTS }, () => (chance.below(2001) - 1000) / 8000);
  const direct = UNITS * FEATURES;
  weights.fill(0, direct, OUTPUTS);
  const likings = {
    points: [1, 2],
    income: [32, 3],
    cards: [36, 0.3],
    siteInReach: [42, 0.4],
    siteNear: [43, 0.3],
  };
  for (const [feature = 0, weight = 0] of Object.values(likings)) weights[direct + feature] = weight;
  return weights;
}

export class Learner {
  /** A running mean of the weights, which is steadier than the latest. */
  readonly smoothed: Float64Array;
  private readonly slope = new Float64Array(WEIGHTS);
  private readonly mean = new Float64Array(WEIGHTS);
  private readonly square = new Float64Array(WEIGHTS);
  private steps = 0;

  constructor(readonly weights: Float64Array) {
    this.smoothed = weights.slice();
  }

  private addToRow(row: number, features: Float64Array, amount: number) {
    const { slope } = this;
    for (let index = 0; index < FEATURES; index++) {
      (slope[row * FEATURES + index] as number) += amount * (features[index] as number);
    }
  }

  private addSlope(sample: Sample) {
    const { weights, slope } = this;
    for (const [seat, chance] of chancesOf(weights, sample).entries()) {
      const error = chance - (sample.target[seat] as number);
      const features = sample.features[seat] as Float64Array;
      this.addToRow(UNITS, features, error);
      for (let unit = 0; unit < UNITS; unit++) {
        const activity = sumOfRow(weights, unit, features);
        if (activity <= 0) continue;
        (slope[OUTPUTS + unit] as number) += error * activity;
        this.addToRow(unit, features, error * (weights[OUTPUTS + unit] as number));
      }
    }
  }

  learn(batch: readonly Sample[], pace: number) {
    const { weights, slope, mean, square, smoothed } = this;
    slope.fill(0);
    for (const sample of batch) this.addSlope(sample);
    const unbias = 1 - 0.999 ** ++this.steps;
    for (let at = 0; at < WEIGHTS; at++) {
      const gradient = (slope[at] as number) / batch.length;
      const momentum = 0.9 * (mean[at] as number) + 0.1 * gradient;
      const spread = 0.999 * (square[at] as number) + 0.001 * gradient * gradient;
      const weight = weights[at] as number;
      mean[at] = momentum;
      square[at] = spread;
      weights[at] = weight - pace * (momentum / (Math.sqrt(spread / unbias) + 1e-6) + 0.01 * weight);
      (smoothed[at] as number) += 0.002 * (weight - (smoothed[at] as number));
    }
  }
}
