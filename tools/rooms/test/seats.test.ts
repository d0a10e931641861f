import { newKey, readLobby } from '@manyhands/rooms/client';
import { describe, expect, test } from 'vitest';
import { bareSocket, enter, gather, letBotsPlay, move, startMatch, startServer, until } from './support.ts';

const names = ({ room }) => room.seats.map(({ name, bot }) => name ?? bot);

/** Ada and Bo, after a match that Bo has won. */
async function finished(limits = {}) {
  const server = await startServer({ limits });
  const { code, people } = await startMatch(server.url, { game: 'race', variant: 'short' });
  for (const person of people) await move(person, 2);
  await until(() => people.every(({ room }) => room.phase === 'over'));
  return { ...server, code, ada: people[0], bo: people[1] };
}

describe('names', () => {
  test.each([
    [
      ['Ada', 'ada', 'A da'],
      ['Ada', 'ada 2', 'A da 3'],
    ],
    [
      ['کیان', 'كيان', 'کی\u200cان ۲'],
      ['کیان', 'كيان 2', 'کی\u200cان ۲ 2'],
    ],
    [
      ['שרה', 'שָׂרָה', 'שירה'],
      ['שרה', 'שָׂרָה 2', 'שירה'],
    ],
    [
      ['x'.repeat(24), 'x'.repeat(30), 'y'],
      ['x'.repeat(24), `${'x'.repeat(22)} 2`, 'y'],
    ],
  ])('%j are told apart', async (typed, shown) => {
    const { url } = await startServer();
    const { people } = await gather(url, { game: 'race', players: 3 }, typed);
    expect(names(people[2])).toEqual(shown);
  });

  test('a new name keeps the seat, also over a restart', async () => {
    const first = await startServer();
    const { people } = await gather(first.url, { game: 'race', players: 3 }, ['Ada', 'Bo']);
    const [ada, bo] = people;
    bo.sit(2);
    bo.rename('ADA');
    await until(() => names(ada)[2] === 'ADA 2');
    bo.rename('Bob');
    await until(() => names(ada)[2] === 'Bob');
    await first.close();
    await until(() => !bo.online);
    await startServer({ folder: first.folder, port: Number(new URL(first.url).port) });
    await until(() => bo.online);
    expect(names(bo)).toEqual(['Ada', undefined, 'Bob']);
  });
});

test('someone who chose to watch stays a spectator, until they sit down or leave', async () => {
  const first = await startServer();
  const { code, people } = await gather(first.url, { game: 'race' }, ['Ada', 'Bo']);
  const { key } = people[1];
  people[1].sit(null);
  await until(() => people[0].room.spectators);
  expect((await enter(first.url, code, 'Bo', { key })).room.seat).toBe(null);
  await first.close();

  const { url } = await startServer({ folder: first.folder });
  const ada = await enter(url, code, 'Ada', { key: people[0].key });
  const bo = await enter(url, code, 'Bo', { key });
  expect(bo.room.seat).toBe(null);
  await until(() => ada.room.spectators);
  bo.leave();
  await until(() => !ada.room.spectators);
  expect((await enter(url, code, 'Bo', { key })).room.seat).toBe(1);
});

test('before the start, the seat of someone who stays away can be taken', async () => {
  const { url } = await startServer({ limits: { standInMs: 20 } });
  const { people } = await gather(url, { game: 'race' }, ['Ada', 'Bo', 'Cy']);
  const [ada, bo, cy] = people;
  cy.sit(0);
  bo.close();
  await until(() => cy.room.seats[1].open);
  cy.sit(1);
  await until(() => ada.room.spectators === 0);
  expect(names(ada)).toEqual(['Ada', 'Cy']);
});

