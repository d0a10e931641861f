import { spawnSync } from 'node:child_process';
import { repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';

const load = (flags) =>
  spawnSync(process.execPath, [repositoryPath('tools/rooms/dist/load/main.js'), ...flags.split(' ')], {
    encoding: 'utf8',
  });

test('the load test plays whole matches and counts their actions', () => {
  const { status, stdout } = load('--rooms 3 --pace 10 --points 4 --json');
  const report = JSON.parse(stdout);
  expect([status, report]).toMatchObject([0, { rooms: 3, finished: 3, lostActions: 0, extraActions: 0 }]);
  expect(report.actions).toBeGreaterThan(3 * 16);
  expect(report.p99Ms).toBeGreaterThan(0);
});

test('it plays any turn-based game of the list', () => {
  const { status, stdout } = load('--game tic-tac-toe --rooms 1 --pace 1 --json');
  expect([status, JSON.parse(stdout).actions < 10]).toEqual([0, true]);
  expect(load('--game duel')).toMatchObject({ status: 2, stderr: expect.stringContaining('--game takes') });
});

test('it fails when matches do not finish in time, and on a bad flag', () => {
  const { status, stdout } = load('--rooms 1 --seconds 1 --json');
  expect([status, JSON.parse(stdout).finished]).toEqual([1, 0]);
  expect(load('--rooms many')).toMatchObject({ status: 2, stderr: expect.stringContaining('--rooms takes') });
});
