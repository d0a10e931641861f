import { describe, expect, test } from 'vitest';
import { aboutToRoll, BUY, END, house, path, position, ROLL, road, standard } from './positions.ts';

const KNIGHT = { type: 'knight' };
const ROADS = { type: 'roadBuilding' };
const MONOPOLY = { type: 'monopoly', resource: 'ore' };
const plenty = (cards) => ({ type: 'yearOfPlenty', cards });
const demand = (victim, resource) => ({ type: 'knight', victim, resource });
const offer = (give, get, to = undefined) => ({ type: 'offer', give, get, to });
const ACCEPT = { type: 'accept' };
const DECLINE = { type: 'decline' };
const price = { ore: 1, wool: 1, wheat: 1 };

describe.each([
  ['house', house],
  ['standard', standard],
])('cards and trades under %s rules', (rules, at) => {
  test('a card waits for a later turn, but an older one of its kind does not', () => {
    const game = at([{ hand: price }], { script: [3, 1, 1, 1, 1, 1, 1] });
    game.refuses(0, MONOPOLY, 'card-not-held');
    game.allows(0, BUY);
    game.refuses(0, MONOPOLY, 'card-too-new');
    game.allows(0, END);
    for (const seat of [1, 2]) game.allows(seat, ROLL, END);
    expect(game.view(0).playable).toEqual(['monopoly']);
    game.allows(0, ROLL, MONOPOLY);
    at([{ hand: { ...price, monopoly: 1 } }], { script: [3] }).allows(0, BUY, MONOPOLY);
  });

  test('the deck runs out', () => {
    const deck = { knight: 1, roadBuilding: 0, yearOfPlenty: 0, monopoly: 0, victory: 0 };
    const game = position({ rules, deck }, [{ hand: { ore: 2, wool: 2, wheat: 2 } }], { script: [0] });
    game.allows(0, BUY);
    game.refuses(0, BUY, 'deck-empty');
  });

  test('a monopoly takes one resource from everyone', () => {
    const game = at([{ hand: { monopoly: 1 } }, { hand: { ore: 2, wood: 1 } }, { hand: { ore: 1 } }]);
    game.allows(0, MONOPOLY);
    expect([0, 1, 2].map(game.hand)).toEqual([{ ore: 3 }, { wood: 1 }, {}]);
  });

  test('road building gives two roads to an empty hand, and fewer if pieces or places run out', () => {
    const hand = { roadBuilding: 1 };
    const game = at([{ settlements: [19], hand }]);
    game.allows(0, ROADS, road(28));
    game.refuses(0, END, 'road-first');
    game.refuses(0, road(1), 'edge-not-connected');
    game.allows(0, road(33));
    game.refuses(0, road(41), 'missing');
    at([{ roads: path(16, 15, 9, 10, 3, 1, 2, 4, 11, 12, 21, 22, 23, 34, 36), hand }]).allows(
      0,
      ROADS,
      road(52),
      END,
    );
    at([{ settlements: [1], hand }, { roads: [2, 3] }]).allows(0, ROADS, road(1), END);
    at([{ settlements: [1], hand }, { roads: [1, 2] }]).allows(0, ROADS, END);
  });

  const hands = [{ hand: { wood: 2 } }, { hand: { ore: 1 } }, { hand: { ore: 1, wool: 1 } }];
  const swap = offer({ wood: 1 }, { ore: 1 });

  test('an offer needs two sides that differ, the cards and the turn', () => {
    const game = at(hands);
    game.refuses(0, offer({ wood: 1 }, { ore: 0 }), 'one-sided');
    game.refuses(0, offer({}, { ore: 1 }), 'one-sided');
    game.refuses(0, offer({ wood: 2 }, { wood: 1, ore: 1 }), 'both-ways');
    game.refuses(0, offer({ wood: 3 }, { ore: 1 }), 'missing', { wood: 1 });
    game.refuses(0, offer({ wood: -1 }, { ore: 1 }), 'bad-field', { field: 'give' });
    game.refuses(0, { ...swap, too: 1 }, 'bad-field', { field: 'too' });
    game.refuses(0, { ...swap, to: 0 }, 'not-yourself');
    game.refuses(0, ACCEPT, 'no-offer');
    game.refuses(1, offer({ ore: 1 }, { wool: 1 }, 2), 'not-your-turn');
    at(hands, aboutToRoll()).refuses(0, swap, 'roll-first');
  });

  test('an offer to one player is a deal once accepted', () => {
    const game = at(hands);
    game.allows(0, { ...swap, to: 1 });
    game.refuses(2, ACCEPT, 'not-your-turn');
    game.refuses(0, { type: 'accept', from: 1 }, 'not-agreed');
    game.refuses(0, END, 'offer-first');
    game.refuses(0, DECLINE, 'your-own-offer');
    game.refuses(1, { type: 'cancel' }, 'not-your-offer');
    game.allows(1, ACCEPT);
    expect([game.hand(0), game.hand(1)]).toEqual([{ wood: 1, ore: 1 }, { wood: 1 }]);
  });

  test('an offer to all lets its maker choose among the answers', () => {
    const game = at(hands);
    game.allows(0, swap);
    expect(game.due()).toEqual([1, 2, 0]);
    game.allows(2, { type: 'counter', give: { ore: 1, wool: 1 }, get: { wood: 2 } });
    game.refuses(1, { type: 'accept', from: 2 }, 'not-your-offer');
    game.allows(1, ACCEPT);
    expect(game.actions(0)).toEqual([
      { type: 'accept', from: 1 },
      { type: 'accept', from: 2 },
      { type: 'cancel' },
    ]);
    game.allows(0, { type: 'accept', from: 2 });
    expect([0, 1, 2].map(game.hand)).toEqual([{ ore: 1, wool: 1 }, { ore: 1 }, { wood: 2 }]);
  });

  test('an offer ends when declined or cancelled, and haggling has a limit', () => {
    const game = position({ rules, offersPerTurn: 2 }, hands);
    game.allows(0, swap);
    for (const seat of [1, 2]) game.allows(seat, DECLINE);
    game.allows(0, swap, { type: 'cancel' });
    expect(game.heard('offerClosed').map(({ reason }) => reason)).toEqual(['declined', 'cancelled']);
    game.refuses(0, swap, 'too-many-offers', { count: 2 });
  });
});

