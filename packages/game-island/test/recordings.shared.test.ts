import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { BEGINNER_BOARD, EDGES, HEXES, VERTICES } from '@manyhands/game-island';
import { sharedPath } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { opening } from './positions.ts';
import { referee } from './referee.ts';

const games = () => sharedPath('data/island-games.jsonl.gz');

test('all 40 recorded games agree', () => {
  expect(referee(games())).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/^40 of 40 games agree/),
  });
});

test('the numbering and the beginner board are the published ones', () => {
  const board = JSON.parse(readFileSync(sharedPath('data/island-board.json'), 'utf8'));
  expect(VERTICES).toMatchObject(board.vertices);
  expect(EDGES).toMatchObject(board.edges);
  expect(
    HEXES.map(({ id, q, r, vertices }) => ({
      id,
      q,
      r,
      vertices: vertices.toSorted((a, b) => a - b),
      beginner: BEGINNER_BOARD.hexes[id - 1],
    })),
  ).toEqual(board.hexes);
});

test('ports are where the recorded games have them', () => {
  const { ports, edges } = JSON.parse(gunzipSync(readFileSync(games())).toString().split('\n')[0]);
  const recorded = ports.map(({ edge }) => {
    const [[q1, r1], [q2, r2]] = edges[edge];
    return EDGES.find(({ x, y }) => x === 1.5 * (q1 + q2) && y === (q1 + q2) / 2 + r1 + r2).id;
  });
  expect(
    new Set(
      opening({ rules: 'standard' })
        .view()
        .board.ports.map(({ edge }) => edge),
    ),
  ).toEqual(new Set(recorded));
});
