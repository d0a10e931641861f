// Teaches the strong bot's judge by self-play, with TD(λ): node train.js FILE GAMES
// It goes on from the weights in FILE if there are any, and saves there as it goes.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { seededChance } from '@manyhands/core';
import { chancesOf, firstWeights, Learner, type Sample } from './learner.ts';
import { selfPlay } from './self-play.ts';

const [file, games] = [process.argv[2], Number(process.argv[3])];
if (!file || !(games > 0)) throw new Error('Give a file for the weights and a number of games.');

/** How much of a position's target comes from later than the next position. */
const LAMBDA = 0.85;
const REMEMBERED = 60_000;
const BATCH = 64;

const saved = existsSync(file) ? readFileSync(file, 'utf8') : undefined;
const chance = seededChance(saved ?? 'training');
const learner = new Learner(saved ? Float64Array.from(JSON.parse(saved)) : firstWeights(chance));
const memory: Sample[] = [];
let [stored, turns] = [0, 0];

for (let game = 1; game <= games; game++) {
  const players = chance.pick([4, 4, 4, 4, 4, 4, 4, 3, 3, 2]);
  const played = selfPlay(learner.weights, chance.below(5) < 3 ? 'standard' : 'house', players, chance);
  turns += played.turns;
  let target = Array.from({ length: players }, (_, seat) =>
    played.winner === undefined ? 1 / players : Number(seat === played.winner),
  );
  for (const sample of played.samples.reverse()) {
    sample.target = target;
    memory[stored++ % REMEMBERED] = sample;
    const chances = chancesOf(learner.weights, sample);
    target = target.map((later, seat) => LAMBDA * later + (1 - LAMBDA) * (chances[seat] as number));
  }
  const pace = (saved ? 0.001 : 0.002) * (1.1 - game / games);
  for (let batch = 0; batch < 3 && game > 50; batch++) {
    learner.learn(
      Array.from({ length: BATCH }, () => chance.pick(memory)),
      pace,
    );
  }
  if (game % 500 === 0) {
    writeFileSync(
      `${file}.tmp`,
      JSON.stringify([...learner.smoothed].map((weight) => Number(weight.toFixed(3)))),
    );
    renameSync(`${file}.tmp`, file);
    console.log(
      `${game} games, ${Math.round(turns / 500)} turns each, ${Math.round(process.cpuUsage().user / 1e6)} CPU s`,
    );
    turns = 0;
  }
}
