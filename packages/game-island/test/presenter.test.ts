import { createTranslator, resumeMatch, seededChance } from '@manyhands/core';
import { island } from '@manyhands/game-island';
import { islandPresenter } from '@manyhands/game-island/presenter';
import { describe, expect, test } from 'vitest';
import { path, position, some } from './positions.ts';
import { openScreen, targetsOf } from './screen.ts';

/** Seat 0's turn on the beginner board. */
function open(rules, players, { seats = 'ppp', narrow, language, script, ...changes } = {}) {
  const start = position({ rules }, players, changes);
  const view = start.view(0);
  const whole = { ...view, players: view.players.map(({ seat }) => start.player(seat)) };
  const game = { ...island, setup: () => island.guess(whole, 0, seededChance(1)) };
  const screen = openScreen({ game, seats, narrow, language, ...(script ? { script } : { seed: 1 }) });
  const panel = (id) => screen.scene().panels.find((one) => one.id === id);
  return {
    ...screen,
    hand: (seat) => some(screen.table.view(seat).players[seat].hand),
    status: () => screen.read(screen.scene().status),
    reason: (id) => screen.read(screen.target(id).reason),
    rows: (id) =>
      panel(id).rows.map(({ label, value = '' }) => `${screen.read(label)} ${screen.read(value)}`.trim()),
    places: () => screen.scene().targets.map(({ id }) => id),
  };
}

const HOME = { settlements: [19], roads: path(19, 20) };

describe('building', () => {
  test('lights exactly the legal places, each with a label that says what is there', () => {
    const screen = openScreen({ options: { board: 'beginner', first: 0 } });
    expect(screen.scene().targets.map(({ move }) => move.action)).toEqual(screen.table.actions(0));
    const { label, detail } = screen.target('settlement-19');
    expect(screen.read(label)).toBe('Build a settlement on corner 19');
    expect(screen.read(detail)).toBe('Brick on 6, Wood on 11 and Desert');
  });

  test('explains the road that opens the second house round', () => {
    const screen = openScreen({ seats: 'pp', options: { board: 'beginner', first: 0 } });
    screen.press('settlement-19', 'road-23', 'settlement-40');
    expect(screen.read(screen.scene().status)).toBe('Red, choose an edge for a road.');
    screen.press('road-54');
    expect(screen.read(screen.scene().status)).toMatch('Red, in round 2 the road comes first.');
  });

  test('a price shows what is lacking, and its button says why not', () => {
    const screen = open('house', [{ ...HOME, hand: { wood: 1, brick: 1, wool: 1, wheat: 1, ore: 1 } }]);
    expect(screen.target('build-city').tally.map(({ faint }) => faint)).toEqual([
      false,
      true,
      false,
      true,
      true,
    ]);
    expect(screen.reason('build-city')).toBe('You lack 1 wheat and 2 ore.');
    expect(screen.reason('build-settlement')).toMatch('First build a road');
    expect(screen.places()).toEqual([]);
    screen.press('build-road');
    expect(screen.places()).toHaveLength(4);
    screen.press('back');
    expect(screen.places()).toEqual([]);
  });

  test('on a phone the first touch shows the piece, and the second builds it', () => {
    const screen = open('house', [{ ...HOME, hand: { wood: 1, brick: 1 } }], { narrow: true });
    screen.press('build-road', 'road-23', 'road-32');
    expect(screen.hand(0)).toEqual({ wood: 1, brick: 1 });
    screen.press('road-32');
    expect(screen.table.view(0).lastMove).toEqual({ seat: 0, type: 'road', place: 32 });
  });

  test('place numbers come and go without losing a half-made choice', () => {
    const screen = open('house', [{ ...HOME, hand: { wood: 1, brick: 1 } }]);
    const labels = () => screen.scene().items.filter(({ kind }) => kind === 'label').length;
    const before = labels();
    screen.press('build-road', 'numbers');
    expect(labels() - before).toBe(19 + 54 + 72);
    expect(screen.places()).toHaveLength(4);
    screen.press('numbers');
    expect(labels()).toBe(before);
  });
});

