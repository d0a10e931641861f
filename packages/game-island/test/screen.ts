import { composeApp, manualClock } from '@manyhands/core';
import { island } from '@manyhands/game-island';
import { greedy } from '@manyhands/game-island/bots';
import { islandPresenter } from '@manyhands/game-island/presenter';

const piece = { frames: [{ src: 'x' }], src: 'x', bursts: [{}], author: 'Sample', licence: 'CC0-1.0' };
const filled = (slots) => Object.fromEntries(Object.keys(slots).map((slot) => [slot, piece]));
const { pictures, sounds, effects } = islandPresenter.slots;
const pack = {
  format: 1,
  id: 'sample',
  pictures: filled(pictures),
  sounds: filled(sounds),
  effects: filled(effects),
};

export const targetsOf = (scene) => [
  ...scene.targets,
  ...scene.panels.flatMap((panel) => panel.targets ?? []),
];

/** A real session with no renderer but the test. In `seats`, `p` is a person and `b` a bot. */
export function openScreen({
  seats = 'ppp',
  narrow = false,
  language = 'en',
  game = island,
  ...settings
} = {}) {
  const clock = manualClock();
  const cues = [];
  const refusals = [];
  let stage = null;
  let presenting = null;
  const renderer = {
    open(given) {
      stage = given;
      return {
        refresh() {},
        close() {},
        play: (cue) => cues.push(cue),
        refuse: (text) => refusals.push(text),
      };
    },
  };
  const presenter = {
    ...islandPresenter,
    scene(view, given) {
      presenting = given;
      return islandPresenter.scene(view, given);
    },
  };
  const { table } = composeApp({ game, presenter, renderer, art: [pack], language }).play({
    players: [...seats].map((seat) => ({ bot: seat === 'b' ? greedy : undefined })),
    clock,
    pace: 1,
    ...settings,
  });
  const scene = () => stage.scene({ medium: 'pixels', narrow });
  function target(id) {
    const found = targetsOf(scene()).find((one) => one.id === id);
    if (!found) throw new Error(`There is no target ${id}.`);
    return found;
  }
  return {
    table,
    clock,
    cues,
    refusals,
    scene,
    target,
    presenting: () => presenting,
    read: stage.translate,
    pressTarget: stage.press,
    press(...ids) {
      for (const id of ids) {
        if (target(id).disabled) throw new Error(`${id}: ${stage.translate(target(id).reason)}`);
        stage.press(target(id));
      }
    },
  };
}
