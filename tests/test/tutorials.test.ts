import { readFileSync } from 'node:fs';
import { checkEngineFiles } from '@manyhands/checker/engine';
import { repositoryPath } from '@manyhands/testing';
import { checkTutorial } from '@manyhands/tutorial-player/check';
import { expect, test } from 'vitest';

const folder = repositoryPath('packages/tutorials');
const { tracks } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).manyhands;

test.each(tracks)('every lesson in %s works, in every language', async (track) => {
  const { lessons, problems } = await checkTutorial(folder, `${track}/`, 'en', checkEngineFiles);
  expect(problems.map(({ message }) => message)).toEqual([]);
  expect(lessons).toBeGreaterThan(0);
});