describe('trading', () => {
  const TRADERS = [{ hand: { wood: 4, knight: 1 } }, { hand: { ore: 2 } }, { hand: { ore: 1, wool: 1 } }];

  test('with the bank, in two presses if only one resource will do', () => {
    const screen = open('house', TRADERS);
    screen.press('bank', 'get-ore');
    expect(screen.hand(0)).toEqual({ ore: 1, knight: 1 });
    expect(screen.reason('bank')).toMatch('four alike');
  });

  test('a card is taken back by its twin on the other side, or by pressing on past the most', () => {
    const screen = open('house', TRADERS);
    screen.press('offer', 'give-wood', 'give-wood', 'get-wood', 'get-ore', 'get-ore');
    expect(screen.status()).toBe('Give 1 wood, get 2 ore.');
    expect(screen.reason('send-2')).toBe('Green lacks 1 ore.');
    screen.press('get-ore');
    expect(screen.reason('send')).toBe('Each side must give something.');
  });

  test('people answer in turn, and a counter-offer for a development card is taken', () => {
    const screen = open('house', TRADERS);
    screen.press('offer', 'give-wood', 'get-ore', 'send');
    expect(screen.status()).toBe('Red, will you give Blue 1 ore for 1 wood?');
    expect(screen.rows('hand')).toContain('Ore 2');
    screen.press('accept', 'counter', 'give-wood', 'get-knight', 'send');
    expect(screen.read(screen.target('deal-1').detail)).toBe('Give 1 wood, get 1 ore.');
    screen.press('deal-2');
    expect([screen.hand(0), screen.hand(2)]).toEqual([
      { wood: 4, ore: 1 },
      { wool: 1, knight: 1 },
    ]);
  });

  test('what came of an offer stays in the status until the next move', () => {
    const screen = open('house', TRADERS, { narrow: true });
    screen.press('offer', 'give-wood', 'get-ore', 'send-1', 'decline');
    expect(screen.status()).toBe('Nobody took the offer. Build, trade or end the turn.');
    screen.press('offer', 'give-knight', 'get-ore', 'send-1', 'accept');
    expect(screen.status()).toBe('Blue gave Red 1 knight for 1 ore. Build, trade or end the turn.');
    screen.press('bank', 'get-ore');
    expect(screen.status()).toMatch(/^Blue rolled/);
  });

  test('standard rules offer no development cards', () => {
    const screen = open('standard', TRADERS, { seats: 'pbb' });
    screen.press('offer');
    expect(targetsOf(screen.scene()).map(({ id }) => id)).not.toContain('give-knight');
  });
});

describe('sevens and cards', () => {
  test('a discard is sent only when it is whole', () => {
    const screen = open('house', [{ hand: { wood: 3, ore: 6 } }], { rolled: false, script: [3, 4] });
    screen.press('roll', 'pick-wood', 'pick-ore', 'pick-ore');
    expect(screen.reason('confirm')).toBe('Choose one more card.');
    screen.press('pick-wood', 'confirm');
    expect(screen.hand(0)).toEqual({ wood: 1, ore: 4 });
  });

  test('the robber asks for a victim only where there is a choice', () => {
    const rivals = [
      { settlements: [19], hand: { ore: 1 } },
      { settlements: [14], hand: { wool: 1 } },
    ];
    const screen = open('standard', [{ hand: { knight: 1 } }, ...rivals], { seats: 'pbb' });
    screen.press('cards', 'play-knight');
    expect(screen.target('robber-7').move.action).toEqual({ type: 'robber', hex: 7, victim: 1 });
    screen.press('robber-5');
    expect(screen.status()).toBe('Choose whom to rob.');
    screen.press('rob-2');
    expect(screen.hand(0)).toEqual({ wool: 1 });
    expect(screen.rows('log').slice(0, 2)).toEqual([
      'Secret: it was 1 wool.',
      'Blue took 1 card from Green.',
    ]);
    expect(screen.cues.filter((cue) => cue.privateTo === 0)).toHaveLength(1);
  });

  test('every house card is played in one turn', () => {
    const hand = { knight: 1, monopoly: 1, yearOfPlenty: 1, roadBuilding: 1, victory: 1 };
    const screen = open('house', [{ ...HOME, hand }, { hand: { wool: 2, ore: 1 } }, { hand: { wool: 1 } }]);
    screen.press('cards', 'play-knight', 'demand-1-ore', 'cards', 'play-monopoly', 'monopoly-wool');
    screen.press('cards', 'play-roadBuilding', 'road-23', 'road-32');
    screen.press('cards', 'play-yearOfPlenty', 'pick-wheat', 'pick-wheat', 'confirm');
    expect(screen.hand(0)).toEqual({ wool: 3, wheat: 2, ore: 1, victory: 1 });
    expect(screen.reason('end')).toBe('First spend 2 wheat from your year of plenty.');
  });

  test('warns that a house card before the roll ends the turn', () => {
    const screen = open('house', [{ hand: { monopoly: 1 } }], { rolled: false });
    screen.press('cards');
    expect(screen.status()).toMatch('ends your turn');
  });

  test.each([
    ['house', ['Turn 3: Green.', 'Red played a card before the roll, which ended the turn.']],
    ['standard', ['Red took 0 ore from the others.', 'Red played a card: Monopoly.']],
  ])('the log says whether a %s card before the roll ended the turn', (rules, lines) => {
    const screen = open(rules, [{}, { hand: { monopoly: 1 } }]);
    screen.press(...(rules === 'house' ? [] : ['reveal']), 'end');
    screen.table.act(1, { type: 'monopoly', resource: 'ore' });
    expect(screen.rows('log').slice(0, 2)).toEqual(lines);
  });
});

