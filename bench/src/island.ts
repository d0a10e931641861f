// Island through the public contract. Speeds are in CPU time, which a busy machine disturbs least.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { playMatch } from '@manyhands/arena';
import { createMatch, resumeMatch, seededChance } from '@manyhands/core';
import { type IslandView, island, type RuleSet } from '@manyhands/game-island';
import { random } from '@manyhands/game-island/bots';
import { cpuMs } from './playing/contest.ts';

function cpuSeconds(work: () => void): number {
  const before = cpuMs();
  work();
  return (cpuMs() - before) / 1000;
}

const FOUR = [random, random, random, random];
const turnsLeft = ({ turn }: IslandView) => 1001 - turn;

/** As `manyhands simulate` plays a game. Returns its number of actions. */
const simulated = (rules: RuleSet, seed: number) =>
  playMatch(island, FOUR, { seed, options: { rules }, turnsLeft }).actions;

/** As an app plays it, with a log. */
function logged(rules: RuleSet, seed: number) {
  const match = createMatch(island, { players: 4, seed, options: { rules } });
  const chance = seededChance(`players ${seed}`);
  let count = 0;
  for (let seat = match.due()[0]; seat !== undefined; seat = match.due()[0], count++) {
    if (match.act(seat, chance.pick(match.actions(seat))).status !== 'done')
      throw new Error(`Game ${seed} went wrong.`);
  }
  return count;
}

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

const ROUNDS = 10;
const heaps: number[] = [];

function measure(title: string, games: number, play: (seed: number) => number) {
  for (let seed = 1; seed <= 1000; seed++) play(-seed);
  let [seed, actions, seconds] = [0, 0, 0];
  heaps.length = 0;
  for (let round = 1; round <= ROUNDS; round++) {
    seconds += cpuSeconds(() => {
      for (; seed < (round * games) / ROUNDS; seed++) actions += play(seed);
    });
    collectGarbage();
    heaps.push(process.memoryUsage().heapUsed / 1e6);
  }
  console.log(
    `${title}: ${Math.round(games / seconds)} a second, of ${Math.round(actions / games)} actions each`,
  );
}

measure('100,000 random standard games', 100_000, (seed) => simulated('standard', seed));
console.log(`  the heap after each tenth of them, in MB: ${heaps.map((heap) => heap.toFixed(1)).join(' ')}`);
measure('3,000 random house games', 3000, (seed) => simulated('house', seed));
measure('3,000 random standard games in a logged match', 3000, (seed) => logged('standard', seed));

const COPIES = 2_000_000;
const { replay } = playMatch(island, FOUR, {
  seed: 1,
  options: { rules: 'standard' },
  maxActions: 500,
  replay: true,
});
let state = island.guess(resumeMatch(island, replay).view(0), 0, seededChance(1));
const copying = cpuSeconds(() => {
  for (let copy = 0; copy < COPIES; copy++) state = island.copy(state);
});
console.log(`copying a mid-game state: ${((copying / COPIES) * 1e6).toFixed(2)} µs`);
