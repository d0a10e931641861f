import { composeApp, manualClock } from '@manyhands/core';
import { duel } from '@manyhands/game-duel';
import { greedy, random } from '@manyhands/game-duel/bots';
import { duelPresenter } from '@manyhands/game-duel/presenter';
import { expect, test } from 'vitest';

const { slots, messages } = duelPresenter;
const fill = (kind, art) => Object.fromEntries(Object.keys(slots[kind]).map((slot) => [slot, art]));
const pack = {
  format: 1,
  id: 'sample',
  pictures: fill('pictures', { frames: [{}] }),
  sounds: fill('sounds', { src: 'a.wav' }),
  effects: fill('effects', { bursts: [{}] }),
};

function show(players, narrow = false) {
  const [clock, cues] = [manualClock(), []];
  let stage = null;
  const renderer = {
    open(given) {
      stage = given;
      return { refresh() {}, refuse() {}, close() {}, play: (cue) => cues.push(cue) };
    },
  };
  const { table } = composeApp({ game: duel, presenter: duelPresenter, renderer, art: [pack] }).play({
    clock,
    players,
    seed: 1,
  });
  const scene = () => stage.scene({ medium: 'pixels', narrow });
  const targets = () => scene().panels.flatMap((panel) => panel.targets);
  return {
    clock,
    cues,
    table,
    scene,
    targets,
    press: (key) => stage.press(targets().find((target) => target.key === key)),
  };
}

function collect(data, field, found = new Set()) {
  for (const [key, value] of Object.entries(data ?? {})) {
    if (key === field && value) found.add(value);
    if (typeof value === 'object') collect(value, field, found);
  }
  return found;
}

test.each([2, 3, 4])('a whole duel of %d uses only declared slots, and stays on the board', (count) => {
  const { clock, cues, table, scene } = show(
    [{ bot: greedy }, ...Array(count - 1).fill({ bot: random })],
    count === 3,
  );
  const scenes = [];
  while (!table.outcome()) {
    clock.advance(300);
    scenes.push(scene());
  }
  const declared = Object.values(slots).flatMap(Object.keys);
  expect(declared).toEqual(
    expect.arrayContaining([...collect([scenes, cues], 'slot'), ...collect(scenes, 'icon')]),
  );
  expect(Object.keys(messages.en)).toEqual(expect.arrayContaining([...collect([scenes, cues], 'key')]));
  const outside = scenes.flatMap(({ items, width, height }) =>
    items.filter(({ x, y }) => x < 0 || x > width || y < 0 || y > height),
  );
  expect(outside).toEqual([]);
  expect(scenes.at(-1).banner.key).toBe('won');
});

test('training, marching, death, a hit and victory each have a picture, a sound and an effect', () => {
  const { clock, cues, scene, press } = show([{}, {}]);
  clock.advance(40_000);
  for (const key of 'sssk') press(key);
  const scenes = Array.from({ length: 30 }, () => clock.advance(200) ?? scene());
  const all = [...cues, ...scenes.flatMap(({ loops }) => loops.flatMap((loop) => loop.cues))];
  const moments = (kind) =>
    new Set(all.filter((cue) => cue.kind === kind).map(({ slot }) => slot.split('/')[1]));
  expect(moments('sound')).toEqual(new Set(['train', 'march', 'death', 'hit', 'victory']));
  expect(moments('effect')).toEqual(moments('sound'));
  const pictures = [
    'soldier/big/train/blue',
    'soldier/big/march/blue',
    'soldier/small/death/red',
    'castle/ruined/red',
    'castle/victory/blue',
  ];
  expect([...collect([scenes, cues], 'slot')]).toEqual(
    expect.arrayContaining(pictures.map((slot) => `duel/${slot}`)),
  );
});

test('four people have keys of their own, and can aim', () => {
  const { clock, table, targets, press } = show([{}, {}, {}, {}]);
  expect(new Set(targets().map(({ key }) => key)).size).toBe(12);
  clock.advance(3000);
  for (const key of 'qak') press(key);
  expect(table.view().soldiers.map(({ from, to }) => [from, to])).toEqual([
    [0, 2],
    [1, 2],
  ]);
});

test('a spectator is not told to play, and on a phone has the room of the buttons for the board', () => {
  const bots = [{ bot: greedy }, { bot: random }];
  expect(show(bots).scene().status).toEqual({ key: 'watching' });
  expect([show(bots).targets().length, show(bots, true).targets().length]).toEqual([4, 0]);
  const player = show([{}, { bot: random }], true);
  expect([player.scene().status, player.targets().length]).toEqual([{ key: 'goal' }, 4]);
});

test('a person whose castle falls while others fight on is told their place, and no longer to train', () => {
  const { clock, table, scene } = show([{}, { remote: true }, { remote: true }]);
  const attack = (seat, target) => {
    while (table.view().castles[target].health > 0) {
      table.act(seat, { soldier: '10', target });
      clock.advance(500);
    }
  };
  const placed = { key: 'placed', params: { name: { key: 'seat 0' }, place: 3, count: 3 } };
  attack(1, 0);
  expect(scene()).toMatchObject({ status: placed, banner: { key: 'fell' } });
  clock.advance(3000);
  expect(scene()).toMatchObject({ status: placed, banner: undefined });
  attack(1, 2);
  expect(scene()).toMatchObject({ status: placed, banner: { key: 'won' } });
});
