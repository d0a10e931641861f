import { composeApp, createTranslator, manualClock } from '@manyhands/core';
import { canvasRenderer } from '@manyhands/renderer-canvas';
import { pack } from './art.js';
import { battle, messages, village } from './scenes.js';

/** Records each call of a method, and lets it through. */
function spy(owner, method, note = (_self, args) => args) {
  const calls = [];
  const original = owner[method];
  owner[method] = function (...args) {
    calls.push(note(this, args));
    return original.apply(this, args);
  };
  return calls;
}

/** A sample real-time game, in which a bell rings ten times a second. */
const bell = {
  game: {
    id: 'sample',
    version: 1,
    players: [1],
    setup: () => ({ rings: 0, pulls: 0 }),
    due: () => [0],
    actions: (state) => (state.pulls < 2 ? ['pull'] : []),
    apply: (state) => void state.pulls++,
    outcome: () => undefined,
    realTime: {
      nextEvent: (state) => (state.rings + 1) * 100,
      advance(state, time, { emit }) {
        while ((state.rings + 1) * 100 <= time) emit('rang', ++state.rings);
      },
    },
  },
  presenter: {
    game: 'sample',
    scene: ({ pulls }) => ({
      width: 100,
      height: 100,
      items: [],
      status: `Pulls: ${pulls}`,
      panels: [{ id: 'rope', targets: [{ id: 'pull', label: 'Pull', move: { seat: 0, action: 'pull' } }] }],
    }),
    cues: {
      rang: ([ring]) => [{ kind: 'float', label: { kind: 'label', text: `${ring}`, x: 50, y: 50, size: 9 } }],
    },
  },
};

// The tests move the wall clock themselves, so that a slow machine is not taken for a frozen page.
let wall = 0;
performance.now = () => wall;

const nextFrame = () => new Promise(requestAnimationFrame);

/** A stage that the tests work themselves. */
const rig = {
  canvasRenderer,
  pack,
  samples: { battle, village },
  renderer: canvasRenderer(document.querySelector('main')),
  clock: manualClock(),
  live: false,
  paused: false,
  presses: [],
  asked: 0,
  spy,
  /** Moves the wall clock at a stroke, as a frozen page finds it. */
  skip(ms) {
    wall += ms;
  },
  playBell: () => composeApp({ ...bell, renderer: rig.renderer }).play(),
  moves: [],
  /** Shows part of a scene in a real session, whose game takes any action and keeps it in `moves`. */
  playDiary(scene) {
    const rules = {
      check() {},
      apply: (_state, _seat, action) => void rig.moves.push(action),
      realTime: undefined,
    };
    const whole = { width: 100, height: 100, background: '#000', items: [], ...scene };
    const parts = { game: { ...bell.game, ...rules }, presenter: { game: 'sample', scene: () => whole } };
    composeApp({ ...parts, renderer: rig.renderer }).play();
    return rig.settle();
  },
  /** `scene` is a sample's name, or part of a scene on a black board of 100 by 100. */
  open(scene, { language = 'en', options, ...settings } = {}) {
    rig.scene = scene;
    rig.screen?.close();
    rig.screen = rig.renderer.open({
      art: [pack],
      slots: {},
      language,
      translate: createTranslator(language, messages),
      muted: false,
      reducedMotion: undefined,
      now: rig.clock.now,
      live: () => rig.live,
      paused: () => rig.paused,
      press(target) {
        rig.presses.push(target.id);
        rig.onPress?.();
      },
      scene(display) {
        rig.asked++;
        rig.onScene?.();
        if (typeof rig.scene === 'string') return rig.samples[rig.scene](display, options);
        return { width: 100, height: 100, background: '#000', items: [], ...rig.scene };
      },
      ...settings,
    });
    return rig.settle();
  },
  show(scene) {
    rig.scene = scene;
    rig.screen.refresh();
    return rig.settle();
  },
  play(...cues) {
    for (const cue of cues) rig.screen.play(cue);
    return rig.settle();
  },
  advance(ms) {
    rig.clock.advance(ms);
    return rig.show(rig.scene);
  },
  async settle() {
    for (let frame = 0; frame < 3; frame++) await nextFrame();
  },
  canvas: () => document.querySelector('.mh-canvas'),
  /** The colours at places given in hundredths of the board, such as `f00`. */
  colours(...places) {
    const canvas = rig.canvas();
    return places.map(([x, y]) => {
      const { data } = canvas
        .getContext('2d')
        .getImageData((x * canvas.width) / 100, (y * canvas.height) / 100, 1, 1);
      return [...data.slice(0, 3)].map((level) => Math.round(level / 17).toString(16)).join('');
    });
  },
};
window.rig = rig;
