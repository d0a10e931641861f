import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { createMatch, resumeMatch, seededChance } from '@manyhands/core';
import {
  CARDS,
  DEVELOPMENT_CARDS,
  EDGES,
  HEXES,
  island,
  PIECES,
  RESOURCES,
  RULE_SETS,
  VERTICES,
  vertexAt,
} from '@manyhands/game-island';
import { greedy } from '@manyhands/game-island/bots';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playOut } from './positions.ts';

const sum = (items, amount) => items.reduce((total, item) => total + amount(item), 0);

/** A match whose state the test can reach. */
function start(seed, options) {
  let state = null;
  const setup = (given) => (state = island.setup(given));
  const match = createMatch({ ...island, setup }, { seed, options, players: 2 + (seed % 3) });
  return { match, state };
}

/** By trying every route, as a second opinion. */
function longestRoute({ roads, seat }, players) {
  const walls = players.flatMap((player) =>
    player.seat === seat ? [] : [...player.settlements, ...player.cities],
  );
  const from = (vertex, left) => {
    const { edges, neighbours } = vertexAt(vertex);
    const along = (edge, to) =>
      1 +
      (walls.includes(to)
        ? 0
        : from(
            to,
            left.filter((other) => other !== edge),
          ));
    return Math.max(
      ...edges.map((edge, index) => (left.includes(edge) ? along(edge, neighbours[index]) : 0)),
    );
  };
  return Math.max(...VERTICES.map(({ id }) => from(id, roads)));
}

function checkConserved(match) {
  const { bank, faceDown, rules, deckCount, players: seats } = match.view();
  const players = seats.map(({ seat }) => match.view(seat).players[seat]);
  const down = (kind) => 19 - bank[kind] - sum(players, ({ hand }) => hand[kind]);
  for (const kind of bank ? RESOURCES : []) {
    ok(bank[kind] >= 0);
    for (const { seat } of seats) {
      const { known, ruledOut } = match.view(seat).faceDown;
      ok(ruledOut.includes(kind) ? down(kind) === (known[kind] ?? 0) : down(kind) >= (known[kind] ?? 0));
    }
  }
  strictEqual(faceDown.count, bank ? sum(RESOURCES, down) : 0);
  const out = (card) => sum(players, ({ hand, played }) => hand[card] + played[card]);
  ok(DEVELOPMENT_CARDS.every((card) => out(card) <= rules.deck[card]));
  strictEqual(
    sum(DEVELOPMENT_CARDS, (card) => rules.deck[card] - out(card)),
    deckCount,
  );
  for (const { hand, piecesLeft, roads, settlements, cities } of players) {
    ok([...Object.values(hand), ...Object.values(piecesLeft)].every((count) => count >= 0));
    deepStrictEqual(
      {
        road: piecesLeft.road + roads.length,
        settlement: piecesLeft.settlement + settlements.length,
        city: piecesLeft.city + cities.length,
      },
      PIECES,
    );
  }
}

const victims = [0, 1, 2, 3].map((victim) => ({ victim }));
const LISTABLE = [
  ...['roll', 'end', 'buy', 'knight', 'roadBuilding', 'decline', 'cancel'].map((type) => ({ type })),
  ...EDGES.map(({ id }) => ({ type: 'road', edge: id })),
  ...VERTICES.flatMap(({ id }) => ['settlement', 'city'].map((type) => ({ type, vertex: id }))),
  ...HEXES.flatMap(({ id }) => [{}, ...victims].map((rest) => ({ type: 'robber', hex: id, ...rest }))),
  ...RESOURCES.flatMap((resource) => [
    { type: 'monopoly', resource },
    { type: 'discard', cards: { [resource]: 1 } },
    { type: 'yearOfPlenty', cards: { [resource]: 2 } },
    ...victims.map((rest) => ({ type: 'knight', ...rest, resource })),
    ...RESOURCES.map((get) => ({ type: 'bankTrade', give: resource, get })),
  ]),
];

/** Listed and legal are the same, refusals change nothing, and a guess or a copy looks just like the match. */
function checkClosely({ match, state }, { seat, actions, chance }) {
  const before = island.copy(state);
  for (const action of actions) strictEqual(match.check(seat, structuredClone(action)), undefined);
  const listed = new Set(actions.map((action) => JSON.stringify(action)));
  for (const action of LISTABLE)
    if (!listed.has(JSON.stringify(action))) strictEqual(match.act(seat, action).status, 'refused');
  const tools = { chance, emit() {}, whisper() {} };
  island.apply(island.copy(state), seat, chance.pick(actions), tools);
  deepStrictEqual(state, before);

  const view = match.view(seat);
  deepStrictEqual(JSON.parse(JSON.stringify(view)), view);
  for (const player of view.players) strictEqual(player.roadLength, longestRoute(player, view.players));
  const guessed = island.guess(view, seat, chance);
  deepStrictEqual(island.view(guessed, seat), view);
  deepStrictEqual(island.actions(guessed, seat), actions);
  if (view.rules.hands === 'open') deepStrictEqual(guessed, state);
  else
    ok(
      view.players.every(
        (player) => player.seat === seat || (!player.hand && player.points === player.publicPoints),
      ),
    );
}