describe('a shared screen', () => {
  const HANDS = [{ hand: { wood: 2, victory: 1 } }, { hand: { ore: 3 } }];
  const COVERED = ['Wood ?', 'Brick ?', 'Wool ?', 'Wheat ?', 'Ore ?'];

  test('covers a hidden hand until its owner takes the screen, and again when the turn ends', () => {
    const screen = open('standard', HANDS, { seats: 'ppb' });
    expect(screen.rows('hand')).toEqual(COVERED);
    screen.press('reveal');
    expect(screen.rows('hand')).toContain('Victory card 1');
    screen.press('end');
    expect(screen.read(screen.scene().banner)).toBe('Pass to Red');
    expect(screen.rows('hand')).toEqual(COVERED);
    screen.press('reveal');
    expect(screen.rows('hand')).toContain('Ore 3');
  });

  test('covers the hand of whoever makes an offer while other people answer', () => {
    const screen = open('standard', HANDS);
    screen.press('reveal', 'offer', 'give-wood', 'get-ore', 'send');
    expect(screen.rows('hand')).toEqual(COVERED);
    expect(screen.scene().privateTo).toBeUndefined();
  });

  test('hands over to whoever answers an offer, and back, with no move to try meanwhile', () => {
    const screen = open('standard', HANDS, { seats: 'ppb' });
    const handsOverTo = (name) => {
      expect(screen.read(screen.scene().banner)).toBe(`Pass to ${name}`);
      expect(screen.rows('hand')).toEqual(COVERED);
      const pressable = targetsOf(screen.scene()).filter(({ disabled, move }) => move || !disabled);
      expect(pressable.map(({ id }) => id)).toEqual(['reveal', 'numbers', 'whole-log']);
      screen.press('reveal');
    };
    screen.press('reveal', 'offer', 'give-wood', 'get-wool', 'send-1');
    handsOverTo('Red');
    expect(screen.rows('hand')).toEqual(['Wood 0', 'Brick 0', 'Wool 0', 'Wheat 0', 'Ore 3']);
    expect([screen.scene().privateTo, screen.reason('accept')]).toEqual([1, 'You lack 1 wool.']);
    screen.press('counter', 'give-ore', 'send');
    handsOverTo('Blue');
    screen.press('deal-1');
    expect([screen.hand(1), screen.refusals]).toEqual([{ wood: 1, ore: 2 }, []]);
  });

  test('needs no hand-over for one person, or for open hands', () => {
    expect(open('standard', HANDS, { seats: 'pbb' }).rows('hand')).toContain('Wood 2');
    const screen = open('house', HANDS);
    screen.press('end');
    expect(screen.scene().banner).toBeUndefined();
    expect(screen.rows('player-0')).toEqual(['Wood: 2', 'Victory card: 1']);
  });

  test('bots alone can be watched, and their game resumed with its log', () => {
    const watched = openScreen({ seats: 'bbb', seed: 3, options: { rules: 'standard' } });
    watched.clock.advance(100);
    expect(targetsOf(watched.scene()).filter(({ move }) => move)).toEqual([]);
    const table = (clock, watch) => resumeMatch(island, watched.table.replay(), { clock, watch });
    expect(openScreen({ seats: 'bbb', table }).scene()).toEqual(watched.scene());
  });
});

describe('the words', () => {
  test('a refusal from the rules reads as a sentence', () => {
    const { code, params } = position({}, [HOME]).act(0, { type: 'city', vertex: 19 });
    const read = (language) => createTranslator(language, islandPresenter.messages)({ key: code, params });
    expect([read('en'), read('fa')]).toEqual(['You lack 2 wheat and 3 ore.', '۲ گندم و ۳ سنگ کم داری.']);
  });
});

test.each([
  { seats: 'bp', narrow: true, desk: ['hand', 'prices', 'turn'] },
  { seats: 'bb', narrow: false, desk: ['hand', 'prices'] },
  { seats: 'bb', narrow: true, desk: ['hand'] },
])('only those who play are given buttons: $seats, narrow $narrow', ({ desk, ...settings }) => {
  const { panels } = openScreen({ ...settings, options: { first: 0 } }).scene();
  expect(panels.map(({ id }) => id).filter((id) => ['hand', 'prices', 'turn'].includes(id))).toEqual(desk);
});
