import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAllBuiltIn } from '@manyhands/games';
import { loadGames } from '@manyhands/rooms';
import { readLobby } from '@manyhands/rooms/client';
import { expect, test, vi } from 'vitest';
import { gather, loggedActions, move, readLog, scratch, startServer, until } from './support.ts';

const HANG = 'Array.prototype.indexOf.call({ length: 2 ** 50 }, 1)';

/** A package whose strong bot runs `thinking` before it adds 2. Its other bot adds 1. */
function packageWith(thinking) {
  const folder = scratch();
  writeFileSync(join(folder, 'package.json'), '{ "name": "@sample/count", "exports": "./index.js" }');
  writeFileSync(
    join(folder, 'index.js'),
    `export const game = {
      id: 'count', version: 1, players: [2], setup: () => ({ moves: [] }), actions: () => [1, 2],
      due: ({ moves }) => ([1, 2].includes(moves.length) ? [1, 0] : [0]),
      apply: ({ moves }, _, action) => void moves.push(action),
      outcome: () => undefined,
    };
    export const presenter = { game: 'count', scene: () => ({}) };
    export const quick = { choose: () => 1 };
    export const strong = { choose({ view }) { ${thinking}; return 2; } };`,
  );
  return loadGames(folder);
}

async function against(url, level, settings) {
  const { code, people } = await gather(url, settings, ['Ada']);
  const [ada] = people;
  if (level) ada.fill(1, level);
  ada.start();
  await until(() => ada.table);
  return Object.assign(ada, { code });
}

test('a slow bot’s move is for the position that is there now', async () => {
  // The first thought lasts for as long as its budget allows.
  const slow = await packageWith(
    'if (view.moves.length === 1) { for (let step = 0; step < 8e6; step++); return 1; }',
  );
  const { url, folder } = await startServer({
    games: slow.map((game) => ({ ...game, about: { ...game.about, pace: 1 } })),
  });
  const ada = await against(url, 'strong', { game: 'count' });
  await move(ada, 2);
  await move(ada, 1);
  await until(() => ada.table.view().moves.length === 3);
  const made = loggedActions(folder, ada.code);
  const at = made.findIndex(([seat]) => seat === 1);
  // It is all but always overtaken. It adds 1 to a single move, and 2 to two.
  expect(made[at]).toEqual([1, at]);
});

test('a room goes on while its slow bot thinks', async () => {
  const { url } = await startServer({ games: await packageWith(HANG) });
  const ada = await against(url, 'strong', { game: 'count' });
  await move(ada, 2);
  const usual = await against(url, undefined, { game: 'count' });
  await move(usual, 2);
  await until(() => usual.table.view().moves[1]);
  await move(ada, 1);
  expect(ada.table.view().moves).toEqual([2, 1]);
});

test.each([
  ['throws', 'throw new Error("Oops.")', 30_000, 'In choose(): Error: Oops. (index.js:9)'],
  ['never chooses', HANG, 3000, 'Error: The bot "strong" of count chose nothing in 3 s.'],
])('a slow bot that %s stops only its own room', async (_, fault, thinkMs, error) => {
  const hosted = await packageWith(`if (view.moves[0] === 2) { ${fault} }`);
  const { url, errors } = await startServer({ games: hosted, limits: { thinkMs } });
  const broken = await against(url, 'strong', { game: 'count' });
  await move(broken, 2);
  await until(() => broken.room.phase === 'failed');
  const next = await against(url, 'strong', { game: 'count' });
  await move(next, 1);
  expect([await until(() => next.table.view().moves[1]), errors]).toEqual([2, [`@sample/count: ${error}`]]);
});

test('the kit’s hard bots are offered, and never think in the host’s thread', async () => {
  const hosted = (await loadAllBuiltIn()).filter(({ bots }) => bots.hard);
  const { url, folder, errors } = await startServer({ games: hosted });
  expect((await readLobby(url)).games.map(({ bots }) => bots)).toEqual(
    Array(2).fill(['easy', 'normal', 'hard']),
  );
  for (const { game, bots } of hosted) {
    const here = vi.spyOn(bots.hard, 'choose');
    const { code, people } = await gather(url, { game: game.id, players: 2 }, ['Ada']);
    const [ada] = people;
    ada.sit(null);
    ada.fill(1, 'hard');
    ada.start();
    await until(() => readLog(folder, code).some(({ seat }) => seat === 1));
    expect([ada.room.seats.map(({ bot }) => bot), here.mock.calls, errors]).toEqual([
      ['normal', 'hard'],
      [],
      [],
    ]);
    ada.close();
  }
});
