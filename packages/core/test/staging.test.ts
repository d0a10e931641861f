import { composeApp, manualClock } from '@manyhands/core';
import { describe, expect, test } from 'vitest';

/** A game that takes any action, and keeps them all. */
const diary = {
  id: 'diary',
  version: 1,
  players: [2],
  setup: () => ({ moves: [] }),
  due: () => [0, 1],
  actions: () => [],
  check: (_state, _seat, action) => (action === 'forbidden' ? { code: 'no' } : undefined),
  apply(state, seat, action, { emit }) {
    state.moves.push(seat ? [seat, action] : action);
    emit('moved');
  },
  outcome: () => undefined,
};

/** Plays with a renderer that knows nothing but scenes and presses. */
function open(scene, { cues, ...parts } = {}) {
  const clock = manualClock();
  const rig = { clock, refreshes: 0, cues: [], refusals: [] };
  const renderer = {
    open(stage) {
      rig.stage = stage;
      return {
        refresh: () => rig.refreshes++,
        play: (cue) => rig.cues.push(cue),
        refuse: (reason) => rig.refusals.push(reason),
        close() {},
      };
    },
  };
  const presenter = {
    game: 'diary',
    cues,
    scene: (...given) => ({ width: 100, height: 100, items: [], ...scene(...given) }),
  };
  rig.session = composeApp({ game: diary, presenter, renderer, ...parts }).play({ clock });
  rig.look = (display) => rig.stage.scene({ medium: 'pixels', narrow: false, ...display });
  rig.moves = () => rig.session.table.view().moves;
  return rig;
}

const box = (more) => ({ kind: 'rectangle', x: 10, y: 0, width: 4, height: 2, ...more });
const near = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, expect.closeTo(value)]));

