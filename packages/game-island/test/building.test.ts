import { BEGINNER_BOARD } from '@manyhands/game-island';
import { describe, expect, test } from 'vitest';
import {
  aboutToRoll,
  BUY,
  city,
  END,
  house,
  path,
  position,
  ROLL,
  road,
  settlement,
  standard,
} from './positions.ts';

const rich = { wood: 4, brick: 4, wool: 4, wheat: 4, ore: 4 };
const COAST = [16, 15, 9, 10, 3, 1, 2, 4, 11, 12, 21, 22, 23, 34, 36, 48];

describe.each([
  ['house', house],
  ['standard', standard],
])('building under %s rules', (_, at) => {
  const home = { settlements: [19], roads: path(19, 20, 27) };

  test.each([
    [road(41), { wood: 1, brick: 1 }, 1],
    [settlement(27), { wood: 1, brick: 1, wool: 1, wheat: 1 }, 2],
    [city(19), { ore: 3, wheat: 2 }, 2],
    [BUY, { ore: 1, wool: 1, wheat: 1 }, 1],
  ])('%j has its price', (action, price, points) => {
    at([home]).refuses(0, action, 'missing', price);
    at([{ ...home, hand: price }], aboutToRoll()).refuses(0, action, 'roll-first');
    const game = at([{ ...home, hand: price }], { script: [0] });
    game.allows(0, action);
    expect(game.player(0)).toMatchObject({ resourceCount: 0, points });
  });

  test('a refusal says what is missing, as counts and as a text', () => {
    const [first, rest] = [
      { key: 'cards.wheat', params: { count: 1 } },
      { key: 'cards.ore', params: { count: 2 } },
    ];
    expect(at([{ ...home, hand: { ore: 1, wheat: 1 } }]).check(0, city(19))).toEqual({
      code: 'missing',
      params: { wheat: 1, ore: 2, cards: { key: 'cards.and', params: { first, rest } } },
    });
  });

  test('a wrong place is told before the price', () => {
    const game = at([{ ...home, cities: [1] }, { settlements: [50] }]);
    game.refuses(0, road(28), 'edge-occupied');
    game.refuses(0, road(72), 'edge-not-connected');
    game.refuses(0, road(73), 'no-such-edge', { max: 72 });
    game.refuses(0, settlement(50), 'vertex-occupied');
    game.refuses(0, settlement(20), 'too-close');
    game.refuses(0, settlement(47), 'vertex-not-connected');
    game.refuses(0, settlement(0), 'no-such-vertex');
    game.refuses(0, city(50), 'not-your-settlement');
    game.refuses(0, city(27), 'not-your-settlement');
    game.refuses(0, city(1), 'already-city');
  });

  test("a road may lead up to a rival's settlement, but not through it", () => {
    const game = at([{ settlements: [19], roads: [28], hand: rich }, { settlements: [27] }]);
    game.allows(0, road(33));
    game.refuses(0, road(41), 'road-blocked', { vertex: 27 });
  });

  test('pieces run out, and a city gives its settlement back', () => {
    const game = at([{ roads: path(...COAST), settlements: [16, 9, 3, 2, 11], hand: rich }]);
    game.refuses(0, road(60), 'no-roads-left');
    game.refuses(0, settlement(21), 'no-settlements-left');
    game.allows(0, city(16), settlement(21));
    at([{ cities: [16, 9, 3, 2], settlements: [11], hand: rich }]).refuses(0, city(11), 'no-cities-left');
  });

  test('a roll pays 1 to a settlement and 2 to a city, once a turn', () => {
    const game = at([{ settlements: [19, 50] }, { cities: [14] }, { cities: [47] }], aboutToRoll(2, 4));
    game.refuses(0, END, 'roll-first');
    game.allows(0, ROLL);
    expect([0, 1, 2].map(game.hand)).toEqual([{ brick: 1, wheat: 1 }, { brick: 2 }, {}]);
    expect(game.heard('produced')[0].gains).toContainEqual({ seat: 1, hex: 5, resource: 'brick', count: 2 });
    expect(game.view()).toMatchObject({ lastRoll: [2, 4], rolls: [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0] });
    game.refuses(0, ROLL, 'already-rolled');
    game.allows(0, END);
    expect(game.due()).toEqual([1]);
  });

  test('on a 7, hands of more than 7 resources lose half, all at once', () => {
    const game = at(
      [{ hand: { wood: 7, knight: 1 } }, { hand: { ore: 8 } }, { hand: { wool: 5, wheat: 4 } }],
      aboutToRoll(3, 4),
    );
    const discard = (cards) => ({ type: 'discard', cards });
    game.allows(0, ROLL);
    expect(game.due()).toEqual([1, 2]);
    game.refuses(2, END, 'discard-first', { count: 4 });
    game.refuses(2, discard({ wool: 5 }), 'discard-count');
    game.refuses(2, discard({}), 'discard-count');
    game.refuses(2, discard({ ore: 4 }), 'missing');
    game.allows(2, discard({ wool: 1 }));
    game.allows(1, discard({ ore: 4 }));
    game.allows(2, discard({ wool: 1, wheat: 2 }));
    expect([game.hand(1), game.hand(2)]).toEqual([{ ore: 4 }, { wool: 3, wheat: 2 }]);
    expect(game.view()).toMatchObject(
      at === house
        ? { phase: 'main' }
        : { phase: 'robber', bank: { ore: 11, wool: 14 }, faceDown: { count: 8 } },
    );
  });

  test('the bank takes 4 alike for 1 of another', () => {
    const game = at([{ hand: { wood: 7 } }]);
    game.refuses(0, { type: 'bankTrade', give: 'wood', get: 'wood' }, 'both-ways');
    game.allows(0, { type: 'bankTrade', give: 'wood', get: 'ore' });
    expect(game.hand(0)).toEqual({ wood: 3, ore: 1 });
    game.refuses(0, { type: 'bankTrade', give: 'wood', get: 'ore' }, 'missing', { wood: 1 });
  });
});

