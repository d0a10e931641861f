import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { checkPackage } from '@manyhands/checker';
import { repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';

const plugins = ['packages', 'tools', 'apps', 'examples', 'examples/class/submissions']
  .flatMap((parent) => readdirSync(repositoryPath(parent)).map((name) => `${parent}/${name}`))
  .filter((folder) => {
    const manifest = repositoryPath(`${folder}/package.json`);
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).manyhands?.kind;
  });

const ROLES = {
  'packages/game-duel': ['bot', 'game', 'presenter'],
  'packages/game-island': ['bot', 'game', 'presenter'],
  'packages/assets': ['art'],
  'packages/renderer-canvas': ['renderer'],
  'packages/renderer-terminal': ['renderer'],
  'packages/tutorials': ['tutorial'],
};

test('the kit’s plugins are among those checked', () => {
  expect(plugins).toEqual(
    expect.arrayContaining([...Object.keys(ROLES), 'apps/demo', 'examples/tic-tac-toe']),
  );
});

test.each(plugins)(
  '%s keeps its contract',
  async (folder) => {
    const { problems, provides } = await checkPackage(repositoryPath(folder));
    expect(problems).toEqual([]);
    expect(provides.map(({ role }) => role)).toEqual(expect.arrayContaining(ROLES[folder] ?? []));
  },
  300_000,
);
