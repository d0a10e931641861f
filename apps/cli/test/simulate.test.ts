import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resumeMatch } from '@manyhands/core';
import { island } from '@manyhands/game-island';
import { afterAll, expect, test } from 'vitest';
import { manyhands } from './run.ts';

const root = mkdtempSync(join(tmpdir(), 'simulate-'));
afterAll(() => rmSync(root, { recursive: true }));

function folderWith(name, code, exports = './index.js') {
  const folder = join(root, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', exports }));
  writeFileSync(join(folder, 'index.js'), code);
  return folder;
}

function simulate(game, players, ...flags) {
  const { stdout, stderr, status } = manyhands('simulate', game, '--players', players, '--json', ...flags);
  expect(status, stderr).toBe(0);
  const { seconds, ...result } = JSON.parse(stdout);
  expect(seconds).toBeGreaterThan(0);
  return result;
}

test('wins follow --players, and are the same for any number of workers', () => {
  const run = (...flags) =>
    simulate('island', 'random, Greedy,random', '--games', '7', '--rules', 'standard', ...flags);
  const alone = run('--workers', '1');
  expect(alone).toMatchObject({ games: 7, finished: 7, wins: [0, 7, 0] });
  expect(run('--workers', '3')).toEqual(alone);
  expect(run('--seed', '2').actions).not.toBe(alone.actions);
});

test('saves replays that open, with seats rotated, and never over others', () => {
  const flags = ['--games', '3', '--replays', join(root, 'saved')];
  simulate('island', 'greedy,random,random', ...flags);
  const seats = readdirSync(flags[3]).map((file) => {
    const replay = JSON.parse(readFileSync(join(flags[3], file), 'utf8'));
    return [file, replay.names.indexOf('greedy'), resumeMatch(island, replay).outcome().winners[0]];
  });
  expect(seats).toEqual([0, 1, 2].map((seat) => [`${seat + 1}.replay`, seat, seat]));
  const { names } = JSON.parse(readFileSync(join(flags[3], '2.replay'), 'utf8'));
  expect(names).toEqual(['random 3', 'greedy', 'random 2']);
  expect(manyhands('simulate', 'duel', '--players', 'random,random', ...flags).stderr).toMatch(
    'already holds replays',
  );
});

test('an Island game is unfinished after 1,000 turns', () => {
  const idler = folderWith('idler', 'export default { choose: ({ actions }) => actions.at(-1) };');
  const replays = join(root, 'idle');
  expect(simulate('island', `${idler},${idler}`, '--games', '1', '--replays', replays).finished).toBe(0);
  const { actions } = JSON.parse(readFileSync(join(replays, '1.replay'), 'utf8'));
  expect(actions.filter(([, , { type }]) => type === 'end')).toHaveLength(1000);
});

test('plays a game from a folder, with its own bot and the search bot', () => {
  const nim = folderWith(
    'nim',
    `export const nim = {
      id: 'nim', version: 1, players: [2],
      setup: () => ({ sticks: 6, turn: 0 }),
      due: ({ turn }) => [turn],
      actions: ({ sticks }) => [1, 2, 3].filter((count) => count <= sticks),
      apply(state, seat, count) { state.sticks -= count; state.turn = 1 - seat; },
      outcome: ({ sticks, turn }) => (sticks ? undefined : { winners: [1 - turn] }),
    };
    export const timid = { choose() { console.log('thinking'); return 1; } };
    setInterval(() => {}, 1000);`,
    { '.': { default: './index.js' } },
  );
  expect(simulate(nim, 'timid,search', '--games', '4').wins).toEqual([0, 4]);
});

test("shows shares with intervals, and where a student's bot went wrong", () => {
  const broken = folderWith('broken', 'export const bot = {\n  choose: ({ view }) => view.no.such };');
  const { stdout } = manyhands('simulate', 'tic-tac-toe', '--players', `greedy,${broken}`, '--games', '10');
  expect(stdout).toMatch('Unfinished: 10');
  expect(stdout).toMatch(/greedy +0 +0\.0% +0\.0% to 27\.8%/);
  expect(stdout).toMatch(/stopped 10 of the games\. In game 1 it threw TypeError.* at index\.js:2\./);
  expect(stdout).not.toMatch('too long');
});

test('says why games without a fault are unfinished', () => {
  const idle = folderWith('waiting', 'export const bot = { choose() {} };');
  const { stdout } = manyhands('simulate', 'duel', '--players', `${idle},${idle}`, '--games', '2');
  expect(stdout).toMatch('2 of the games went on too long with no winner');
});

test.each([
  [['chess', '--players', 'random,random'], 'There is no game "chess". Give duel, island, tic-tac-toe'],
  [['duel', '--players', 'random,clever'], 'there is no bot "clever". Give random, greedy, strong, search'],
  [['island', '--players', 'random'], 'island takes 2, 3 or 4 players, not 1'],
  [['duel', '--players', 'random,random', '--rules', 'house'], 'duel has no use for --rules'],
  [['duel', '--players', 'random,random', '--games', '1.5'], 'Give a whole number from 1'],
  [
    ['duel', '--players', `random,${folderWith('other', "export default { game: 'island', choose() {} };")}`],
    'plays island, not duel',
  ],
  [[folderWith('unbuilt', '', './dist/index.js'), '--players', 'random,random'], 'Run "npm run build"'],
  [[folderWith('typo', 'export const = 1;'), '--players', 'random,random'], 'cannot be loaded: SyntaxError'],
])('refuses bad input %#', (args, message) => {
  const { status, stderr } = manyhands('simulate', ...args);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/\n +at /);
});
