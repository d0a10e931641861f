import { meadow } from '@manyhands/assets';
import { createTranslator, findArt } from '@manyhands/core';
import { canvasRenderer } from '@manyhands/renderer-canvas';

const SOLDIERS = 39;
const PARTICLES = 300;
const FRAME_MS = 1000 / 60;
const nextFrame = () => new Promise(requestAnimationFrame);
let now = 0;

const BACKGROUND = 'duel/background';
const SOLDIER = 'duel/soldier/small/march/blue';

const soldiersNow = () =>
  Array.from({ length: SOLDIERS }, (_, at) => ({
    kind: 'sprite',
    slot: SOLDIER,
    x: (at * 24 + now / 20) % 960,
    y: 420,
    width: 96,
    height: 96,
    facing: at % 2 ? 'left' : 'right',
  }));

const sceneNow = () => ({
  width: 960,
  height: 540,
  items: [{ kind: 'sprite', slot: BACKGROUND, x: 480, y: 270, width: 960, height: 540 }, ...soldiersNow()],
  panels: [{ id: 'panel', targets: [{ id: 'train', label: 'Train', progress: (now / 3000) % 1 }] }],
});

function addCanvas(width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.style.width = `${width / devicePixelRatio}px`;
  return document.body.appendChild(canvas).getContext('2d');
}

const contenders = {
  ours() {
    // Slow and long-lived, so that all of them are on the board in every frame.
    const burst = {
      count: PARTICLES,
      shape: 'circle',
      colours: ['#fc3'],
      size: [15, 15],
      radius: 200,
      speed: [0, 5],
      ms: [1e6, 1e6],
    };
    const confetti = { format: 1, id: 'confetti', effects: { 'sample/confetti': { bursts: [burst] } } };
    const screen = canvasRenderer(document.body).open({
      art: [confetti, meadow],
      slots: {},
      language: 'en',
      translate: createTranslator('en'),
      muted: true,
      reducedMotion: false,
      now: () => now,
      live: () => true,
      paused: () => false,
      scene: sceneNow,
      press() {},
    });
    screen.play({ kind: 'effect', slot: 'sample/confetti', x: 480, y: 270 });
  },

  /** The same sprites, drawn straight from their SVG files, with no panel. */
  plain([width, height]) {
    const pen = addCanvas(width, height);
    const [backgrounds, strides] = [BACKGROUND, SOLDIER].map(
      (slot) => findArt([meadow], 'pictures', slot).art.frames,
    );
    const [field, soldier] = [backgrounds, strides].map(([{ src }]) => Object.assign(new Image(), { src }));
    pen.scale(width / 960, height / 540);
    pen.fillStyle = '#fc3';
    requestAnimationFrame(function draw() {
      requestAnimationFrame(draw);
      pen.drawImage(field, 0, 0, 960, 540);
      const { area } = strides[Math.floor(now / 100) % strides.length];
      for (const { x, y } of soldiersNow()) pen.drawImage(soldier, ...area, x - 48, y - 48, 96, 96);
      for (let at = 0; at < PARTICLES; at++) {
        pen.beginPath();
        pen.arc(280 + ((at * 37) % 400), 70 + ((at * 91) % 397), 7.5, 0, 2 * Math.PI);
        pen.fill();
      }
    });
  },

  /** What the browser spends on showing any canvas that changes. */
  empty([width, height]) {
    const pen = addCanvas(width, height);
    requestAnimationFrame(function draw() {
      requestAnimationFrame(draw);
      pen.fillStyle = `hsl(${now} 50% 50%)`;
      pen.fillRect(0, 0, width, height);
    });
  },
};

window.race = {
  start: (name, size) => contenders[name](size),
  size: () => ['width', 'height'].map((side) => document.querySelector('canvas')[side]),
  async run(frames) {
    for (let frame = 0; frame < frames; frame++) {
      now += FRAME_MS;
      await nextFrame();
    }
  },
};
