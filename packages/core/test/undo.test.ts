import { composeApp, createMatch, manualClock, resumeMatch, seededChance } from '@manyhands/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fuses, hear, race } from './games.ts';

/** A turn is any number of steps, rolls, peeks at a hidden card and whispers, and then `end`. */
const walk = {
  id: 'walk',
  version: 1,
  players: [2],
  setup: ({ chance }) => ({ turn: 0, at: [0, 0], card: chance.below(1000), shown: false }),
  due: (state) => [state.turn],
  actions: () => ['step', 'roll', 'peek', 'whisper', 'end'],
  apply(state, seat, action, { chance, emit, whisper }) {
    if (action === 'step') state.at[seat]++;
    if (action === 'roll') state.at[seat] += chance.roll(6);
    if (action === 'peek') state.shown = true;
    if (action === 'whisper') whisper([seat], 'hint', state.card % 2);
    if (action === 'end') state.turn = 1 - seat;
    emit('did', action);
  },
  view: ({ turn, at, card, shown }) => ({ turn, at: [...at], card: shown ? card : null }),
  showsSecret: (_state, _seat, action) => action === 'peek',
  outcome: () => undefined,
};

const REFUSED = { status: 'refused', code: 'cannot-undo' };

function after(game, actions, settings = {}) {
  const match = createMatch(game, { seed: 1, clock: manualClock(), ...settings });
  for (const action of actions) expect(match.act(match.due()[0], action).status).toBe('done');
  return match;
}

describe('a match', () => {
  test('takes back the last action, and tells of that but not of the past', () => {
    const match = after(race, [{ add: 1 }, { add: 2 }]);
    const [events, notices] = [hear(match.events()), hear(match.notices)];
    expect(match.undo(1)).toEqual({ status: 'done' });
    expect(match.view()).toEqual({ total: 1, turn: 1, added: [1] });
    expect(match.replay().actions).toEqual([[0, 0, { add: 1 }]]);
    expect([events, notices]).toEqual([[], [['undone', 1], ['changed']]]);
  });

  test("nobody takes back another's action, or their own once it was answered", () => {
    const match = after(race, [{ add: 1 }, { add: 2 }]);
    expect([match.canUndo(0), match.undo(0)]).toEqual([false, REFUSED]);
    match.undo(1);
    expect([match.undo(0), match.undo(1), match.undo(undefined)]).toEqual([REFUSED, REFUSED, REFUSED]);
    expect(match.view().total).toBe(1);
  });

  test.each(['roll', 'peek', 'whisper'])('a player walks back as far as their %s', (final) => {
    const match = after(walk, ['step', final, 'step', 'end']);
    expect([0, 0, 0].map((seat) => match.undo(seat).status)).toEqual(['done', 'done', 'refused']);
    expect(match.view()).toEqual(after(walk, ['step', final]).view());
  });

  test('a game with secrets that does not say which actions show one allows none', () => {
    const silent = { ...walk, showsSecret: undefined };
    expect(after(silent, ['step']).canUndo(0)).toBe(false);
    expect(after({ ...silent, hasSecrets: () => false }, ['step']).canUndo(0)).toBe(true);
  });

  test('luck that the rules kept from the set-up counts too', () => {
    let kept = null;
    const game = {
      ...race,
      setup(given) {
        kept = given.chance;
        return race.setup(given);
      },
      apply: (state) => state.added.push(kept.pick([1, 2])),
    };
    expect(after(game, [{ add: 1 }]).canUndo(0)).toBe(false);
  });

  test('nothing is taken back at the start, at the end or in real time', () => {
    const won = after(race, Array(5).fill({ add: 2 }));
    for (const match of [after(race, []), won, after(fuses, [100])]) expect(match.undo(0)).toEqual(REFUSED);
  });

  test('a listener that takes back is queued', () => {
    const match = after(race, []);
    const results = [];
    match.events().once('adding', () => results.push(match.undo(0)));
    match.events().on('added', () => results.push(match.view().total));
    match.act(0, { add: 2 });
    expect([...results, match.view().total]).toEqual([{ status: 'queued' }, 2, 0]);
  });

  test('with any undoing, a match is the one that its replay gives, and has the same luck to come', () => {
    const moves = fc.array(fc.constantFrom(...walk.actions(), 'undo', 'undo'), { maxLength: 30 });
    fc.assert(
      fc.property(moves, fc.constantFrom(undefined, [7, 3]), (played, script) => {
        const match = after(walk, [], { script });
        const luck = seededChance(played.length);
        for (const move of played)
          move === 'undo' ? match.undo(luck.below(2)) : match.act(match.due()[0], move);
        const again = resumeMatch(walk, match.replay());
        for (const each of [match, again]) each.act(each.due()[0], 'roll');
        expect(match.view()).toEqual(again.view());
      }),
      { seed: 1 },
    );
  });
});

