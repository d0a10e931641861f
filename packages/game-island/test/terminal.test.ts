import { composeApp, createMatch, manualClock, seededChance } from '@manyhands/core';
import { demonstration, island, RESOURCES } from '@manyhands/game-island';
import { greedy } from '@manyhands/game-island/bots';
import { commandFor, islandTerminalPresenter } from '@manyhands/game-island/terminal';
import { describe, expect, test } from 'vitest';

const DISPLAY = { medium: 'text', narrow: false, columns: 80, rows: 21, colour: false };

/** A game as a renderer sees it, with a keyboard. */
function sit({ names = ['Ada', 'علی رضا', 'נועה'], language = 'en', ...settings } = {}) {
  const given = { stage: undefined, refusal: undefined };
  const renderer = {
    open(stage) {
      given.stage = stage;
      return { refresh() {}, play() {}, close() {}, refuse: (refusal) => Object.assign(given, { refusal }) };
    },
  };
  const app = composeApp({ game: island, presenter: islandTerminalPresenter, renderer, language });
  const { table } = app.play({ players: names.map((name) => ({ name })), clock: manualClock(), ...settings });
  const { stage } = given;
  const say = (text) => stage.translate(text ?? '').replace(/[\u2068\u2069]/g, '');
  const text = (lines) => lines.map((line) => line.map((part) => say(part.text ?? part)).join('')).join('\n');
  const scene = (display = {}) => stage.scene({ ...DISPLAY, ...display });

  /** The refusal or the page, or else the next question. */
  function type(line) {
    const { refusal, page, press } = scene({ typed: line }).prompt.reply ?? {};
    given.refusal = refusal;
    if (press) stage.press(press);
    return given.refusal ? `! ${say(given.refusal)}` : page ? text(page) : say(scene().status);
  }
  const reads = (line) => scene({ typed: line }).prompt.reply.press?.move?.action;
  const beside = () => text(scene().panels.flatMap(({ title, lines }) => [[title], ...lines]));
  return { table, type, reads, scene, say, beside, board: (display) => text(scene(display).lines) };
}

const commands = demonstration.actions.map(([, , action]) => commandFor(action));

/** The demonstration, stopped after that many rolls. */
function afterRoll(count, options = {}) {
  const game = sit({
    options: { ...demonstration.options, ...options },
    script: demonstration.script,
    seed: 1,
  });
  for (const line of commands) {
    if (game.table.view().rolls.reduce((sum, rolls) => sum + rolls) === count) break;
    if (game.type('').startsWith('!') || game.type(line).startsWith('!')) throw new Error(line);
  }
  return game;
}

/** Lets bots play until the wanted moment, and hands the table to people. */
function reach(options, isWanted) {
  for (let seed = 0; ; seed++) {
    const match = createMatch(island, { seed, options });
    const chance = seededChance(seed);
    while (!match.outcome()) {
      const [seat] = match.due();
      const turn = { seat, chance, view: match.view(seat), actions: match.actions(seat) };
      if (isWanted(turn.view, turn.actions)) {
        const game = sit({ table: () => match });
        game.type('');
        return { ...game, ...turn };
      }
      match.act(seat, greedy.choose(turn));
    }
  }
}

