// Whole games, played by pressing targets at random, with every scene on the way checked.
import { isDeepStrictEqual } from 'node:util';
import { seededChance } from '@manyhands/core';
import { islandPresenter } from '@manyhands/game-island/presenter';
import { beforeAll, expect, test } from 'vitest';
import { openScreen, targetsOf } from './screen.ts';

const GAMES = [
  ['house', 'ppp', {}],
  ['house', 'pbpb', { narrow: true }],
  ['house', 'pp', { changes: { pointsToWin: 7 } }],
  ['standard', 'ppp', { narrow: true }],
  ['standard', 'pbb', {}],
  ['standard', 'bppb', {}],
  ['house', 'ppb', { changes: { hands: 'hidden', bank: 'limited', robber: true, pointsToWin: 7 } }],
  [
    'standard',
    'ppp',
    { changes: { hands: 'open', tradeDevelopment: true, yearOfPlenty: 'spend', pointsToWin: 7 } },
  ],
];
const MOST_PRESSES = 20_000;
const SWITCHES = ['numbers', 'whole-log'];
/** Left to pure chance, a game would be all haggling. */
const WEIGHTS = {
  'build-city': 60,
  'build-settlement': 60,
  confirm: 40,
  send: 12,
  bank: 12,
  end: 4,
  offer: 0.5,
  back: 1,
  clear: 1,
  numbers: 0.1,
  'whole-log': 0.1,
};

const faults = new Set();
const texts = new Map();
const slots = { pictures: new Set(), sounds: new Set(), effects: new Set() };
const sent = { house: new Set(), standard: new Set() };
const winners = [];
let coveredScenes = 0;

function collect(data, field = '') {
  if (typeof data === 'string' && (field === 'slot' || field === 'icon')) slots.pictures.add(data);
  if (typeof data !== 'object' || !data) return;
  if (data.kind === 'sound' || data.kind === 'effect') return slots[`${data.kind}s`].add(data.slot);
  // A target's `key` is its shortcut.
  if (data.key && !data.id) texts.set(data.key, data);
  for (const name in data) collect(data[name], name);
}

function checkTargets(scene) {
  const targets = targetsOf(scene);
  const keys = targets.flatMap(({ key }) => key ?? []);
  if (new Set(targets.map(({ id }) => id)).size < targets.length) faults.add('two targets share an id');
  if (new Set(keys).size < keys.length) faults.add(`two targets share a key: ${keys}`);
  if (scene.focus && !targets.some(({ id }) => id === scene.focus)) faults.add(`no ${scene.focus} to focus`);
  for (const { id, disabled, reason, move, ui } of targets) {
    if (disabled ? !reason || move || ui : !move && !ui) faults.add(`${id} neither acts nor says why not`);
  }
}

/** The scene of a shared screen is either for whoever took it last, or what a spectator could be shown. */
function checkSecrecy(screen, scene, holder) {
  const view = screen.table.view(null);
  const presenting = screen.presenting();
  if (view.rules.hands === 'open' || presenting.people.length < 2 || !view.turn || view.winner !== null)
    return;
  if (scene.privateTo !== undefined) {
    if (scene.privateTo !== holder) faults.add('a hand shows before its owner has taken the screen');
    return;
  }
  coveredScenes++;
  if (targetsOf(scene).some(({ move }) => move)) faults.add('a move is offered while the hands are covered');
  const log = presenting.log.filter(({ key }) => !key.startsWith('log.secret'));
  if (!isDeepStrictEqual(scene, islandPresenter.scene(view, { ...presenting, log, actions: () => [] })))
    faults.add(`a covered scene holds a secret in phase ${view.phase}`);
}

function play(rules, seats, { changes, narrow }, seed) {
  const screen = openScreen({ seats, narrow, seed, options: { rules, ...changes } });
  const { table } = screen;
  const chance = seededChance(`presses ${seed}`);
  let holder = null;
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const scene = screen.scene();
    // The board and the records are most of a scene, and change slowly.
    const desk = scene.panels.filter(({ place }) => place === 'desk');
    const brief = [scene.status, scene.banner, scene.targets[0], desk];
    collect([presses % 20 && !table.outcome() ? brief : scene, screen.cues.splice(0)]);
    checkTargets(scene);
    checkSecrecy(screen, scene, holder);
    if (table.outcome()) return scene.banner;

    const due = table.due().map((seat) => seats[seat]);
    if (!due.includes('p') || (due.includes('b') && chance.below(2))) {
      screen.clock.advance(1);
      continue;
    }
    const open = targetsOf(scene).filter(({ disabled }) => !disabled);
    if (open.every(({ id }) => SWITCHES.includes(id)))
      throw new Error(`Stuck at: ${screen.read(scene.status)}`);
    const target = open[chance.weighted(open.map(({ id }) => 10 * (WEIGHTS[id] ?? 4)))];
    if (target.id === 'reveal') holder = screen.presenting().viewer;
    screen.pressTarget(target);

    const [refusal] = screen.refusals.splice(0);
    if (refusal) faults.add(`${target.id} was refused: ${refusal.key}`);
    if (target.move && !refusal) sent[rules].add(target.move.action.type);
  }
}

beforeAll(() => {
  GAMES.forEach(([rules, seats, settings], seed) => {
    winners.push(play(rules, seats, settings, seed));
  });
}, 600_000);

test('every game reaches its end through targets alone', () => {
  expect(winners.map((banner) => banner?.key)).toEqual(GAMES.map(() => 'won'));
});

test('every kind of action is taken in both rule sets', () => {
  const kinds =
    'accept bankTrade buy cancel city counter decline discard end knight monopoly offer road roadBuilding roll settlement yearOfPlenty';
  for (const taken of Object.values(sent))
    expect([...taken]).toEqual(expect.arrayContaining(kinds.split(' ')));
  expect(sent.standard).toContain('robber');
});

test('targets are sound, and a covered scene holds no secret', () => {
  expect([...faults]).toEqual([]);
  expect(coveredScenes).toBeGreaterThan(500);
});

test.each(['en', 'fa', 'he'])(
  'every text has a wording in %s, with a value for each placeholder',
  (language) => {
    expect(texts.size).toBeGreaterThan(150);
    for (const [key, { params = {} }] of texts) {
      const message = islandPresenter.messages[language][key];
      expect(message, key).toBeDefined();
      for (const [, name] of JSON.stringify(message).matchAll(/{(\w+)}/g))
        expect(params[name], `${key}: ${name}`).toBeDefined();
    }
  },
);

test.each(Object.keys(slots))('the %s used are the ones declared', (kind) => {
  expect([...slots[kind]].sort()).toEqual(Object.keys(islandPresenter.slots[kind]).sort());
});
