import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createMatch } from '@manyhands/core';
import {
  DEVELOPMENT_CARDS,
  EDGES,
  HEXES,
  hexAt,
  island,
  RESOURCES,
  VERTICES,
  YIELDS,
} from '@manyhands/game-island';
import { greedy } from '@manyhands/game-island/bots';
import { afterAll, expect, test } from 'vitest';
import { referee } from './referee.ts';

const folder = mkdtempSync(join(tmpdir(), 'referee-'));
afterAll(() => rmSync(folder, { recursive: true }));

const span = [-3, -2, -1, 0, 1, 2, 3];
const around = ({ x, y }, distance) =>
  span.flatMap((q) =>
    span.filter((r) => (3 * q - x) ** 2 + 3 * (q + 2 * r - y) ** 2 === distance).map((r) => [q, r]),
  );
const axial = (id) => [hexAt(id).q, hexAt(id).r];
const named = (name) => ({ wool: 'sheep', victory: 'victoryPoint' })[name] ?? name;
const counts = (kinds, cards) => kinds.map((kind) => cards[kind] ?? 0);

/** A sample game in format 1, played by the greedy bot. */
function record() {
  const match = createMatch(island, {
    seed: 3,
    options: { rules: 'standard', hands: 'open', first: 0, offersPerTurn: 0 },
  });
  const { board, robber } = match.view();
  const drawn = {};
  match.events().onAny((_, event) => Object.assign(drawn, event));
  const steps = [];
  while (!match.outcome()) {
    const [seat] = match.due();
    const actions = match.actions(seat);
    const { type, ...move } = greedy.choose({ seat, actions, view: match.view(seat) });
    match.act(seat, { type, ...move });
    const places = (piece) =>
      actions.flatMap((each) => (each.type === piece ? (each.edge ?? each.vertex) - 1 : []));
    const details =
      {
        road: () => ({ edge: move.edge - 1 }),
        settlement: () => ({ vertex: move.vertex - 1 }),
        city: () => ({ vertex: move.vertex - 1 }),
        roll: () => ({ dice: drawn.dice }),
        buy: () => ({ card: named(drawn.card) }),
        monopoly: () => ({ resource: named(move.resource) }),
        bankTrade: () => ({ give: named(move.give), rate: drawn.rate, get: named(move.get) }),
        robber: () => ({
          hex: axial(move.hex),
          victim: move.victim ?? null,
          stolen: 'victim' in move ? named(drawn.resource) : null,
        }),
      }[type]?.() ??
      (move.cards && { cards: counts(RESOURCES, move.cards) });
    if (type === 'discard' && steps.at(-1).action.type === type && steps.at(-1).player === seat) {
      details.cards = steps.pop().action.cards.map((count, kind) => count + details.cards[kind]);
    }
    const { players, longestRoad, largestArmy } = match.view();
    steps.push({
      player: seat,
      legal: { settlement: places('settlement'), city: places('city'), road: places('road') },
      action: { type, ...details },
      after: {
        hands: players.map(({ hand }) => counts(RESOURCES, hand)),
        devs: players.map(({ hand }) => counts(DEVELOPMENT_CARDS, hand)),
        vp: players.map(({ points }) => points),
        roadLength: players.map(({ roadLength }) => roadLength),
        longestRoad,
        largestArmy,
      },
    });
  }
  return {
    format: 1,
    id: 'sample',
    players: 3,
    hexes: HEXES.map(({ id }) => {
      const { terrain, number } = board.hexes[id - 1];
      return { at: axial(id), terrain: named(YIELDS[terrain] ?? 'desert'), number };
    }),
    vertices: VERTICES.map((vertex) => around(vertex, 4)),
    edges: EDGES.map((edge) => around(edge, 3)),
    ports: board.ports.map(({ edge, kind }) => ({ edge: edge - 1, kind: named(kind) })),
    robber: axial(robber),
    winner: match.outcome().winners[0],
    steps,
  };
}

const sample = JSON.stringify(record());

function judge(bytes) {
  const file = join(folder, 'games.jsonl.gz');
  writeFileSync(file, bytes);
  return referee(file);
}

test('a true recording agrees, with any line ends', () => {
  expect(judge(gzipSync(`\ufeff${sample}\r\n\r\n${sample}`))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^2 of 2 games agree/),
  });
});

test('each kind of fault is found, with its line and step', () => {
  const first = (game, type) => game.steps.find(({ action }) => action.type === type);
  const spoil = (field, value) => [
    (game) => Object.assign(game.steps[0].after, { [field]: value }),
    `after.${field}: the recording has`,
  ];
  const faults = [
    [(game) => game.steps[1].legal.road.pop(), 'step 2, {"type":"road"'],
    ...['hands', 'devs', 'vp', 'roadLength', 'longestRoad', 'largestArmy'].map((field) => spoil(field, 1)),
    [(game) => Object.assign(game.steps[2], { action: game.steps[0].action }), 'refuse it (vertex-occupied)'],
    [(game) => game.steps[0].player++, 'the seat to act'],
    [(game) => first(game, 'bankTrade').action.rate++, 'the rate'],
    [(game) => first(game, 'roll').action.dice.fill(7), 'cannot happen here'],
    [(game) => game.steps.pop(), 'the game is not over'],
    [(game) => game.steps.push(game.steps[0]), 'the game is already over'],
    [(game) => game.winner++, 'the winner'],
    [(game) => game.format++, '"format" must be 1'],
    [(game) => game.hexes.pop(), '"hexes" must be a list of 19'],
    [(game) => game.steps.unshift(null), 'a step needs'],
  ];
  const lines = faults.map(([change]) => {
    const game = JSON.parse(sample);
    change(game);
    return JSON.stringify(game);
  });
  const { status, stdout, stderr } = judge(gzipSync([...lines, 'null', sample].join('\n')));
  const complaints = [...faults.map(([, complaint]) => complaint), '"format" must be 1'];
  expect(stderr.trim().split('\n')).toEqual(
    complaints.map((complaint) => expect.stringContaining(complaint)),
  );
  expect(stderr).toContain('games.jsonl.gz, line 1 (sample), step 2');
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^1 of 19 games agree/)]);
});

test.each([
  [() => referee(), 'Usage'],
  [() => referee(join(folder, 'missing.gz')), 'there is no such file'],
  [() => judge(sample), 'not a whole gzip file'],
  [() => judge(gzipSync(sample).subarray(0, 500)), 'not a whole gzip file'],
  [() => judge(gzipSync('{\n}')), 'line 1: not JSON'],
  [() => judge(gzipSync('\n')), 'there are no games in it'],
])('a bad file gets a clear message (%#)', (run, message) => {
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
