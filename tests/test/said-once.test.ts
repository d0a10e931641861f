import { readdirSync, readFileSync } from 'node:fs';
import { builtInGames } from '@manyhands/games';
import { repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';

const sources = ['base', 'tools', 'apps']
  .flatMap((layer) => readdirSync(repositoryPath(layer)).map((name) => `${layer}/${name}/src`))
  .flatMap((folder) =>
    readdirSync(repositoryPath(folder), { recursive: true }).map((path) => `${folder}/${path}`),
  )
  .filter((path) => /\.(tsx?|css)$/.test(path))
  .map((path) => ({ path: path.replaceAll('\\', '/'), text: readFileSync(repositoryPath(path), 'utf8') }));

const holding = (pattern) => sources.filter(({ text }) => pattern.test(text)).map(({ path }) => path);

/** The checker, the lessons and the reader of the teacher's `contract` blocks know the duel's class contract. */
const CLASS_CONTRACT =
  /^(tools\/checker\/src\/(classic|steps\/duel)|tools\/tutorial-player|tools\/workshop\/src\/run\/lessons|apps\/demo\/src\/learn|tools\/course\/src\/read\/contract\.ts)/;

test.each(builtInGames)('only the list names $id', ({ id, package: name }) => {
  const naming = holding(new RegExp(`'(${id}|${name})['/]`));
  const others = id === 'duel' ? naming.filter((path) => !CLASS_CONTRACT.test(path)) : naming;
  expect(others).toEqual(['base/games/src/index.ts']);
});

test('only the theme has its colours', () => {
  const theme = readFileSync(repositoryPath('base/page-kit/styles/theme.css'), 'utf8');
  expect(holding(new RegExp(theme.match(/#[\da-f]{6}/g).join('|'), 'i'))).toEqual([]);
});
