import { readFileSync } from 'node:fs';
import { sharedPath } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { score } from './support/score.ts';

test.each([
  ['moodle.csv', ['ava, Ava Sample, owls', 'ben, Ben Sample, owls', 'cy, Cy Sample, cy']],
  ['github-classroom.csv', ['ava, Ava Sample, ava', 'ben, ben, ben']],
])('%s is read as it was exported', async (file, expected) => {
  const { scores } = await score({ 'roster.csv': readFileSync(sharedPath(`data/rosters/${file}`)) });
  expect(scores.students.map(({ id, name, team }) => `${id}, ${name}, ${team}`)).toEqual(expected);
});
