import { seededChance } from '@manyhands/core';
import type { Pairing } from './jobs.ts';

/**
 * Whole rounds, until each bot has at least `games`. In a round every bot sits in every seat equally often.
 * Between two, that is a game each way against every other bot, both with the same luck.
 */
export function schedule(bots: number, players: number, games: number, seed: string): Pairing[] {
  const everyone = [...Array(bots).keys()];
  const pairings: Pairing[] = [];
  for (let round = 1; (pairings.length * players) / bots < games; round++) {
    if (players === 2) {
      for (const a of everyone) {
        for (const b of everyone.slice(a + 1)) {
          const luck = `${seed} ${round} ${a} ${b}`;
          pairings.push({ seats: [a, b], seed: luck }, { seats: [b, a], seed: luck });
        }
      }
    } else {
      const ring = seededChance(`${seed} ${round}`).shuffle(everyone);
      for (const first of everyone) {
        pairings.push({
          seats: [...ring, ...ring].slice(first, first + players),
          seed: `${seed} ${round} ${first}`,
        });
      }
    }
  }
  return pairings;
}
