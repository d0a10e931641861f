import {
  type BoardTarget,
  type Cue,
  type Display,
  keysOf,
  type PresentedScene,
  type Presenter,
  type Presenting,
  type Seat,
  type Target,
} from '@manyhands/core';
import { isObject, objectsIn } from '../tools.ts';
import { brief, fingerprint, notJson, type Tell } from './data.ts';
import { viewOf } from './reading.ts';
import type { Trial } from './trial.ts';

export type AnyPresenter = Presenter<unknown, unknown, Record<string, unknown[]>, unknown>;

const DISPLAYS: Display[] = [
  { medium: 'pixels', narrow: false },
  { medium: 'text', narrow: false, columns: 100, rows: 40, colour: true },
  { medium: 'pixels', narrow: true },
];
const ITEMS = ['sprite', 'rectangle', 'ellipse', 'polygon', 'line', 'label', 'group'];
const CUES = ['sound', 'effect', 'flash', 'float', 'shake', 'say'];
const MOST_MOVES = 10;

/** Each key and slot that the data asks for must be one that the presenter has. */
function judgeNames(presenter: AnyPresenter, data: unknown, tell: Tell) {
  for (const part of objectsIn(data).keys()) {
    const { key, params, kind, slot, icon } = part as Record<string, unknown>;
    const isText =
      typeof key === 'string' &&
      Object.keys(part).length === (params === undefined && !('params' in part) ? 1 : 2);
    if (isText && !presenter.messages?.en?.[key]) tell('message-missing', { key });
    const name = typeof kind === 'string' ? slot : icon;
    const list = kind === 'sound' ? 'sounds' : kind === 'effect' ? 'effects' : 'pictures';
    if (typeof name === 'string' && presenter.slots?.[list]?.[name] === undefined)
      tell('slot-unlisted', { slot: name, list });
  }
}

/** The first item that is of no known kind, however deep in groups. */
function strangeIn(items: PresentedScene['items']): unknown[] {
  return items.flatMap((item) => {
    if (item?.kind === 'group' && Array.isArray(item.items)) return strangeIn(item.items);
    return ITEMS.includes(item?.kind) && item.kind !== 'group' ? [] : [item];
  });
}

/** Tells of a key, a held control or a drop that could not work. */
function judgeControl(trial: Trial, target: Target, ids: Set<unknown>, tell: Tell) {
  const { id, move, release, drops = {} } = target;
  for (const key of [target.key, target.otherKey])
    if (key !== undefined && !keysOf({ key }).length) tell('key-unknown', { id, key: brief(key) });
  if (release !== undefined && !move && !target.disabled && !trial.isOver()) tell('release-alone', { id });
  for (const onto of Object.keys(drops)) if (!ids.has(onto)) tell('drop-unknown', { id, onto });
}

function judgeScene(trial: Trial, scene: PresentedScene, tell: Tell) {
  if (!isObject(scene) || !Array.isArray(scene.items) || !(scene.width >= 0 && scene.height >= 0)) {
    return tell('scene-shape', { got: brief(scene) });
  }
  const foreign = notJson(scene);
  if (foreign) return tell('not-json', { path: `scene${foreign.path}`, what: foreign.what });
  const strange = strangeIn(scene.items);
  if (strange.length) tell('scene-kind', { got: brief(strange[0]), kinds: ITEMS.join(', ') });

  const targets: Target[] = [
    ...(scene.targets ?? []),
    ...(scene.panels ?? []).flatMap((panel) => panel.targets ?? []),
  ];
  const ids = new Set<unknown>();
  for (const target of targets) {
    if (typeof target?.id !== 'string' || !target.label || ids.has(target.id))
      return tell('target-shape', { got: brief(target) });
    ids.add(target.id);
  }
  for (const target of targets) judgeControl(trial, target, ids, tell);
  const { game, state } = trial.position;
  // A held control may go down at any time, and a pointer's move is not whole until it has its place.
  for (const { id, move } of targets
    .filter((target) => target.release === undefined && !(target as BoardTarget).pointer)
    .filter((target) => target.move && !target.disabled)
    .slice(0, MOST_MOVES)) {
    const { seat, action } = move as { seat: Seat; action: unknown };
    const isListed = () => game.actions(state, seat).some((legal) => sorted(legal) === sorted(action));
    const isLegal =
      !trial.isOver() &&
      trial.due().includes(seat) &&
      (game.check ? !game.check(state, seat, action) : isListed());
    if (!isLegal) tell('target-refused', { id, action: brief(move) });
  }
}

const sorted = (value: unknown) => [...(fingerprint(value) ?? '')].sort().join('');

/** A slot or a message that no tool could use. */
function judgeLists({ game, slots = {}, messages = {} }: AnyPresenter, tell: Tell) {
  for (const [list, notes] of Object.entries(slots)) {
    const slot = Array.isArray(notes)
      ? `${notes[0]}`
      : Object.keys(notes ?? {}).find((name) => !/.\/./.test(name));
    if (slot !== undefined) tell('slots-shape', { list, slot: `${game}/${slot.split('/').at(-1)}` });
  }
  for (const [language, book] of Object.entries(messages)) {
    for (const [key, message] of Object.entries(book ?? {}))
      if (typeof message !== 'string' && typeof message?.other !== 'string')
        tell('message-shape', { language, key });
  }
}

/** Shows the trial's present state and its last events, as a session would. */
export function judgePresenter(presenter: AnyPresenter, trial: Trial, turn: number, tell: Tell): void {
  const { game, state, players, during } = trial.position;
  if (turn === 0) judgeLists(presenter, tell);
  const outcome = game.outcome(state);
  const due = outcome ? [] : trial.due();
  // Now and then nobody is at the screen, as when bots play or a replay is watched.
  const people = turn % 4 === 3 ? [] : [...Array(players).keys()];
  const viewer = due.find((seat) => people.includes(seat)) ?? people[0] ?? null;
  const presenting: Presenting<unknown, unknown> = {
    display: DISPLAYS[turn % DISPLAYS.length] as Display,
    people,
    viewer,
    names: [],
    due,
    outcome,
    ui: undefined,
    log: [],
    actions: (seat) => (people.includes(seat) && due.includes(seat) ? game.actions(state, seat) : []),
  };
  const view = viewOf(trial.position, viewer);
  const scene = during(`scene(view, { viewer: ${viewer}, display: ${brief(presenting.display)} })`, () =>
    presenter.scene(view, presenting),
  );
  judgeScene(trial, scene, tell);
  judgeNames(
    presenter,
    { ...scene, targets: scene?.targets?.map((target) => ({ ...target, move: 0, ui: 0 })) },
    tell,
  );

  for (const { name, args, seats } of trial.events()) {
    if (seats && (viewer === null || !seats.includes(viewer))) continue;
    const cues: readonly Cue[] =
      during(`cues["${name}"]`, () => presenter.cues?.[name]?.(args, view, presenting)) ?? [];
    if (Array.isArray(cues) && cues.every((cue) => CUES.includes(cue?.kind)))
      judgeNames(presenter, cues, tell);
    else tell('cues-shape', { name, got: brief(cues), kinds: CUES.join(', ') });
  }
}
