import { createMatch } from '@manyhands/core';
import {
  BEGINNER_BOARD,
  dots,
  EDGES,
  edgeBetween,
  HEXES,
  hexAt,
  island,
  RULE_SETS,
  VERTICES,
  vertexAt,
} from '@manyhands/game-island';
import { describe, expect, test } from 'vitest';
import { opening, ROLL, road, settlement } from './positions.ts';

const views = (options) =>
  Array.from({ length: 200 }, (_, seed) => createMatch(island, { seed, options }).view());
const desertOf = ({ board }) => board.hexes.find(({ terrain }) => terrain === 'desert').id;
const clashes = ({ board: { hexes } }) =>
  hexes.some(
    ({ id, number }) =>
      dots(number) === 5 && hexAt(id).neighbours.some((other) => dots(hexes[other - 1].number) === 5),
  );

describe('the board', () => {
  test('has its places and their numbers', () => {
    expect([HEXES.length, VERTICES.length, EDGES.length]).toEqual([19, 54, 72]);
    expect(vertexAt(19)).toMatchObject({ edges: [23, 28, 32], neighbours: [7, 20, 26], hexes: [5, 7, 10] });
    expect([edgeBetween(19, 7), edgeBetween(19, 1), edgeBetween(99, 1)]).toEqual([23, undefined, undefined]);
    expect(() => vertexAt(55)).toThrow('There is no vertex 55');
  });

  test.each(['house', 'standard'])('has the right tiles and tokens under %s rules', (rules) => {
    for (const { board } of views({ rules })) {
      const count = (terrain) => board.hexes.filter((hex) => hex.terrain === terrain).length;
      expect(['forest', 'hills', 'pasture', 'fields', 'mountains', 'desert'].map(count)).toEqual([
        4, 3, 4, 4, 3, 1,
      ]);
      expect(
        board.hexes
          .flatMap(({ number }) => number ?? [])
          .sort((a, b) => a - b)
          .join(),
      ).toBe('2,3,3,4,4,5,5,6,6,8,8,9,9,10,10,11,11,12');
    }
  });

  test('house: the desert is in the centre, with no robber, ports or bank', () => {
    const all = views({});
    expect(new Set(all.map(desertOf))).toEqual(new Set([10]));
    expect(all.some(clashes)).toBe(true);
    expect(all[0]).toMatchObject({
      ruleSet: 'house',
      robber: null,
      bank: null,
      board: { ports: [] },
      deckCount: 15,
    });
  });

  test('standard: the desert is anywhere under the robber, and 6s and 8s stay apart', () => {
    const all = views({ rules: 'standard' });
    expect(new Set(all.map(desertOf)).size).toBe(19);
    expect(all.some(clashes)).toBe(false);
    expect(new Set(all.map(({ board }) => board.ports[0].kind)).size).toBe(6);
    for (const view of all) {
      expect(view).toMatchObject({ robber: desertOf(view), deckCount: 25 });
      expect(
        view.board.ports
          .map(({ kind }) => kind)
          .sort()
          .join(),
      ).toBe('any,any,any,any,brick,ore,wheat,wood,wool');
    }
  });

  test('the first player is drawn at random', () => {
    expect(new Set(views({}).map(({ current }) => current))).toEqual(new Set([0, 1, 2]));
  });

  test("a view's board can be played again", () => {
    const { board } = createMatch(island, { seed: 5, options: { rules: 'standard' } }).view();
    expect(opening({ rules: 'standard', board }).view().board).toEqual(board);
  });
});