describe('a screen', () => {
  function sit(game, { presenter = {}, ...settings } = {}) {
    const seen = { refusals: [] };
    const renderer = {
      artless: true,
      open(stage) {
        seen.stage = stage;
        return { refresh() {}, play() {}, close() {}, refuse: ({ key }) => seen.refusals.push(key) };
      },
    };
    const scene = (view, presenting) => ({ view, ...presenting });
    const app = composeApp({ game, renderer, presenter: { game: game.id, scene, ...presenter } });
    const { table } = app.play({ clock: manualClock(), ...settings });
    const { stage, refusals } = seen;
    return {
      table,
      stage,
      refusals,
      look: () => stage.scene({}),
      play: (seat, action, ui) => stage.press({ id: 'move', move: { seat, action }, ui }),
      undo: () => stage.press(stage.undoTarget()),
    };
  }

  test('offers the last move back, by name, and says why when it cannot', () => {
    const { stage, play, undo, look, refusals } = sit(race, { players: [{ name: 'Owl' }, {}] });
    expect(stage.undoTarget().disabled).toBe(true);
    play(0, { add: 2 });
    expect(stage.undoTarget().disabled).toBe(false);
    undo();
    undo();
    expect([look().view.total, look().viewer, refusals]).toEqual([0, 0, ['cannot-undo']]);
    expect(look().log.map(stage.translate)).toEqual(['Owl took a move back.']);
  });

  test("never offers a bot's or a distant player's move", () => {
    const { table, stage } = sit(race, { players: [{ remote: true }, {}] });
    table.act(0, { add: 1 });
    expect(stage.undoTarget().disabled).toBe(true);
    expect(sit(race, { players: [{ remote: true }, { remote: true }] }).stage.undoTarget()).toBeUndefined();
    expect(sit(fuses).stage.undoTarget()).toBeUndefined();
  });

  test('when it is shared, the next person cannot go back to a hand that is not theirs', () => {
    const uncovered = sit(walk);
    uncovered.play(0, 'end');
    expect(uncovered.stage.undoTarget().disabled).toBe(true);

    const { stage, play, undo, look } = sit(walk, { presenter: { handsOver: true } });
    play(0, 'end', 'seat 0 holds the screen');
    undo();
    expect([look().viewer, look().ui]).toEqual([0, undefined]);
    play(0, 'end');
    stage.press({ id: 'take', ui: 'seat 1 holds the screen' });
    expect(stage.undoTarget().disabled).toBe(true);
  });

  test('takes no press while a move is on its way', () => {
    let sending = true;
    const { stage, play, look } = sit(race, {
      table: () => ({ ...createMatch(race), sending: () => sending }),
    });
    play(0, { add: 1 });
    expect([stage.sending(), look().view.total]).toEqual([true, 0]);
    sending = false;
    play(0, { add: 1 });
    expect([stage.sending(), look().view.total]).toEqual([false, 1]);
  });
});
