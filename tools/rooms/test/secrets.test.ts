import { isDeepStrictEqual } from 'node:util';
import { resumeMatch, seededChance } from '@manyhands/core';
import { island } from '@manyhands/game-island';
import { greedy } from '@manyhands/game-island/bots';
import { createRoom, newKey } from '@manyhands/rooms/client';
import { expect, test } from 'vitest';
import { bareSocket, startServer, until } from './support.ts';

const VIEWERS = [0, 1, 2, 3, null];
const FIELDS = {
  update: ['room', 'match', 'refused'],
  room: 'code game variant turnSeconds phase round paused seats lineUp spectators seat matchSeat leads'.split(
    ' ',
  ),
  seat: ['name', 'bot', 'away', 'open', 'standIn', 'wantsRematch'],
  match: 'view due actions outcome events heard handled step botMoves canUndo time deadlines'.split(' '),
};
const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Plays a standard game on four bare sockets and a spectator's, and keeps all that each was sent. */
async function record() {
  const { url } = await startServer({ limits: { messagesPerSecond: 1e6 } });
  const keys = VIEWERS.map(newKey);
  const code = await createRoom(url, { key: keys[0], game: 'island', variant: 'standard', players: 4 });
  const wires = [];
  for (const key of keys) wires.push(await bareSocket(url, code, key));
  const chance = seededChance(1);
  for (const [seat, wire] of wires.slice(0, 4).entries()) {
    wire.socket.on('message', () => {
      const { view, actions, due, handled } = wire.updates.at(-1).match ?? {};
      if (due?.[0] !== seat) return;
      const action = greedy.choose({ view, actions, seat, chance });
      wire.send({ type: 'act', round: 1, number: handled + 1, action });
    });
  }
  wires[0].send({ type: 'start' });
  await until(() => wires[4].updates.length > 100);
  // Someone who comes late is told the past.
  const late = await bareSocket(url, code, newKey());
  await until(() => [...wires, late].every((wire) => wire.latest('match').outcome));
  const replay = await (await fetch(`${url}${code}/replays/1.json`)).json();
  return { wires, late, keys, replay };
}

/** All that a viewer may know, from the game played again here: its states and its events. */
function entitlement(replay, viewer) {
  const match = resumeMatch(island, replay, { steps: 0 });
  const events = [];
  match.events(viewer).onAny((...event) => events.push(asJson(event)));
  const now = () =>
    asJson({
      view: match.view(viewer),
      actions: viewer === null ? [] : match.actions(viewer),
      heard: events.length,
    });
  const states = [now()];
  for (const [, seat, action] of replay.actions) {
    match.act(seat, action);
    states.push(now());
  }
  return { states, events };
}

function findLeaks({ frames, updates }, viewer, { replay, keys }) {
  const leaks = new Set();
  const { states, events } = entitlement(replay, viewer);
  const only = (value, known) =>
    Object.keys(value ?? {}).every((key) => known.includes(key)) || leaks.add('extra data');
  const bytes = Buffer.concat(frames);
  if (bytes.includes(replay.seed)) leaks.add('seed');
  if (keys.some((key) => bytes.includes(key))) leaks.add('key');
  // The reservation and Colyseus's own welcome.
  if (frames.length !== updates.length + 2) leaks.add('extra message');

  for (const update of updates) {
    const { room, match } = update;
    only(update, FIELDS.update);
    only(room, FIELDS.room);
    for (const seat of [...(room?.seats ?? []), ...(room?.lineUp ?? [])]) only(seat, FIELDS.seat);
    only(match, FIELDS.match);
    if (!match) continue;
    const { view, actions, heard, outcome } = match;
    if (!outcome && view.players.some(({ seat, hand }) => hand && seat !== viewer)) leaks.add('hand');
    if (/\["(knight|victory|monopoly|roadBuilding|yearOfPlenty)"(,"\w+"){5}/.test(JSON.stringify(update)))
      leaks.add('deck');
    if (!states.some((state) => state.heard === heard && isDeepStrictEqual(state, { view, actions, heard })))
      leaks.add('view');
    if (!isDeepStrictEqual(match.events, events.slice(heard - match.events.length, heard)))
      leaks.add('event');
  }
  return [...leaks];
}

test('no socket of a standard Island game is sent the seed, the deck or a rival’s card', async () => {
  const game = await record();
  const { wires, late, replay } = game;
  for (const [at, viewer] of VIEWERS.entries()) {
    expect(wires[at].updates.filter(({ match }) => match).length).toBeGreaterThan(replay.actions.length);
    expect(findLeaks(wires[at], viewer, game)).toEqual([]);
  }
  expect(findLeaks(late, null, game)).toEqual([]);

  const secretsOf = ({ updates }) =>
    updates.flatMap(({ match }) => match?.events ?? []).filter(([name]) => name === 'secret');
  const [secret] = wires.flatMap(secretsOf);
  expect(secret).toBeDefined();
  expect([wires[4], late].flatMap(secretsOf)).toEqual([]);

  // The same search must find each kind of leak, when one is put into the spectator's record.
  const { match } = wires[4].updates[50];
  const planted = (update) =>
    findLeaks(
      { frames: ['', '', JSON.stringify(update)].map((text) => Buffer.from(text)), updates: [update] },
      null,
      game,
    );
  const deck = ['knight', 'victory', 'knight', 'monopoly', 'knight', 'knight', 'victory'];
  expect(planted({ match })).toEqual([]);
  expect(planted({ room: { code: replay.seed } })).toEqual(['seed']);
  expect(planted({ room: { seats: [{ name: game.keys[1] }] } })).toEqual(['key']);
  expect(planted({ match: { ...match, view: { ...match.view, deck } } })).toEqual(['deck', 'view']);
  expect(planted({ match: { ...match, next: [3, 1, 4] } })).toEqual(['extra data']);
  expect(planted({ match: { ...match, events: [secret] } })).toEqual(['event']);
  expect(findLeaks(wires[1], 0, game)).toEqual(expect.arrayContaining(['hand', 'view']));
});