describe('what a renderer is given', () => {
  test('a scene with nothing new in it is as the presenter gave it', () => {
    const items = [box(), { kind: 'label', text: 'A', x: 1, y: 2, size: 3 }];
    expect(open(() => ({ items })).look()).toEqual({ width: 100, height: 100, items });
  });

  test('groups move, grow and fade what is in them', () => {
    const inner = { kind: 'group', x: 5, y: 5, scale: 2, opacity: 0.5, items: [box({ radius: 1 })] };
    const [item] = open(() => ({
      items: [{ kind: 'group', x: 20, y: 30, opacity: 0.5, items: [inner] }],
    })).look().items;
    expect(item).toMatchObject({
      kind: 'rectangle',
      x: 45,
      y: 35,
      width: 8,
      height: 4,
      radius: 2,
      opacity: 0.25,
    });
  });

  test('a turned rectangle becomes a polygon with its corners', () => {
    const [{ kind, points }] = open(() => ({
      items: [{ kind: 'group', x: 0, y: 0, rotation: 90, items: [box()] }],
    })).look().items;
    const corners = new Set(points.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`));
    expect([kind, [...corners].sort()]).toEqual(['polygon', ['-1,12', '-1,8', '1,12', '1,8']]);
  });

  test('the camera moves items, targets and effects, but nothing that is fixed', () => {
    const area = { x: 210, y: 100, width: 10, height: 10 };
    const aim = {
      id: 'aim',
      label: 'Aim',
      area,
      pointer: 'press',
      move: { seat: 0, action: { type: 'aim' } },
    };
    const rig = open(
      () => ({
        camera: { x: 200, y: 100, zoom: 2 },
        items: [box(area), box({ fixed: true })],
        targets: [aim],
      }),
      { cues: { moved: () => [{ kind: 'effect', slot: 'diary/puff', x: 200, y: 110 }] } },
    );
    const { items, targets } = rig.look();
    expect([items[0], items[1], targets[0].area]).toMatchObject([
      { x: 70, y: 50, width: 20 },
      { x: 10, width: 4 },
      { x: 70, width: 20 },
    ]);
    for (const at of [{ x: 74, y: 46 }, { x: 999, y: 50 }, undefined]) rig.stage.press(targets[0], at);
    expect(rig.moves()).toEqual(
      [
        [212, 98],
        [215, 100],
        [210, 100],
      ].map(([x, y]) => ({ type: 'aim', x, y })),
    );
    expect(rig.cues[0]).toMatchObject({ x: 50, y: 70 });
  });

  test('an item with an id glides, and asks for frames until it is there', () => {
    const rig = open(({ moves }) => ({
      items: [box({ id: 'piece', x: moves.length * 100 }), box({ x: moves.length * 100 })],
    }));
    const places = (display) => rig.look(display).items.map(({ x }) => x);
    places();
    rig.session.table.act(0, 'go');
    expect(places()).toEqual([0, 100]);
    rig.refreshes = 0;
    rig.clock.advance(125);
    expect([places(), rig.refreshes]).toEqual([[87.5, 100], 1]);
    rig.clock.advance(125);
    expect(places()).toEqual([100, 100]);
    rig.clock.advance(1000);
    expect(rig.refreshes).toBe(2);
    rig.session.table.act(0, 'go');
    expect(places({ calm: true })).toEqual([200, 200]);
  });

  test('a dragged item follows on top, and glides home when it is let go', () => {
    const rig = open(() => ({ items: [box({ id: 'card' }), box({ fill: 'red' })] }));
    expect(rig.look({ drag: { id: 'card', x: 30, y: 5 } }).items).toMatchObject([
      { fill: 'red' },
      { x: 40, y: 5 },
    ]);
    expect(rig.look().items[0]).toMatchObject(near({ x: 40 }));
    rig.clock.advance(250);
    expect(rig.look().items[0]).toMatchObject({ x: 10, y: 0 });
  });

  test('a slot with no art gets a labelled placeholder, or its stand-in', () => {
    const sprite = (slot, more) => ({ kind: 'sprite', slot, x: 50, y: 50, width: 30, height: 20, ...more });
    const art = [{ format: 1, id: 'one', pictures: { 'diary/pen': { frames: [{ src: 'pen.png' }] } } }];
    const items = [
      sprite('diary/pen/red'),
      sprite('diary/ink/red', { pin: 'foot' }),
      sprite('diary/cap', { standIn: { fill: 'red' } }),
    ];
    expect(open(() => ({ items }), { art }).look().items).toMatchObject([
      { kind: 'sprite' },
      { kind: 'rectangle', x: 50, y: 40, width: 30 },
      { kind: 'label', text: 'ink/red', y: 40 },
      { kind: 'rectangle', fill: 'red', y: 50 },
    ]);
  });
});

describe('held controls', () => {
  const held = (action, release = 'stop', seat = 0) => ({
    id: `${seat}${action}`,
    label: action,
    move: { seat, action },
    release,
  });
  const [up, down, fire] = [held('up'), held('down'), held('fire', 'cease')];

  test('the newest of two rivals wins, and hands back when it is let go', () => {
    const { stage, moves } = open(() => ({}));
    const other = held('up', 'stop', 1);
    for (const step of [
      [up, true],
      [up, true],
      [down, true],
      [fire, true],
      [other, true],
      [down, false],
      [down, true],
      [up, false],
      [down, false],
      [down, false],
    ])
      stage.hold(...step);
    expect(moves()).toEqual(['up', 'down', 'fire', [1, 'up'], 'up', 'down', 'stop']);
  });

  test('a pause lets go, and what is still down then goes down again', () => {
    const { stage, session, moves } = open(() => ({}));
    stage.hold(up, true);
    session.setPaused(true);
    stage.hold(fire, true);
    stage.hold(up, false);
    expect(moves()).toEqual(['up', 'stop']);
    session.setPaused(false);
    session.setLook({ muted: true });
    expect(moves()).toEqual(['up', 'stop', 'fire', 'cease']);
  });

  test('with presses alone they are switches, and a refusal is not told', () => {
    const { stage, moves, refusals } = open(() => ({}));
    for (const target of [up, down, down, held('forbidden')]) stage.press(target);
    expect([moves(), refusals]).toEqual([['up', 'down', 'stop'], []]);
  });
});

test('one press picks a target up, and the next puts it down', () => {
  const card = { id: 'card', label: 'Card', drops: { pile: { move: { seat: 0, action: 'play' } } } };
  const [pile, other] = ['pile', 'constructor'].map((id) => ({ id, label: id }));
  const rig = open(() => ({ panels: [{ id: 'all', targets: [card, pile, other] }] }));
  rig.stage.press(card);
  expect(rig.look()).toMatchObject({
    focus: 'pile',
    panels: [{ targets: [{ selected: true }, { primary: true }, {}] }],
  });
  for (const target of [other, pile, card, card, pile]) rig.stage.press(target);
  expect([rig.moves(), rig.look().focus]).toEqual([[], undefined]);
  for (const target of [card, pile]) rig.stage.press(target);
  expect(rig.moves()).toEqual(['play']);
});