describe('options', () => {
  test('change single rules', () => {
    expect(
      opening({ rules: 'standard', hands: 'open', deck: { victory: 0 }, end: undefined }).view().rules,
    ).toEqual({
      ...RULE_SETS.standard,
      hands: 'open',
      deck: { ...RULE_SETS.standard.deck, victory: 0 },
    });
    expect(opening({ rules: 'standard', robber: false }).view().rules.knight).toBe('demand');
  });

  const { hexes } = BEGINNER_BOARD;
  test.each([
    [{ rules: 'usual' }, 'options.rules must be "house" or "standard", but it is "usual"'],
    [{ robbers: true }, 'no options.robbers. Use one of: rules, board'],
    [{ ports: 'yes' }, 'options.ports must be true or false'],
    [{ deck: { knight: -1 } }, 'options.deck.knight must be a whole number from 0 to 99'],
    [{ first: 3 }, 'options.first must be "random" or 0 or 1 or 2'],
    [{ board: 'big' }, 'options.board must be "random", "beginner" or'],
    [{ board: { hexes: hexes.slice(1) } }, 'a list of 19 hexes'],
    [{ board: { hexes: hexes.with(0, { terrain: 'forest', number: 7 }) } }, 'hexes[0].number'],
    [{ board: { hexes: hexes.with(0, { terrain: 'desert' }) } }, 'number of deserts'],
    [{ board: { hexes, ports: [{ edge: 28, kind: 'any' }] } }, 'ports[0].edge'],
  ])('refuse mistake %#', (options, message) => expect(() => opening(options)).toThrow(message));

  test('allow 2 to 4 players', () => {
    expect([2, 4].map((players) => opening({}, players).view().players.length)).toEqual([2, 4]);
    expect(() => opening({}, 5)).toThrow('not 5');
  });
});

describe('the set-up', () => {
  function firstRound(rules) {
    const game = opening({ rules });
    game.refuses(0, road(48), 'settlement-first');
    game.refuses(1, settlement(40), 'not-your-turn');
    game.allows(0, settlement(31));
    game.refuses(0, ROLL, 'road-first');
    game.refuses(0, road(1), 'not-beside-settlement', { vertex: 31 });
    game.allows(0, road(48));
    game.refuses(1, settlement(31), 'vertex-occupied');
    game.refuses(1, settlement(37), 'too-close', { vertex: 37, neighbour: 31 });
    game.allows(1, settlement(40), road(54));
    game.allows(2, settlement(24), road(25));
    return game;
  }

  test('standard: the second round goes backwards, and only its settlement brings cards', () => {
    const game = firstRound('standard');
    expect(game.hand(2)).toEqual({});
    game.refuses(2, road(20), 'settlement-first');
    game.allows(2, settlement(18));
    game.refuses(2, road(20), 'not-beside-settlement');
    game.allows(2, road(22));
    game.allows(1, settlement(19), road(23));
    game.allows(0, settlement(44), road(57));
    expect([game.hand(2), game.hand(1)]).toEqual([
      { wood: 2, wheat: 1 },
      { wood: 1, brick: 1 },
    ]);
    expect(game.view()).toMatchObject({ phase: 'roll', current: 0, turn: 1, setupRound: null });
  });

  test('house: the second road comes first, and both settlements bring cards', () => {
    const game = firstRound('house');
    game.refuses(2, settlement(18), 'road-first');
    game.refuses(2, road(22), 'edge-not-connected');
    expect(game.actions(2).map(({ edge }) => edge)).toEqual([17, 20, 29, 34]);
    game.allows(2, road(20));
    game.refuses(2, settlement(13), 'too-close');
    game.allows(2, settlement(18));
    expect(game.hand(2)).toEqual({ wood: 3, brick: 1, wool: 1, wheat: 1 });
    expect(game.due()).toEqual([1]);
  });

  test('house: with no free edge, the second road goes beside the new settlement', () => {
    const game = opening({});
    game.allows(0, settlement(1), road(1));
    game.allows(1, settlement(4), road(3));
    game.allows(2, settlement(5), road(7), road(2), settlement(50));
    game.allows(1, road(5), settlement(47));
    game.refuses(0, road(28), 'settlement-first');
    game.allows(0, settlement(19));
    expect(game.actions(0)).toEqual([road(23), road(28), road(32)]);
    game.allows(0, road(28), ROLL);
  });
});
