// Island through the public contract. Speeds are in CPU time, which a busy machine disturbs least.
import { createMatch, seededChance } from '@manyhands/core';
import { island, type RuleSet } from '@manyhands/game-island';
import { greedy } from '@manyhands/game-island/bots';

function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** A four-player game in which all choose at random but for `greedySeat`. */
function play(rules: RuleSet, seed: number, { greedySeat = -1, most = Infinity } = {}) {
  const match = createMatch(island, { players: 4, seed, options: { rules } });
  const chance = seededChance(`players ${seed}`);
  let count = 0;
  for (let seat = match.due()[0]; seat !== undefined && count < most; seat = match.due()[0], count++) {
    const actions = match.actions(seat);
    const chosen =
      seat === greedySeat ? greedy.choose({ seat, actions, chance, view: match.view(seat) }) : undefined;
    if (match.act(seat, chosen ?? chance.pick(actions)).status !== 'done')
      throw new Error(`Game ${seed} went wrong.`);
  }
  return { match, count };
}

const GAMES = 2000;
for (const rules of ['standard', 'house'] as const) {
  for (let seed = 1; seed <= 300; seed++) play(rules, -seed);
  let actions = 0;
  const seconds = cpuSeconds(() => {
    for (let seed = 0; seed < GAMES; seed++) actions += play(rules, seed).count;
  });
  console.log(
    `random ${rules} games: ${Math.round(GAMES / seconds)} a second, of ${Math.round(actions / GAMES)} actions each`,
  );
}

const COPIES = 1_000_000;
const middle = play('standard', 1, { most: 500 }).match.view(0);
let state = island.guess(middle, 0, seededChance(1));
const copying = cpuSeconds(() => {
  for (let copy = 0; copy < COPIES; copy++) state = island.copy(state);
});
console.log(`copying a mid-game state: ${((copying / COPIES) * 1e6).toFixed(2)} µs`);

const CONTESTS = 400;
for (const rules of ['standard', 'house'] as const) {
  let wins = 0;
  for (let seed = 0; seed < CONTESTS; seed++) {
    const greedySeat = seed % 4;
    if (play(rules, seed, { greedySeat }).match.outcome()?.winners[0] === greedySeat) wins++;
  }
  console.log(`greedy against three random, ${rules} rules: won ${wins} of ${CONTESTS}`);
}