describe('the bank', () => {
  const rolled = (at, rival, brick) => {
    const game = at([{ cities: [19], settlements: [14, 50] }, rival, { hand: { brick } }], aboutToRoll(3, 3));
    game.allows(0, ROLL);
    return [game.hand(0), game.hand(1)];
  };
  test('pays a lone claimant what is left', () =>
    expect(rolled(standard, {}, 17)).toEqual([{ brick: 2, wheat: 1 }, {}]));
  test('pays several in full or not at all, unless it is unlimited', () => {
    const paid = [{ brick: 3, wheat: 1 }, { brick: 1 }];
    expect(rolled(standard, { settlements: [5] }, 16)).toEqual([{ wheat: 1 }, {}]);
    expect(rolled(standard, { settlements: [5] }, 15)).toEqual(paid);
    expect(rolled(house, { settlements: [5] }, 30)).toEqual(paid);
  });
  test('cannot trade what it lacks', () => {
    standard([{ hand: { wood: 4 } }, { hand: { ore: 19 } }]).refuses(
      0,
      { type: 'bankTrade', give: 'wood', get: 'ore' },
      'bank-missing',
    );
  });
  test('gives better rates at ports, under standard rules alone', () => {
    const board = {
      ...BEGINNER_BOARD,
      ports: [
        { edge: 1, kind: 'ore' },
        { edge: 72, kind: 'any' },
      ],
    };
    const seats = [{ settlements: [1, 53], hand: { ore: 2 } }, { settlements: [19] }];
    const trade = { type: 'bankTrade', give: 'ore', get: 'wood' };
    const game = position({ rules: 'standard', board }, seats);
    expect(game.player(0).rates).toEqual({ wood: 3, brick: 3, wool: 3, wheat: 3, ore: 2 });
    expect(game.player(1).rates.ore).toBe(4);
    game.allows(0, trade);
    position({ rules: 'house', board }, seats).refuses(0, trade, 'missing');
  });
});

describe('the robber', () => {
  test('moves to another hex, steals there and blocks it', () => {
    const game = standard(
      [{}, { settlements: [19], hand: { ore: 1 } }, { settlements: [14] }],
      aboutToRoll(3, 4, 4, 3, 3),
    );
    const to = (hex, victim = undefined) => ({ type: 'robber', hex, victim });
    game.allows(0, ROLL);
    game.refuses(0, END, 'robber-first');
    game.refuses(0, to(10), 'robber-must-move');
    game.refuses(0, to(20), 'no-such-hex');
    game.refuses(0, to(5), 'choose-victim');
    game.refuses(0, to(5, 0), 'not-yourself');
    game.refuses(0, to(5, 3), 'no-such-player');
    game.refuses(0, to(5, 2), 'victim-has-nothing');
    game.refuses(0, to(19, 1), 'victim-not-there');
    game.allows(0, to(5, 1));
    game.refuses(0, to(1), 'robber-not-due');
    game.allows(0, END);
    game.allows(1, ROLL);
    expect([0, 1, 2].map(game.hand)).toEqual([{ ore: 1 }, {}, {}]);
    expect(game.heard('produced')).toMatchObject([{ blocked: 5 }]);
  });
});

