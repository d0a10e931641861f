import { once } from 'node:events';
import { createServer } from 'node:net';
import { readLobby } from '@manyhands/rooms/client';
import { describe, expect, test } from 'vitest';
import { enter, gather, loggedActions, move, scratch, spawnServer, startServer, until } from './support.ts';

const redis = process.env.MANYHANDS_TEST_REDIS;
const FIX = 'Start a Redis for tests alone, and set MANYHANDS_TEST_REDIS to its address.';
if (!redis && !process.env.CI) process.stderr.write(`SKIPPED the test of rooms that share a Redis. ${FIX}\n`);

describe.skipIf(!redis && !process.env.CI)('two processes and a Redis', () => {
  test('share their rooms and, with one folder, outlive each other', async () => {
    if (!redis) throw new Error(`CI must run this test. ${FIX}`);
    const folder = scratch();
    const [one, two] = [await spawnServer({ folder, redis }), await spawnServer({ folder, redis })];
    const { code, people } = await gather(one.url, { game: 'race', variant: 'short' }, ['Ada']);
    const listed = async () => (await readLobby(two.url)).rooms.find((room) => room.code === code);
    expect(await until(async () => (await listed())?.names[0])).toBe('Ada');

    const bo = await enter(two.url, code, 'Bo');
    people[0].start();
    await until(() => bo.table && people[0].table);
    await move(people[0], 2);
    await move(bo, 1);
    expect((await fetch(`${two.url}${code}/replays/1.json`)).status).toBe(403);

    await one.kill();
    const ada = await enter(two.url, code, 'Ada', { key: people[0].key });
    expect([ada.room.seat, ada.table.view().total]).toEqual([0, 3]);
    await move(ada, 1);
    expect(await until(() => bo.table.outcome())).toEqual({ winners: [0] });
    expect(loggedActions(folder, code)).toEqual([
      [0, 2],
      [1, 1],
      [0, 1],
    ]);

    // With a folder of its own, it can have this only from the other process.
    const three = await spawnServer({ folder: scratch(), redis });
    expect((await (await fetch(`${three.url}${code}/replays/1.json`)).json()).actions).toHaveLength(3);
  });
});

test('a Redis that does not answer is named, without its password', async () => {
  const rude = createServer((socket) => socket.destroy());
  await once(rude.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${rude.address().port}`;
  const error = await startServer({ redis: `redis://:hunter2@${host}` }).catch((error) => error);
  rude.close();
  expect(error).toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(`Redis at ${host} did not`),
  });
  expect(error.message).not.toContain('hunter2');
  await expect(startServer({ redis: 'localhost' })).rejects.toThrow('looks like redis://');
});
