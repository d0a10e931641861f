import { readFileSync } from 'node:fs';
import { createMatch, manualClock, resumeMatch, seededChance } from '@manyhands/core';
import { duel } from '@manyhands/game-duel';
import { island } from '@manyhands/game-island';
import { islandPresenter } from '@manyhands/game-island/presenter';
import {
  describeMove,
  isSealed,
  projectReplay,
  readReplay,
  shareable,
  timelineOf,
  withFreshLuck,
} from '@manyhands/replays';
import { repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';

const GAMES = [{ game: duel }, { game: island }];
const text = (name) => readFileSync(repositoryPath('tests/test/stored', `${name}.replay`), 'utf8');

/** A projector whose scene is the bare view. */
function project(name) {
  const { entry, replay } = readReplay(text(name), GAMES);
  const { game } = entry;
  const stages = [];
  const renderer = {
    artless: true,
    open: (stage) => stages.push(stage) && { refresh() {}, play() {}, refuse() {}, close() {} },
  };
  const presenter = { game: game.id, scene: (view) => ({ view }) };
  const projector = projectReplay({ game, presenter, renderer }, replay);
  return {
    game,
    replay,
    projector,
    stages,
    timeline: timelineOf(game, replay),
    seen: () => stages[0].scene({}).view,
  };
}

test.each(['duel', 'island-standard'])('however one gets to a point of %s, it looks the same', (name) => {
  const { game, replay, projector, timeline, stages, seen } = project(name);
  const chance = seededChance(1);
  for (let move = 0; move < 60; move++) {
    const wanted = move === 59 ? timeline.length : chance.pick(timeline.spread(97));
    projector[chance.pick(['seek', 'playTo'])](wanted);
    const saved = move === 59 ? replay : timeline.cut(wanted);
    expect(seen()).toEqual(resumeMatch(game, saved, { clock: manualClock() }).view());
  }
  expect(stages).toHaveLength(1);
});

test('a preview leaves no trace', () => {
  const { projector, timeline, seen } = project('island-house');
  projector.seek(1);
  const after = seen();
  projector.seek(0);
  const { seat, actions } = timeline.turnAt(0);
  projector.preview(seat, actions.at(-1));
  expect(seen()).not.toEqual(after);
  projector.playTo(1);
  expect(seen()).toEqual(after);
});

test('hidden cards show only to their holder', () => {
  const { projector, seen } = project('island-standard');
  projector.seek(100);
  const open = () => seen().players.map(({ hand }) => hand !== null);
  expect(open()).toEqual([false, false, false, false]);
  projector.setViewer(2);
  expect(open()).toEqual([false, false, true, false]);
});

test('a move is told in the presenter’s words, or else as it is', () => {
  const { timeline } = project('island-house');
  const { seat, actions } = timeline.turnAt(0);
  const tell = (presenter) => describeMove({ game: island, presenter }, timeline.cut(0), seat, actions[0]);
  expect(JSON.stringify(tell(islandPresenter))).toMatch(/"key":"log\..*settlement/);
  expect(JSON.stringify(tell({ ...islandPresenter, cues: {} }))).toMatch(/"key":"(?!log)/);
  expect(tell({ game: 'island', scene: () => ({}) })).toEqual([JSON.stringify(actions[0])]);
});

test('no suggestion is written into the log, and none tells of dice, a drawn card or a theft', () => {
  const { replay } = readReplay(text('island-standard'), GAMES);
  let stage = null;
  const said = [];
  const open = (given) => {
    stage = given;
    return { refresh() {}, play: (cue) => said.push(cue), close() {} };
  };
  const presenter = {
    ...islandPresenter,
    scene: (view, given) => ({ ...islandPresenter.scene(view, given), view, given }),
  };
  const projector = projectReplay({ game: island, presenter, renderer: { artless: true, open } }, replay);
  const look = () => stage.scene({ medium: 'pixels', narrow: false });

  for (const [type, words, shown] of [
    ['roll', /^Roll$/, false],
    ['buy', /^Card$/, false],
    ['robber', /^[^.]*robber[^.]*\.$/, false],
    ['city', /built a city/, true],
  ]) {
    const at = replay.actions.findIndex(
      ([, , move]) => move.type === type && (type !== 'robber' || 'victim' in move),
    );
    const [, seat, action] = replay.actions[at];
    projector.seek(at);
    const [view, log] = [JSON.stringify(look().view), [...look().given.log]];
    expect(projector.preview(seat, action).map(stage.translate).join(' ')).toMatch(words);
    expect([JSON.stringify(look().view) !== view, look().given.log, said]).toEqual([shown, log, []]);
  }
});

test.each([
  ['damaged', '{"format":1,'],
  ['damaged', 'null'],
  ['damaged', { actions: [[0, 0, { type: 'fly' }]] }],
  ['damaged', { actions: 7 }],
  ['damaged', { time: 1e15 }],
  ['newer-format', { format: 2, game: null }],
  ['newer-format', { game: { id: 'duel', version: 99 } }],
  ['other-game', { game: { id: 'chess', version: 1 } }],
])('%s: %j', (code, changes) => {
  const file =
    typeof changes === 'string' ? changes : JSON.stringify({ ...JSON.parse(text('duel')), ...changes });
  expect(() => readReplay(file, GAMES)).toThrow(expect.objectContaining({ name: 'ReplayError', code }));
});

test.each([
  ['duel', false],
  ['island-house', false],
  ['island-standard', true],
])('%s is shared whole once it is over, and before that sealed (%s) or without its seed', (name, sealed) => {
  const { entry, replay } = readReplay(text(name), GAMES);
  const { game } = entry;
  const { cut, length } = timelineOf(game, replay);
  const past = cut(Math.floor(length / 2));
  expect([isSealed(game, replay), shareable(game, replay)]).toEqual([false, replay]);
  expect([isSealed(game, past), !shareable(game, past)]).toEqual([sealed, sealed]);
  expect(shareable(game, past)?.seed).not.toBe(replay.seed);
  const viewOf = (saved) => resumeMatch(game, saved, { clock: manualClock() }).view(1);
  expect(viewOf(withFreshLuck(game, past))).toEqual(viewOf(past));

  const stopped = { ...past, stopped: true };
  expect([isSealed(game, stopped), shareable(game, stopped)]).toEqual([false, stopped]);
  expect(isSealed(game, withFreshLuck(game, stopped))).toBe(sealed);
});

const draws = {
  id: 'draws',
  version: 1,
  players: [1],
  setup: ({ chance }) => ({ drawn: chance.shuffle([...'abcdefgh']) }),
  due: () => [0],
  actions: () => ['pick', 'roll'],
  apply: ({ drawn }, _, action, { chance }) =>
    drawn.push(action === 'pick' ? chance.pick([...'xy']) : chance.roll(2 ** 30)),
  outcome: () => undefined,
};

test('any game with a view is taken to have secrets, unless it says otherwise', () => {
  const replay = createMatch(draws).replay();
  const hiding = { ...draws, view: () => ({}) };
  const games = [draws, hiding, { ...hiding, hasSecrets: () => false }];
  expect(games.map((game) => isSealed(game, replay))).toEqual([false, true, false]);
});

test('a move that was not played tells nothing of the luck to come, and needs no script', () => {
  const match = createMatch(draws, { seed: 1 });
  for (const action of ['pick', 'roll', 'roll']) match.act(0, action);
  const scripted = withFreshLuck(draws, match.replay());
  expect(resumeMatch(draws, scripted).view()).toEqual(match.view());
  for (const replay of [match.replay(), scripted]) {
    let stage = null;
    const open = (given) => {
      stage = given;
      return { refresh() {}, play() {}, close() {} };
    };
    const presenter = { game: 'draws', scene: (view) => view };
    const projector = projectReplay({ game: draws, presenter, renderer: { artless: true, open } }, replay);
    projector.seek(1);
    for (const action of ['roll', 'pick']) {
      expect(projector.preview(0, action)).toEqual([action]);
      expect(stage.scene({}).drawn).toEqual(match.view().drawn.slice(0, 9));
    }
  }
});
