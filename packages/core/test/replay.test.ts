import { createMatch, manualClock, ReplayError, resumeMatch } from '@manyhands/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bids, fuses, hear, race } from './games.ts';

/** As it is stored. This must open in every later release. */
const FORMAT_1 = {
  format: 1,
  game: { id: 'bids', version: 1 },
  players: 2,
  names: ['الف', 'ב'],
  options: { most: 9 },
  seed: 'kept',
  script: [1, 6],
  time: 700,
  actions: [
    [200, 1, { bid: 0 }],
    [700, 0, { bid: 9 }],
  ],
};

test('a match saves as format 1, and format 1 opens whole', () => {
  const clock = manualClock();
  const { names, options, seed, script } = FORMAT_1;
  const match = createMatch(bids, { clock, names, options, seed, script });
  for (const [time, seat, action] of FORMAT_1.actions) {
    clock.advance(time - clock.now());
    match.act(seat, action);
  }
  expect(match.replay()).toStrictEqual(FORMAT_1);
  const resumed = resumeMatch(bids, FORMAT_1);
  expect([resumed.outcome(), resumed.replay()]).toStrictEqual([{ winners: [0] }, FORMAT_1]);
});

test('a match with no seed given still replays, secrets and all', () => {
  const match = createMatch(bids, { players: 3 });
  const heard = hear(match.events(2));
  match.act(2, { bid: 1 });
  let again = [];
  const resumed = resumeMatch(bids, match.replay(), { watch: (past) => (again = hear(past.events(2))) });
  expect([0, 1, 2].map((seat) => resumed.view(seat))).toEqual([0, 1, 2].map((seat) => match.view(seat)));
  expect(again).toEqual(heard);
});

test('a real-time match goes on from any moment as if it had never been saved', () => {
  const steps = fc.array(fc.tuple(fc.nat(200), fc.constantFrom(100, 250.5)), { maxLength: 4 });
  const property = fc.property(steps, fc.nat(300), fc.nat(5000), (orders, beforeSaving, away) => {
    const [clock, laterClock] = [manualClock(), manualClock()];
    const match = createMatch(fuses, { clock });
    for (const [wait, length] of orders) {
      clock.advance(wait);
      match.act(0, length);
    }
    clock.advance(beforeSaving);
    laterClock.advance(away);
    const resumed = resumeMatch(fuses, match.replay(), { clock: laterClock });
    const [heard, heardAgain] = [hear(match.events()), hear(resumed.events())];
    clock.advance(150);
    laterClock.advance(150);
    expect(heardAgain).toEqual(heard);
    expect(resumed.view()).toEqual(match.view());
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a match can be played on from an earlier step', () => {
  const resumed = resumeMatch(bids, FORMAT_1, { steps: 1, clock: manualClock() });
  expect([resumed.due(), resumed.time()]).toEqual([[0], 200]);
  resumed.act(0, { bid: 0 });
  expect(resumed.outcome()).toEqual({ winners: [1] });
});

const changed = (changes) => ({ ...FORMAT_1, ...changes });

test.each([
  [changed({ format: 2 }), 'newer-format', 'needs a newer Manyhands'],
  [changed({ game: { id: 'bids', version: 2 } }), 'other-game', 'is of bids version 2, not bids version 1'],
  [createMatch(race).replay(), 'other-game', 'is of race'],
  [null, 'damaged', 'at its start.'],
  ['{}', 'damaged', 'at its start.'],
  [changed({ players: 9 }), 'damaged', 'takes 2 or 3 players'],
  [changed({ names: [1, 2] }), 'damaged', 'at its start.'],
  [changed({ seed: undefined, script: undefined }), 'damaged', 'at its start.'],
  [changed({ actions: undefined }), 'damaged', 'at its start.'],
  [changed({ actions: [[5, 0, { bid: 10 }]] }), 'damaged', 'at action 1 (too-high)'],
  [
    changed({
      actions: [
        [5, 0, { bid: 1 }],
        [4, 1, { bid: 1 }],
      ],
    }),
    'damaged',
    'at action 2 (time 4)',
  ],
  [changed({ actions: [null] }), 'damaged', 'at action 1.'],
  [changed({ time: 'late' }), 'damaged', 'at its end'],
])('refusal %#: a bad replay is named with its place', (replay, code, words) => {
  const open = () => resumeMatch(bids, replay);
  expect(open).toThrow(ReplayError);
  expect(open).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
});