function haggle(match, { seat, chance }) {
  const terms = { give: { [chance.pick(CARDS)]: 1 }, get: { [chance.pick(CARDS)]: 1 } };
  const action = chance.pick([
    { type: 'offer', ...terms },
    { type: 'offer', to: 1, ...terms },
    { type: 'counter', ...terms },
  ]);
  return match.check(seat, action) ? undefined : action;
}

function playClosely(seed, options, bots = []) {
  const game = start(seed, options);
  const { match } = game;
  playOut(match, seed, {
    bots,
    before(turn, step) {
      if (step % 10 === 0) checkConserved(match);
      if (turn.chance.below(step < 16 ? 8 : 100) === 0) checkClosely(game, turn);
      return haggle(match, turn);
    },
  });
  deepStrictEqual(resumeMatch(island, match.replay()).view(), match.view());
  return match;
}

test.each(['house', 'standard'])('1,000 random %s games keep their cards, end and replay', (rules) => {
  const winners = new Set();
  for (let seed = 0; seed < 1000; seed++) {
    const { match } = start(seed, { rules });
    playOut(match, seed, { before: (_, step) => (step % 200 === 199 ? checkConserved(match) : undefined) });
    checkConserved(match);
    if (seed % 5 === 0) deepStrictEqual(resumeMatch(island, match.replay()).view(), match.view());
    winners.add(match.outcome().winners[0]);
  }
  expect(winners.size).toBe(4);
});

test.each(['house', 'standard'])('%s games with haggling hold up to a close look', (rules) => {
  for (let seed = 0; seed < 20; seed++) expect(playClosely(seed, { rules }).view().phase).toBe('over');
});

test('any mix of options plays to an end, for greedy too', () => {
  const chance = seededChance('mixes');
  for (let seed = 0; seed < 80; seed++) {
    const mix = Object.keys(RULE_SETS.house).map((rule) => [
      rule,
      chance.pick(Object.values(RULE_SETS))[rule],
    ]);
    const options = { ...Object.fromEntries(mix), pointsToWin: chance.pick([3, 6, 10, 99]) };
    const bots = seed % 2 ? [greedy, greedy, greedy, greedy] : [];
    expect(playClosely(seed, options, bots).outcome().winners).toHaveLength(1);
  }
});

test('anyAction draws what a pick from the list would, and quiet rules reach the same states', () => {
  const chance = seededChance('draws');
  const phases = new Set();
  for (let seed = 0; seed < 24; seed++) {
    const mix = Object.keys(RULE_SETS.house).map((rule) => [
      rule,
      chance.pick(Object.values(RULE_SETS))[rule],
    ]);
    const options = seed < 8 ? { rules: 'standard' } : Object.fromEntries(mix);
    const { match, state } = start(seed, options);
    const [listing, drawing] = [seededChance(seed), seededChance(seed)];
    playOut(match, seed, {
      before(turn, step) {
        const action = listing.pick(turn.actions);
        strictEqual(island.anyAction(state, turn.seat, drawing), action);
        phases.add(state.phase);
        const [heard, unheard] = [false, true].map((quiet) => {
          const copy = island.copy(state);
          island.apply(copy, turn.seat, action, {
            chance: seededChance(step),
            quiet,
            emit() {},
            whisper() {},
          });
          return JSON.stringify({ ...copy, board: 0, rules: 0 });
        });
        strictEqual(unheard, heard);
        return haggle(match, turn);
      },
    });
  }
  expect(phases.size).toBe(8);
});

test('junk is refused in every phase, and never throws', () => {
  const types = fc.constantFrom(
    ...LISTABLE.map(({ type }) => type),
    'offer',
    'counter',
    'accept',
    'constructor',
  );
  const fields = fc.dictionary(
    fc.constantFrom('edge', 'vertex', 'hex', 'victim', 'cards', 'give', 'get', 'to', 'from'),
    fc.anything({ withBigInt: true, withMap: true, maxDepth: 1 }),
  );
  const junk = fc.sample(
    fc.oneof(
      fc.anything(),
      fc.tuple(types, fields).map(([type, rest]) => ({ type, ...rest })),
    ),
    { seed: 1, numRuns: 400 },
  );
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const hostile = [
    revoked.proxy,
    new (class {
      type = 'roll';
    })(),
    { type: 'roll', extra: new Map() },
    Symbol('roll'),
  ];
  const { match } = start(1, { rules: 'standard' });
  const phases = new Set();
  playOut(match, 1, {
    before(turn) {
      const { phase } = match.view();
      if (!phases.has(phase)) {
        for (const sent of hostile) expect(match.check(turn.seat, sent)).toHaveProperty('code');
        for (const sent of junk)
          if (!match.check(turn.seat, sent)) expect(JSON.parse(JSON.stringify(sent))).toEqual(sent);
      }
      phases.add(phase);
      return haggle(match, turn);
    },
  });
  expect(phases.size).toBeGreaterThanOrEqual(7);
});

test("a standard game's views and events never hold its seed", () => {
  const match = createMatch(island, { seed: 'a well-kept seed', options: { rules: 'standard' } });
  const told = [];
  match.events(0).onAny((...event) => told.push(event));
  playOut(match, 1, { before: () => void told.push(match.view(0)) });
  expect(JSON.stringify(told)).not.toContain('well-kept');
});