describe('a rematch', () => {
  test('waits for a player who reloads', async () => {
    const { url, code, ada, bo } = await finished();
    ada.rematch();
    await until(() => bo.room.seats[0].wantsRematch);
    bo.close();
    await until(() => ada.room.seats[1].away);
    const back = await enter(url, code, 'Bo', { key: bo.key });
    expect([back.room.round, back.room.seats[0].wantsRematch]).toEqual([1, true]);
    back.rematch();
    await until(() => ada.room.round === 2);
  });

  test('does not start behind the back of a player who asked for it', async () => {
    const { url, code, ada, bo } = await finished();
    bo.rematch();
    bo.close();
    await until(() => ada.room.seats[1].away);
    ada.rematch();
    await until(() => ada.room.seats[0].wantsRematch || ada.room.round === 2);
    expect(ada.room.round).toBe(1);
    await enter(url, code, 'Bo', { key: bo.key });
    await until(() => ada.room.round === 2);
  });

  test.each(['leave', 'close'])('is asked for anew when the other player goes by %s', async (go) => {
    const { ada, bo } = await finished({ standInMs: 20 });
    ada.rematch();
    await until(() => bo.room.seats[0].wantsRematch);
    bo[go]();
    await until(() => ada.room.seats[1].open || ada.room.round === 2);
    expect([ada.room.round, ada.room.seats[0].wantsRematch]).toEqual([1, false]);
    ada.rematch();
    await until(() => ada.room.round === 2);
    expect(names(ada)).toEqual(['Ada', 'easy']);
  });

  test('that was asked for as the other player left does not start with a bot', async () => {
    const { url, code, ada, bo } = await finished();
    const wire = await bareSocket(url, code, ada.key);
    bo.leave();
    await until(() => wire.latest('room').seats[1].open);
    wire.send({ type: 'rematch', withBots: false });
    await wire.flush();
    expect(wire.latest('room').round).toBe(1);
  });

  test('can have a newcomer in a seat that was left, who is not taken for its last player', async () => {
    const { url, code, ada, bo } = await finished();
    bo.leave();
    await until(async () => (await readLobby(url)).rooms[0].freeSeats === 1);
    const cy = await enter(url, code, 'Cy');
    cy.sit(1);
    await until(() => cy.room.seat === 1);
    expect([cy.table.seat, cy.playSettings().players.map(({ name }) => name)]).toEqual([null, ['Ada', 'Bo']]);
    for (const person of [ada, cy]) person.rematch();
    await until(() => ada.room.round === 2 && cy.room.round === 2);
    await move(ada, 1);
    await move(cy, 2);
    expect(cy.table.view().total).toBe(3);
    expect((await (await fetch(`${url}${code}/replays/1.json`)).json()).names).toEqual(['Ada', 'Bo']);
  });

  test('can have a spectator in place of a bot, but is not theirs to start', async () => {
    const { url } = await startServer();
    const { code, people } = await startMatch(url, { game: 'race', variant: 'short' }, ['Ada']);
    const cy = await bareSocket(url, code, newKey());
    cy.send({ type: 'sit', seat: 1 });
    await cy.flush();
    expect(cy.latest('room').seat).toBe(null);
    await move(people[0], 2);
    await until(() => people[0].table.due().includes(0) || people[0].table.outcome());
    people[0].table.act(0, 2);
    await until(() => cy.latest('room').phase === 'over');
    cy.send({ type: 'sit', seat: 1 });
    cy.send({ type: 'rematch' });
    await cy.flush();
    expect(cy.latest('room')).toMatchObject({ seat: 1, round: 1 });
  });
});

describe('during a match', () => {
  test('a newcomer can take a seat that was left, but not one whose player lost the connection', async () => {
    const { url, folder, close } = await startServer({ limits: { standInMs: 20 } });
    const { code, people } = await startMatch(url, { game: 'race', players: 3 }, ['Ada', 'Bo', 'Cy']);
    const [ada, bo, cy] = people;
    const di = await enter(url, code, 'Di');
    bo.close();
    cy.leave();
    await until(() => di.room.seats[1].standIn && di.room.seats[2].open);
    // A player may not change places, which would show them two hands.
    ada.sit(2);
    await letBotsPlay(url);
    for (const seat of [1, 2]) di.sit(seat);
    await until(() => di.table.seat !== null);
    expect(names(di)).toEqual(['Ada', 'Bo', 'Di']);
    await move(ada, 1);
    await move(di, 2);
    expect(di.table.due()).toEqual([0]);
    await close();

    const again = await startServer({ folder });
    const seatOf = async ({ key }) => (await enter(again.url, code, 'Back', { key })).table.seat;
    expect([await seatOf(bo), await seatOf(cy), await seatOf(di)]).toEqual([1, null, 2]);
  });

  test('someone who left can come back, and otherwise loses the seat when the match ends', async () => {
    const { url } = await startServer({ limits: { standInMs: 20 } });
    const { code, people } = await startMatch(url, { game: 'race', variant: 'short', players: 3 }, [
      'Ada',
      'Bo',
      'Cy',
    ]);
    const [ada, bo, cy] = people;
    for (const person of [bo, cy]) person.leave();
    await until(() => ada.room.seats[1].open);
    const back = await enter(url, code, 'Bo', { key: bo.key });
    await move(ada, 2);
    await move(back, 2);
    await until(() => ada.room.phase === 'over');
    expect(names(ada)).toEqual(['Ada', 'Bo', undefined]);
  });
});
