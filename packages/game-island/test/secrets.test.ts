import { deepStrictEqual } from 'node:assert';
import { createMatch, resumeMatch, seededChance } from '@manyhands/core';
import { island, RESOURCES } from '@manyhands/game-island';
import { greedy, strong } from '@manyhands/game-island/bots';
import { describe, expect, test } from 'vitest';
import { aboutToRoll, END, ROLL, standard } from './positions.ts';

const discard = (cards) => ({ type: 'discard', cards });
const trade = (give, get) => ({ type: 'bankTrade', give, get });
const TRADES = RESOURCES.flatMap((give) => RESOURCES.map((get) => trade(give, get)));

/** A copy of the match, and a way to get all that these viewers can learn from it. */
function watched(replay, viewers) {
  const match = resumeMatch(island, replay);
  const heard = [];
  for (const viewer of viewers) match.events(viewer).onAny((...event) => heard.push([viewer, event]));
  const seats = viewers.filter((viewer) => viewer !== null);
  const told = () => ({
    events: heard.splice(0),
    views: viewers.map((viewer) => match.view(viewer)),
    actions: seats.map((seat) => match.actions(seat)),
    refusals: seats.map((seat) => TRADES.map((action) => match.check(seat, action))),
  });
  return { match, told };
}

function anyDiscard({ hand, toDiscard }, chance) {
  const cards = {};
  const held = RESOURCES.flatMap((card) => Array(hand[card]).fill(card));
  for (const card of chance.shuffle(held).slice(0, toDiscard)) cards[card] = (cards[card] ?? 0) + 1;
  return discard(cards);
}

/** Whether the true bank, worked out from every hand, could fail to pay the most that one roll can bring. */
const isLow = (match, kinds) =>
  kinds.some(
    (kind) =>
      match.view().players.reduce((left, { seat }) => left - match.view(seat).players[seat].hand[kind], 19) <
      6,
  );

/** Plays the same moves in both, until the rules themselves must show a card. Gives the number of moves compared. */
function compare(replay, seat, discards, chance) {
  const others = [null, ...Array(replay.players).keys()].filter((viewer) => viewer !== seat);
  const twins = discards.map(() => watched(replay, others));
  const [one, other] = twins;
  const differing = RESOURCES.filter((card) => discards[0].cards[card] !== discards[1].cards[card]);
  for (const [index, { match }] of twins.entries()) match.act(seat, discards[index]);
  for (let moves = 0; ; moves++) {
    deepStrictEqual(one.told(), other.told());
    const [mover] = one.match.due();
    const turn = { seat: mover, view: one.match.view(mover), actions: one.match.actions(mover), chance };
    const action = greedy.choose(turn);
    const shows =
      !action || action.victim === seat || action.type === 'monopoly' || other.match.check(mover, action);
    if (shows || moves === 40 || twins.some(({ match }) => isLow(match, differing))) return moves;
    for (const { match } of twins) match.act(mover, action);
    if (one.match.outcome()) return moves;
  }
}

test('two matches that differ only in a hidden discard look and sound the same to everyone else', () => {
  let [pairs, moves] = [0, 0];
  for (let seed = 0; seed < 15; seed++) {
    const chance = seededChance(`secrets ${seed}`);
    const match = createMatch(island, { seed, players: 2 + (seed % 3), options: { rules: 'standard' } });
    while (!match.outcome()) {
      const [seat] = match.due();
      const view = match.view(seat);
      const discards = view.phase === 'discard' && [0, 1].map(() => anyDiscard(view.players[seat], chance));
      if (discards && RESOURCES.some((card) => discards[0].cards[card] !== discards[1].cards[card])) {
        moves += compare(match.replay(), seat, discards, chance);
        pairs++;
      }
      match.act(seat, greedy.choose({ seat, view, actions: match.actions(seat), chance }));
    }
  }
  expect(pairs).toBeGreaterThan(30);
  expect(moves).toBeGreaterThan(200);
});

describe('when the face-up ore has run out', () => {
  /** Seats 1 and 2 hold all the ore, and seat 1 discards on a 7. */
  function after(cards, hand = {}) {
    const seats = [{ hand }, { hand: { ore: 12, wool: 12 } }, { hand: { ore: 7 } }];
    const game = standard(seats, aboutToRoll(3, 4));
    game.allows(0, ROLL);
    game.allows(1, discard(cards));
    game.allows(0, { type: 'robber', hex: 1 });
    return game;
  }
  const [ONE_ORE, NO_ORE] = [{ ore: 1, wool: 11 }, { wool: 12 }];

  test('those who cannot take from the bank learn nothing', () => {
    for (const viewer of [null, 0, 2])
      expect(after(ONE_ORE).view(viewer)).toEqual(after(NO_ORE).view(viewer));
    for (const viewer of [null, 2])
      expect(after(ONE_ORE, { wood: 4 }).view(viewer)).toEqual(after(NO_ORE, { wood: 4 }).view(viewer));
    expect(after(ONE_ORE).view(1)).toMatchObject({
      bank: { ore: 0 },
      faceDown: { count: 12, known: ONE_ORE },
    });
  });

  test('the bank pays from the face-down cards, and no more than it has', () => {
    const game = after(ONE_ORE, { wood: 4, yearOfPlenty: 1 });
    game.refuses(0, { type: 'yearOfPlenty', cards: { ore: 2 } }, 'bank-missing');
    game.allows(0, trade('wood', 'ore'));
    expect(game.view(1)).toMatchObject({ bank: { ore: 0 }, faceDown: { count: 11 } });
    expect(game.view(1).faceDown.known).toEqual({ wool: 11 });
    game.allows(0, END);
    after(NO_ORE, { wood: 4 }).refuses(0, trade('wood', 'ore'), 'bank-missing');
  });

  test.each([
    [ONE_ORE, { wood: 4 }],
    [NO_ORE, { wood: 4 }],
    [ONE_ORE, { yearOfPlenty: 1 }],
    [NO_ORE, { yearOfPlenty: 1 }],
  ])('after %j, every guess with %j has the true legal actions', (cards, hand) => {
    const game = after(cards, hand);
    const [view, actions] = [game.view(0), game.actions(0)];
    for (let seed = 0; seed < 20; seed++) {
      const guessed = island.guess(view, 0, seededChance(seed));
      expect([island.view(guessed, 0), island.actions(guessed, 0)]).toEqual([view, actions]);
    }
    expect(game.check(0, strong.choose({ view, actions, seat: 0, chance: seededChance(1) }))).toBeUndefined();
  });
});