describe('standard cards', () => {
  test('one is played in a turn, and before the roll the turn goes on', () => {
    const game = standard([{ hand: { knight: 1, monopoly: 1 } }], aboutToRoll(1, 1));
    game.refuses(0, demand(1, 'ore'), 'bad-field');
    game.allows(0, KNIGHT, { type: 'robber', hex: 1 }, ROLL);
    game.refuses(0, MONOPOLY, 'one-card-a-turn');
  });

  test.each([
    [1, 0, null],
    [2, 0, 0],
    [2, 3, 1],
    [3, 3, 0],
  ])('a knight after %i, against %i, leaves the army with %s', (mine, theirs, holder) => {
    const game = standard(
      [{ hand: { knight: 3 }, played: { knight: mine } }, { played: { knight: theirs } }],
      { largestArmy: theirs ? 1 : null },
    );
    game.allows(0, KNIGHT);
    expect(game.view().largestArmy).toBe(holder);
    expect(game.player(0).points).toBe(holder === 0 ? 2 : 0);
  });

  test('a year of plenty gives two cards to keep, or what the bank has', () => {
    const game = standard([{ hand: { yearOfPlenty: 1 } }, { hand: { ore: 18 } }]);
    game.refuses(0, plenty({ wood: 1 }), 'plenty-count', { count: 2 });
    game.refuses(0, plenty({ ore: 2 }), 'bank-missing');
    game.allows(0, plenty({ wood: 1, ore: 1 }), END);
    expect(game.hand(0)).toEqual({ wood: 1, ore: 1 });
    for (const [ore, cards] of [
      [18, { ore: 1 }],
      [19, {}],
    ]) {
      const bare = standard([
        { hand: { yearOfPlenty: 1 } },
        { hand: { wood: 19, brick: 19, wool: 19, wheat: 19, ore } },
      ]);
      expect(bare.listed(0, 'yearOfPlenty')).toEqual([plenty(cards)]);
      bare.allows(0, plenty(cards));
    }
  });

  test('they are not traded, and an offer tells nothing of a hidden hand', () => {
    const game = standard([{ hand: { knight: 1, wood: 1 } }, { hand: { wool: 1 } }]);
    game.refuses(0, offer({ knight: 1 }, { wool: 1 }), 'resources-only');
    game.allows(0, offer({ wood: 1 }, { ore: 1 }, 1));
    expect(game.due()).toEqual([1, 0]);
    game.refuses(1, ACCEPT, 'missing');
    game.allows(1, { type: 'counter', give: { wool: 1 }, get: { brick: 1 } });
    game.refuses(0, { type: 'accept', from: 1 }, 'missing');
  });

  test('what is bought, stolen or discarded is whispered to those who saw it', () => {
    const game = standard(
      [{ hand: price }, { settlements: [19], hand: { ore: 8 } }],
      aboutToRoll(3, 4, 4, 3),
    );
    const secrets = [0, 1, 2, null].map((viewer) => {
      const told = [];
      game.events(viewer).on('secret', ({ about, cards }) => told.push([about, cards]));
      return told;
    });
    game.allows(0, ROLL);
    game.allows(1, { type: 'discard', cards: { ore: 4 } });
    game.allows(0, { type: 'robber', hex: 5, victim: 1 }, BUY);
    const stole = ['stole', { ore: 1 }];
    expect(secrets).toEqual([
      [stole, ['bought', { monopoly: 1 }]],
      [['discarded', { ore: 4 }], stole],
      [],
      [],
    ]);
    expect(['discarded', 'stole', 'bought'].flatMap(game.heard)).toMatchObject([
      { cards: null },
      { resource: null },
      { card: null },
    ]);
    expect(game.view(1)).toMatchObject({
      newCards: null,
      players: [{ hand: null, developmentCount: 1 }, {}, {}],
    });
  });
});