describe('the longest road', () => {
  test('takes 5 roads, and more than the holder has', () => {
    const four = { roads: path(15, 9, 10, 3, 1), hand: rich };
    const first = standard([four]);
    first.allows(0, road(7));
    expect(first.view().longestRoad).toBe(null);
    first.allows(0, road(1));
    expect(first.player(0)).toMatchObject({ roadLength: 5, points: 2 });
    const later = standard([four, { roads: path(41, 42, 43, 49, 50, 53) }], { longestRoad: 1 });
    later.allows(0, road(1));
    expect(later.view().longestRoad).toBe(1);
    later.allows(0, road(3));
    expect(later.heard('award')).toEqual([{ award: 'longestRoad', seat: 0, from: 1 }]);
    const none = house([four]);
    none.allows(0, road(1));
    expect(none.player(0)).toMatchObject({ roadLength: 5, points: 0 });
  });

  test("counts six roads between two rivals' settlements, and a loop with a tail", () => {
    expect(
      standard([{ roads: path(15, 9, 10, 3, 1, 2, 4) }, { settlements: [15] }, { settlements: [4] }]).player(
        0,
      ).roadLength,
    ).toBe(6);
    expect(standard([{ roads: path(7, 19, 20, 27, 33, 32, 26, 19) }]).player(0).roadLength).toBe(7);
  });

  const five = path(41, 42, 43, 49, 50, 53);
  test.each([
    ['goes to a rival with 5', [15, 9, 10, 3, 1, 2, 4], [], 0],
    ['is set aside if two rivals have 5', [15, 9, 10, 3, 1, 2, 4], five, null],
    ['stays with a holder who still ties', [10, 3, 1, 2, 4, 11, 12], five, 1],
  ])('when cut, %s', (_, route, third, holder) => {
    const game = standard(
      [{ roads: path(32, 26, 19, 7, 5, 3), hand: rich }, { roads: path(...route) }, { roads: third }],
      { longestRoad: 1 },
    );
    game.allows(0, settlement(3));
    expect(game.view().longestRoad).toBe(holder);
  });
});

describe('the end', () => {
  const nine = { cities: [16, 9, 3], settlements: [2, 11, 21] };
  const ten = (cities) => ({ cities, hand: { victory: 2 } });
  const [second, third] = [ten([41, 43, 50, 54]), ten([22, 34, 48, 46])];

  test('standard: comes at once, with hidden points, and shows all hands', () => {
    const game = standard([{ ...nine, hand: rich }, { hand: { ore: 1 } }], { script: [4] });
    game.allows(0, BUY);
    expect(game.outcome()).toEqual({ winners: [0] });
    expect(game.view().players).toMatchObject([{ points: 10, publicPoints: 9 }, { hand: { ore: 1 } }, {}]);
  });
  test("standard: 10 points do not win until their owner's turn", () => {
    const game = standard([{}, { settlements: [19] }, third], { script: [1, 1] });
    game.allows(0, END);
    game.allows(1, ROLL, END);
    expect(game.outcome()).toEqual({ winners: [2] });
  });
  test('house: comes at the end of the turn', () => {
    const game = house([{ ...nine, hand: rich }]);
    game.allows(0, city(2));
    expect(game.outcome()).toBeUndefined();
    game.allows(0, END);
    expect(game.heard('won')).toEqual([{ seat: 0, points: [10, 0, 0], reason: 'points' }]);
  });
  test.each([
    ['off-turn points win', [nine, {}, third], 0, 2],
    ['most points win', [{}, second, { ...third, settlements: [19] }], 1, 2],
    ['a tie goes to the next in turn order', [second, {}, third], 1, 2],
    ['a tie counts from the player whose turn it was', [{}, second, third], 2, 2],
  ])('house: %s', (_, seats, current, winner) => {
    const game = house(seats, { current });
    game.allows(current, END);
    expect(game.outcome()).toEqual({ winners: [winner] });
  });
  test('goes to the leader if nobody can build or buy again', () => {
    const deck = { knight: 0, roadBuilding: 0, yearOfPlenty: 0, monopoly: 0, victory: 0 };
    const boxedIn = [{ cities: [1] }, { cities: [16, 4, 9, 11], roads: path(...COAST) }];
    const options = { deck, pointsToWin: 20 };
    const open = position(options, boxedIn);
    open.allows(0, END);
    expect(open.outcome()).toBeUndefined();
    const full = position(options, boxedIn.with(1, { ...boxedIn[1], settlements: [21, 23, 36] }));
    full.allows(0, END);
    expect(full.heard('won')).toEqual([{ seat: 1, points: [2, 11, 0], reason: 'full' }]);
  });
});
