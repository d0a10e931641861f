// A seeded part of `npm run bench -- mutants`.
import { seededChance } from '@manyhands/core';
import { repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { engineMutants, passesChecker } from '../../bench/src/mutation/engines.ts';
import { lessonMutants, passesLesson } from '../../bench/src/mutation/lessons.ts';
import { differenceOf } from '../../bench/src/mutation/twins.ts';

const sample = (all, count) => seededChance(1).shuffle(all).slice(0, count);
const engines = engineMutants(repositoryPath());
/** These round the template's timer down, and the rules allow a clock that runs a little fast. */
const FAST_CLOCK = /^template \S+ (20 → (21|\(19\))|1000 → \(999\))$/;

test('the lessons fail mutants of their solutions, and pass the solutions', async () => {
  const mutants = sample(await lessonMutants(), 60);
  const passed = [];
  for (const mutant of mutants) if (await passesLesson(mutant)) passed.push(mutant.name);
  expect([mutants.length, passed]).toEqual([60, []]);
  expect(await passesLesson({ ...mutants[0], files: mutants[0].exercise.solution })).toBe(true);
}, 300_000);

test('the checker passes no mutant of a sample engine whose results differ', async () => {
  const missed = [];
  for (const mutant of sample(engines, 30).filter(({ name }) => !FAST_CLOCK.test(name))) {
    if ((await passesChecker(mutant)) && (await differenceOf(mutant.source, mutant.original)) === 'results')
      missed.push(mutant.name);
  }
  expect(missed).toEqual([]);
}, 300_000);

test('playing a mutant beside its original tells results from timing', async () => {
  const { original } = engines[0];
  const difference = (from, to) => differenceOf(original.replace(from, to), original);
  expect(await passesChecker({ source: original })).toBe(true);
  expect(await difference('coins -= cost', 'coins -= cost - 1')).toBe('results');
  expect(await difference('walked < 5) return', 'walked <= 5) return')).toBe('timing');
  expect(await difference('health === 0', 'health <= 0')).toBe('none');
}, 300_000);