describe('house cards', () => {
  test('hands are open', () => {
    const game = house([{ hand: { wood: 1 } }, { hand: { victory: 1 } }]);
    expect(game.view().players[1]).toMatchObject({ hand: { victory: 1 }, points: 1 });
    game.refuses(0, offer({ wood: 1 }, { ore: 1 }, 1), 'rival-missing', { ore: 1 });
  });

  test('a knight takes a named resource, and any number of cards are played', () => {
    const game = house([{ hand: { knight: 2, monopoly: 1 } }, { hand: { wood: 2 } }]);
    game.refuses(0, KNIGHT, 'bad-field');
    game.refuses(0, demand(1, 'ore'), 'rival-missing');
    game.refuses(0, demand(0, 'ore'), 'not-yourself');
    expect(game.listed(0, 'knight')).toEqual([demand(1, 'wood')]);
    game.allows(0, demand(1, 'wood'), MONOPOLY, demand(1, 'wood'));
    expect([game.hand(0), game.hand(1)]).toEqual([{ wood: 2 }, {}]);
  });

  test('with hidden hands, a knight may ask in vain', () => {
    const game = position({ hands: 'hidden' }, [{ hand: { knight: 1 } }, { hand: { wood: 1 } }]);
    game.refuses(0, demand(2, 'ore'), 'victim-has-nothing');
    game.allows(0, demand(1, 'ore'));
    expect(game.heard('demanded')).toMatchObject([{ taken: false }]);
  });

  test('the army is three knights in hand, however they come and go', () => {
    const game = house([{ hand: { ...price, knight: 2 } }, { hand: { knight: 2, wood: 2 } }], {
      script: [0],
    });
    game.allows(0, BUY);
    expect(game.player(0).points).toBe(2);
    game.allows(0, demand(1, 'wood'));
    expect(game.player(0).points).toBe(0);
    game.allows(0, offer({ knight: 1 }, { wood: 1 }, 1));
    game.allows(1, ACCEPT);
    expect(game.heard('award').map(({ seat }) => seat)).toEqual([0, null, 1]);
  });

  test('a card got by trade waits too', () => {
    const game = house([{ hand: { wood: 1 } }, { hand: { monopoly: 1 } }], { script: [1, 1] });
    game.allows(0, offer({ wood: 1 }, { monopoly: 1 }, 1));
    game.allows(1, ACCEPT);
    game.refuses(0, MONOPOLY, 'card-too-new');
  });

  test.each([[[MONOPOLY]], [[demand(1, 'ore')]], [[ROADS, road(28), road(33)]]])(
    '%j before the roll ends the turn',
    (actions) => {
      const game = house(
        [{ settlements: [19], hand: { [actions[0].type]: 1 } }, { hand: { ore: 1 } }],
        aboutToRoll(),
      );
      game.allows(0, ...actions);
      expect(game.view()).toMatchObject({ current: 1, phase: 'roll', lastRoll: null });
    },
  );

  test('a year of plenty before the roll is followed by the roll, and is discarded first', () => {
    const game = house([{ hand: { yearOfPlenty: 1, monopoly: 1, wood: 6 } }], aboutToRoll(3, 4));
    game.allows(0, plenty({ wood: 2 }));
    game.refuses(0, MONOPOLY, 'roll-first');
    game.refuses(0, END, 'roll-first');
    game.allows(0, ROLL, { type: 'discard', cards: { wood: 4 } }, END);
    expect(game.hand(0)).toEqual({ wood: 4, monopoly: 1 });
  });

  test.each([
    ['a road', { wood: 1, brick: 1 }, { wood: 1, brick: 1 }, road(41)],
    ['a settlement', { wood: 1, brick: 1 }, { wool: 1, wheat: 1 }, { type: 'settlement', vertex: 27 }],
    ['a city', { ore: 3 }, { wheat: 2 }, { type: 'city', vertex: 19 }],
    ['a card', { ore: 1 }, { wool: 1, wheat: 1 }, BUY],
    ['the bank', { ore: 2 }, { ore: 2 }, { type: 'bankTrade', give: 'ore', get: 'wood' }],
  ])('a year of plenty that could go to %s holds up the end of the turn', (_, hand, cards, spend) => {
    const game = house([{ settlements: [19], roads: [28, 33], hand: { ...hand, yearOfPlenty: 1 } }], {
      script: [0],
    });
    game.allows(0, plenty(cards));
    game.refuses(0, END, 'plenty-unspent', cards);
    expect(game.listed(0, 'end')).toEqual([]);
    game.allows(0, spend, END);
    expect(game.heard('plentyReturned')).toEqual([]);
  });

  test('a trade spends a year of plenty first, and what cannot be spent goes back', () => {
    const game = house([
      { settlements: [19], hand: { yearOfPlenty: 1, ore: 1, wood: 1 } },
      { hand: { brick: 1 } },
    ]);
    game.allows(0, plenty({ ore: 2 }), offer({ ore: 1 }, { brick: 1 }, 1));
    game.allows(1, ACCEPT);
    expect(game.view().unspent).toEqual({ ore: 1 });
    game.allows(0, END);
    expect(game.hand(0)).toEqual({ ore: 1, wood: 1, brick: 1 });
  });
});
