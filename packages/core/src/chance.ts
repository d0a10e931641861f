/** A source of luck. Each draw is one outcome of a script; a shuffle of n items is n − 1 of them. */
export interface Chance {
  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number;
  /** A die: from 1 to `sides`. */
  roll(sides: number): number;
  /** An index, drawn in proportion to whole-number `weights`, such as the counts of cards in a deck. */
  weighted(weights: ArrayLike<number>): number;
  /** One of the items. A script gives its index. */
  pick<Item>(items: readonly Item[]): Item;
  /** A shuffled copy. A script gives each item's index among those left, so zeros keep the order. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

export type Seed = number | string;

export const randomSeed = (): Seed => `${Math.random()}${Math.random()}`;

/** A whole source of luck from its three kinds of draw. */
export function chanceOf({ below, roll, weighted }: Pick<Chance, 'below' | 'roll' | 'weighted'>): Chance {
  return {
    below,
    roll,
    weighted,
    pick: (items) => items[below(items.length)] as (typeof items)[number],
    shuffle(items) {
      // Each drawn item moves to the front, and those that are left keep their order.
      const all = [...items];
      for (let next = 0; next < all.length - 1; next++) {
        let at = next + below(all.length - next);
        const drawn = all[at] as (typeof items)[number];
        for (; at > next; at--) all[at] = all[at - 1] as typeof drawn;
        all[next] = drawn;
      }
      return all;
    },
  };
}

/**
 * The same seed gives the same draws on every machine, and 7 is the same seed as '7'.
 * Stored replays depend on every step here, so none may change.
 */
export function seededChance(seed: Seed = randomSeed()): Chance {
  // The generator is sfc32: 128 bits of state, and 32-bit integer arithmetic alone.
  const words = Int32Array.of(1, 2, 3, 1) as Int32Array & Record<0 | 1 | 2 | 3, number>;
  function next(): number {
    const b = words[1];
    const c = words[2];
    const result = (words[0] + b + words[3]++) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + result;
    return result;
  }
  for (const letter of `${seed}`) {
    words[0] ^= letter.codePointAt(0) ?? 0;
    for (let round = 0; round < 12; round++) next();
  }

  function below(count: number): number {
    if (!(Number.isInteger(count) && count > 0))
      throw new RangeError(
        `Cannot draw one of ${count}. Roll a die with 1 or more sides, or pick from a list that is not empty.`,
      );
    return Math.floor(((next() >>> 0) / 2 ** 32) * count);
  }

  return chanceOf({
    below,
    roll: (sides) => below(sides) + 1,
    weighted(weights) {
      let total = 0;
      for (let index = 0; index < weights.length; index++) total += weights[index] ?? 0;
      let index = -1;
      for (let left = below(total); left >= 0; ) left -= weights[++index] ?? 0;
      return index;
    },
  });
}

/** Gives these outcomes in order and then draws from `rest`, or throws if there is none. */
export function scriptedChance(outcomes: readonly number[], rest?: Chance): Chance {
  let used = 0;
  function take(possible: (outcome: number) => boolean): number | undefined {
    if (rest && used >= outcomes.length) return;
    const outcome = outcomes[used++];
    if (outcome !== undefined && Number.isInteger(outcome) && possible(outcome)) return outcome;
    throw new RangeError(`Scripted outcome ${used} (${outcome ?? 'missing'}) cannot happen here.`);
  }
  const after = rest as Chance;
  return chanceOf({
    below: (count) => take((outcome) => outcome >= 0 && outcome < count) ?? after.below(count),
    roll: (sides) => take((outcome) => outcome > 0 && outcome <= sides) ?? after.roll(sides),
    weighted: (weights) => take((outcome) => !!weights[outcome]) ?? after.weighted(weights),
  });
}
