import { readdirSync, readFileSync } from 'node:fs';
import { checkGitLesson } from '@manyhands/git-workbench';
import { repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';

const check = (scenario) => checkGitLesson({ 'scenario.yaml': stringify(scenario) });

test.each([
  ['const giant = { cost: 10, power: 9 };', true],
  ['export let giant = {"power": 9, "cost": 10}\nconsole.log(giant);\ngiant', true],
  ['const giant = { cost: 100 };', false],
  ['const giant = { cost: 10 + 1 };', false],
  ['const giant = { cost: 2 * (8 - 3) };', true],
  ["const giant = { cost: '1' + 0 };", false],
  ["const giant = { cost: '10' };", false],
  ['const giant = { cost: ۱۰ };', false],
  ['// const giant = { cost: 10 };', false],
  ['const soldier = { cost: 10 }, giant = {};', false],
  ['const giant = { cost: 10 };\nconst giant = { cost: 10 };', false],
  ['const giant = { cost: 10 };\nstronger', false],
])('sets a cost of 10 in %j: %s', async (text, holds) => {
  const problems = await check({
    start: [{ write: 'a.js', text: '' }, { commit: 'First' }],
    goals: [{ say: { en: 'Price' }, when: { file: 'a.js', sets: { giant: { cost: 10 } } } }],
    solution: [{ write: 'a.js', text }],
  });
  expect(problems).toEqual(holds ? [] : ['scenario.yaml: The solution does not meet the goal "Price"']);
});

const folder = repositoryPath('packages/tutorials/tracks/git');

test.each(readdirSync(folder).filter((name) => !name.includes('.')))(
  'the lesson %s is not passed with any step of its solution left out',
  async (lesson) => {
    const scenario = parse(readFileSync(`${folder}/${lesson}/scenario.yaml`, 'utf8'));
    for (const [left, step] of scenario.solution.entries()) {
      const solution = scenario.solution.filter((_, at) => at !== left);
      expect(await check({ ...scenario, solution, wrong: [] }), JSON.stringify(step)).not.toEqual([]);
    }
    expect(await check({ ...scenario, wrong: [] })).toEqual([]);
  },
);
