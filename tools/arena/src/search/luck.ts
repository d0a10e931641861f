import { type Chance, chanceOf } from '@manyhands/core';

/** Scatters the bits of a 32-bit number. */
function scatter(number: number): number {
  const once = Math.imul(number ^ (number >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/**
 * Luck that can be had again. Moves are compared under the same luck, so that far fewer playouts tell them apart.
 * The dice do not depend on the other draws, and those start afresh at each roll, so two futures that part
 * for a while fall into step again.
 */
export class Luck {
  private seed = 0;
  private rolls = 0;
  private draws = 0;
  private whims = 0;

  /** For the rules. */
  readonly chance: Chance = chanceOf({
    below: (count) => Math.floor(this.share(++this.draws) * count),
    roll: (sides) => {
      this.rolls++;
      this.draws = this.whims = 0;
      return 1 + Math.floor(this.share(0) * sides);
    },
    weighted: (weights) => {
      let total = 0;
      for (let index = 0; index < weights.length; index++) total += weights[index] ?? 0;
      let index = -1;
      for (let left = this.chance.below(total); left >= 0 && index < weights.length - 1; )
        left -= weights[++index] ?? 0;
      return index;
    },
  });

  restart(seed: number) {
    this.seed = seed;
    this.rolls = this.draws = this.whims = 0;
  }

  /** From 0 up to 1, for an imagined player's choice. */
  whim(): number {
    return this.share(--this.whims);
  }

  private share(draw: number): number {
    return (scatter((scatter((this.seed + this.rolls) | 0) + draw) | 0) >>> 0) / 2 ** 32;
  }
}
