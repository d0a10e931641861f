import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { startClassServer } from '@manyhands/class-server';
import { scoreClass } from '@manyhands/course';
import { expect, onTestFinished, test } from 'vitest';
import { client, PASSWORD } from '../../apps/class-server/test/support/class.ts';
import { teacherAt } from '../../apps/class-server/test/support/teacher.ts';
import { enter, logPath, move, scratch, startServer, until } from '../../tools/rooms/test/support.ts';

const stored = (name) => join(import.meta.dirname, 'stored', name);

test('a stored room gives its player the same seat and hand, and the match goes on', async () => {
  const folder = scratch();
  cpSync(stored('room.jsonl'), logPath(folder, '123456'));
  const { url } = await startServer({ folder });
  const person = await enter(url, '123456', 'Sample', { key: 'the key of a sample player' });
  const { turn, players } = (await until(() => person.table)).view();
  expect([person.room.seat, turn]).toEqual([0, 11]);
  expect(players[0].hand).toMatchObject({ wood: 1, brick: 0, wool: 0, wheat: 0, ore: 1 });
  expect(players.map(({ settlements }) => settlements.join())).toEqual(['1,4', '13,20,32', '39,46']);
  await move(person, { type: 'roll' });
  expect(person.table.view().rolled).toBe(true);
});

test('a stored class keeps its passwords, sign-ins, unused codes, packages and receipts', async () => {
  const folder = scratch();
  cpSync(stored('class'), folder, { recursive: true });
  const { url, deskUrl, close } = await startClassServer({ folder, port: 0, log() {} });
  onTestFinished(close);
  const guest = client(url);
  const authorization = 'Bearer sara.55a39f23e502e595b3f928a5285cdb5aa37995947d7f9658';
  expect((await guest.get('api/me', { authorization })).json.id).toBe('sara');
  expect((await guest.login('sara', PASSWORD)).status).toBe(201);
  expect((await guest.login('omid', PASSWORD, 'M486-PDAN-ETED')).status).toBe(201);
  expect(Object.keys((await guest.get('@sara%2fengine', { authorization })).json.versions)).toEqual([
    '1.0.0',
  ]);
  expect((await (await teacherAt(deskUrl)).open('/desk')).text).toMatch(
    /Signed in 2 of .*@sara\/engine 1\.0\.0/,
  );
  expect((await scoreClass(folder)).submissions).toMatchObject([
    { name: '@sara/engine', received: Date.parse('2026-12-25T19:10:18.148Z') },
  ]);
});