describe('the board', () => {
  const sizes = [
    [80, 21],
    [100, 27],
    [120, 33],
    [200, 60],
  ];

  test.each(sizes)('fits %i by %i and has every number', (columns, rows) => {
    const board = sit({ seed: 1 }).board({ columns, rows });
    expect(board.split('\n').length).toBeLessThanOrEqual(rows);
    expect(board.split('\n')[0].length).toBeLessThanOrEqual(columns - 30);
    const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);
    const sorted = (numbers) => numbers.map(Number).sort((a, b) => a - b);
    expect(sorted(board.match(/(?<=#)\d+/g))).toEqual(upTo(19));
    expect(sorted(board.replace(/#\d+|\(\d+\)/g, ' ').match(/\d+/g))).toEqual(
      sorted([...upTo(54), ...upTo(72)]),
    );
  });

  test('shows all nine ports, even with the coast built on', () => {
    for (const turn of [0, 20, 40, 50, 60, 70]) {
      // Games with trades seldom last so long.
      const offersPerTurn = turn > 50 ? 0 : 20;
      const { board } = reach({ rules: 'standard', offersPerTurn }, (view) => view.turn >= turn);
      for (const [columns, rows] of sizes) expect(board({ columns, rows }).match(/[23]:1/g)).toHaveLength(9);
    }
  });

  test('names the resource of every port in full, clear of the panel', () => {
    for (let seed = 0; seed < 30; seed++) {
      const { board, table } = sit({ seed, options: { rules: 'standard' } });
      const chance = seededChance(seed);
      while (seed % 2 && !table.view().turn)
        table.act(table.due()[0], chance.pick(table.actions(table.due()[0])));
      const { hexes } = table.view().board;
      const drawn = board();
      // Each resource is named on its hexes and at one port. The robber starts in the desert.
      expect(drawn.match(/wood|brick|wool|wheat|ore/g), drawn).toHaveLength(hexes.length - 1 + 5);
      for (const line of drawn.split('\n')) expect(line).toMatch(/^.{50} $/);
    }
  });

  test('tells owners, settlements and cities apart without colour', () => {
    const { board, type } = afterRoll(3);
    for (const piece of ['31a', '40B', 'c24', '39bbbb40', '/aa/']) expect(board()).toContain(piece);
    type('numbers');
    expect(board()).toContain('19────20');
    type('board');
    expect(board()).toContain('19─28─20');
  });
});

describe('typing', () => {
  test.each([
    ['road 65', { type: 'road', edge: 65 }],
    ['  Build ROAD 44-50 ', { type: 'road', edge: 65 }],
    ['buy road from 50 to 44', { type: 'road', edge: 65 }],
    ['جاده ۶۵', { type: 'road', edge: 65 }],
    ['buy a development card', { type: 'buy' }],
    ['build a settlement at 43', { type: 'settlement', vertex: 43 }],
    ['end turn.', { type: 'end' }],
    ['give a brick for two ore', { type: 'offer', give: { brick: 1 }, get: { ore: 2 } }],
    [
      'give wood 1, brick 1 for ore 1 to علي رضا',
      { type: 'offer', give: { wood: 1, brick: 1 }, get: { ore: 1 }, to: 1 },
    ],
    ['offer B sheep for ore', { type: 'offer', give: { wool: 1 }, get: { ore: 1 }, to: 1 }],
    ['תן עץ תמורת ברזל', { type: 'offer', give: { wood: 1 }, get: { ore: 1 } }],
  ])('reads %j', (line, action) => {
    expect(afterRoll(1).reads(line)).toEqual(action);
  });

  test.each([
    ['raod 3', 'Did you mean “road”?'],
    ['give 1 wod for 1 ore', 'Did you mean “wood”?'],
    ['xyzzy', 'Type help'],
    ['!!!', 'Type help'],
    ['constructor', 'Type help'],
    ['23', 'Start with a command'],
    ['road 73', 'Edges are numbered from 1 to 72.'],
    ['road -65', 'Edges are numbered'],
    ['road 44.50', 'Edges are numbered'],
    ['road 19 24', 'No edge joins corners 19 and 24. Next to 19 are 7 20 26.'],
    ['road 1 2 3', 'like this'],
    ['settle 37', 'next to the building on corner 31'],
    ['city', 'You lack'],
    ['roll', 'already rolled'],
    ['end 3', 'like this'],
    ['give 9 wood for 1 ore', 'You lack'],
    ['give 1 wood for 9 ore to c', 'נועה lacks'],
    ['give 2 for ore', 'like this'],
    ['bank 2 wood for 1 ore', 'The bank takes 4 wood'],
    ['monopoly', 'You do not have that card.'],
    ['play', 'no card that you can play'],
    ['accept', 'no offer'],
    ['cancel', 'nothing to cancel'],
  ])('refuses %j at no cost', (line, reason) => {
    const { type, table } = afterRoll(1);
    const before = table.view(0);
    expect(type(line)).toMatch(/^! /);
    expect(type(line)).toContain(reason);
    expect(table.view(0)).toEqual(before);
  });

  test('asks again after a wrong place, with the right ones, until it is given or cancelled', () => {
    const { type, scene, say, table } = afterRoll(1);
    expect(type('road 1')).toBe('! Edge 1 touches none of your roads or buildings.');
    expect(say(scene().status)).toMatch(/^Which edge for the road\? .*65/);
    expect(type('2')).toMatch(/^! Edge 2/);
    expect(type('scores')).toContain('2 points  Ada');
    expect(type('cancel')).toContain('You rolled 6.');
    type('road');
    type('44 50');
    expect(table.view().players[0].roads).toContain(65);
  });

  test('spells a trade out step by step, and goes to the bank only at its rate', () => {
    const { type, reads } = afterRoll(3);
    expect(reads('give 4 wood for 1 ore')).toEqual({ type: 'bankTrade', give: 'wood', get: 'ore' });
    expect(reads('offer 4 wood for 1 ore').type).toBe('offer');
    expect(type('trade')).toContain('What do you give?');
    expect(type('2 wood')).toBe('What do you want for 2 wood?');
    expect(type('ore')).toBe('נועה offers a trade. You give 1 ore. You get 2 wood.');
    expect(type('cancel')).toBe('! Only נועה can withdraw this offer. To say no, type decline.');
    type('no');
    expect(type('give 1 brick for 3 wood')).toBe('With علی رضا, you give 3 wood and get 1 brick.');
    expect(type('accept Ada')).toBe('! Ada has not agreed to a trade.');
    type('yes');
    expect(type('log 1')).toBe('נועה gave علی رضا 3 wood for 1 brick.');
  });

  test('asks for what a development card needs', () => {
    const knight = afterRoll(6);
    expect(knight.type('play knight')).toBe('From whom do you take? Ada (A) and علی رضا (B)');
    expect(knight.type('wood')).toMatch('! That is not a player.');
    expect(knight.type('b')).toMatch(/^Which resource\? .*wool/);
    expect(knight.type('a')).toMatch('! That is not a card.');
    expect(knight.reads('wool')).toEqual({ type: 'knight', victim: 1, resource: 'wool' });

    const plenty = reach({}, ({ playable }) => playable.includes('yearOfPlenty'));
    plenty.type('year of plenty');
    expect(plenty.type('ore')).toContain('Still to take: 1');
    expect(plenty.reads('ore')).toEqual({ type: 'yearOfPlenty', cards: { ore: 2 } });
  });

  test('warns that a house card before the roll ends the turn, and then says that it did', () => {
    const early = ({ phase, playable }) => phase === 'roll' && playable.includes('monopoly');
    const { type, scene, say } = reach({}, early);
    expect(say(scene().prompt.hint)).toBe('Before the roll, any card but a year of plenty ends your turn.');
    expect(type('help')).toContain('ends your turn');
    type('monopoly');
    expect(say(scene().prompt.hint)).toContain('this card ends your turn');

    const standard = reach({ rules: 'standard' }, early);
    expect(standard.scene().prompt.hint).toBeUndefined();
    expect(standard.type('help')).not.toContain('ends your turn');

    const knight = afterRoll(6);
    for (const line of ['end', 'roll', 'end', 'roll', 'end']) knight.type(line);
    expect(knight.type('log 99')).not.toContain('before the roll');
    knight.type('knight b wool');
    expect(knight.type('log 2')).toContain('נועה played a card before the roll, which ended the turn.');
  });

  test('explains the road that opens the second house round', () => {
    const { type } = sit({ names: ['Ada', 'Bo'], options: { board: 'beginner', first: 0 } });
    expect(['19', '23', '40'].map(type).at(-1)).toMatch(/^Which edge for the road/);
    expect(type('54')).toMatch(/^In round 2 the road comes before the settlement/);
  });

  test('takes bare cards for a discard and a bare hex for the robber', () => {
    const seven = reach({ rules: 'standard' }, ({ phase }) => phase === 'discard');
    const held = RESOURCES.find((card) => seven.view.players[seven.seat].hand[card]);
    expect(seven.reads(held)).toEqual({ type: 'discard', cards: { [held]: 1 } });
    expect(seven.type('cancel')).toContain('cannot be skipped');

    const contested = (actions) =>
      actions.find((one) => actions.some((other) => other !== one && one.hex && other.hex === one.hex));
    const robbery = reach({ rules: 'standard' }, (_, actions) => contested(actions));
    const action = contested(robbery.actions);
    expect(robbery.type(`${action.hex}`)).toContain('From whom');
    expect(robbery.reads('ABC'[action.victim])).toEqual(action);
  });

  test.each([
    ['house', 'fa'],
    ['standard', 'he'],
  ])('can give every listed action under %s rules, with all its words in %s', (rules, language) => {
    const seen = new Set();
    for (let seed = 0; seen.size < (rules === 'house' ? 12 : 13); seed++) {
      const { table, type, reads, beside } = sit({ seed, options: { rules }, language });
      const chance = seededChance(seed);
      for (let step = 0; step < 400 && !table.outcome(); step++) {
        const [seat] = table.due();
        type('');
        const actions = table.actions(seat);
        const action = actions.find((each) => !seen.has(each.type)) ?? chance.pick(actions);
        seen.add(action.type);
        expect(reads(commandFor(action))).toEqual(action);
        expect(type(commandFor(action))).not.toMatch(/^!|terminal\.|[{}]/);
      }
      expect([beside(), ...['help', 'cards', 'scores', 'prices'].map(type)].join()).not.toMatch(
        /terminal\.|[{}]/,
      );
    }
  });
});

describe('hidden hands', () => {
  const secret = (view) =>
    view.phase === 'main' &&
    view.players.every((player) => player.resourceCount) &&
    view.players[view.current].hand.victory;

  test('show the one at the keyboard only, and nobody until it has been handed over', () => {
    const { type, beside, scene, seat, view, table } = reach({ rules: 'standard' }, secret);
    expect(beside()).toContain('1 victory card');
    expect(type('cards').match(/Resources: \d/g)).toHaveLength(2);
    expect(type('end')).toMatch(/^Pass the keyboard to/);
    expect([beside(), scene().privateTo]).toEqual([expect.stringContaining('Hidden'), undefined]);
    expect(type('cards').match(/Resources: \d/g)).toHaveLength(3);
    expect(type('roll')).toContain('Press Enter first');
    expect(table.view().rolled).toBe(false);
    expect(type('')).toContain('Your turn.');
    expect(type('scores')).toContain(`${'ABC'[seat]}  ${view.players[seat].publicPoints} points`);
  });

  test('keep secrets out of the log during a hand-over', () => {
    const robsNext = ({ current, rolled }, actions) =>
      rolled && actions.find(({ victim }) => victim === (current + 1) % 3);
    const { type, scene, say, view, actions } = reach({ rules: 'standard' }, robsNext);
    const log = () => scene().log.map(say).join();
    type(commandFor(robsNext(view, actions)));
    expect(log()).toContain('Secret');
    type('end');
    expect(log() + type('log')).not.toContain('Secret');
    type('');
    expect(log()).toContain('Secret');
  });
});
