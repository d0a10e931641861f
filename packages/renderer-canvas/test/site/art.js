const by = { author: 'Sample', licence: 'CC0-1.0' };
const svg = (width, height, body) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`)}`;
const block = (x, width, fill) => `<rect x="${x}" width="${width}" height="10" fill="${fill}"/>`;
const still = (src, more) => ({ ...by, frames: [{ src }], ...more });
const strip = (src, count, side, more) => ({
  ...by,
  frames: Array.from({ length: count }, (_, at) => ({ src, area: [at * side, 0, side, side] })),
  ...more,
});

const COLOURS = ['#f00', '#0f0', '#00f'];
const colours = svg(30, 10, COLOURS.map((fill, at) => block(at * 10, 10, fill)).join(''));
const halves = svg(20, 10, block(0, 10, '#f00') + block(10, 10, '#00f'));

function coloursAsPng() {
  const pen = Object.assign(document.createElement('canvas'), { width: 30, height: 10 }).getContext('2d');
  COLOURS.forEach((fill, at) => {
    pen.fillStyle = fill;
    pen.fillRect(at * 10, 0, 10, 10);
  });
  return pen.canvas.toDataURL();
}

const stride = (
  at,
) => `<g transform="translate(${at * 128})" stroke="#223" stroke-width="6" stroke-linecap="round">
  <path d="M64 90l${24 - at * 6} 32M64 90l${at * 6 - 24} 32M96 20v80"/><rect x="44" y="48" width="40" height="48" rx="12" fill="#e55"/>
  <circle cx="64" cy="32" r="20" fill="#fdb"/></g>`;

/** Silence, as a WAV file. */
function wav(seconds) {
  const size = seconds * 8000;
  const word = (value) => String.fromCharCode(...new Uint8Array(new Uint32Array([value]).buffer));
  const format = [16, 0x10001, 8000, 8000, 0x80001].map(word).join('');
  const file = `RIFF${word(size + 36)}WAVEfmt ${format}data${word(size)}${'\x80'.repeat(size)}`;
  return { ...by, src: `data:audio/wav;base64,${btoa(file)}` };
}

const dot = { count: 1, shape: 'circle', colours: ['#f00'], size: [20, 20], speed: [0, 0], ms: [1000, 1000] };
const effect = (...bursts) => ({ ...by, bursts: bursts.map((burst) => ({ ...dot, ...burst })) });
const SHAPES = ['circle', 'square', 'star', 'spark', 'ring'];

/** A sample pack whose every pixel is known. */
export const pack = {
  format: 1,
  id: 'sample',
  pictures: {
    'sample/colours': strip(colours, 3, 10),
    'sample/once': strip(colours, 3, 10, { loop: false }),
    'sample/bitmap': strip(coloursAsPng(), 3, 10),
    'sample/pixels': still(coloursAsPng(), { pixelated: true }),
    'sample/halves': still(halves),
    'sample/leftward': still(halves, { facing: 'left' }),
    'sample/cornered': still(halves, { anchor: [0, 0], scale: 0.5 }),
    'sample/soldier': strip(svg(1024, 128, [0, 1, 2, 3, 4, 5, 6, 7].map(stride).join('')), 8, 128),
    'sample/coin': still(svg(10, 10, '<circle cx="5" cy="5" r="4" fill="#fc3" stroke="#c80"/>')),
    'sample/field': still(
      svg(
        960,
        540,
        '<path d="M0 0h960v540H0" fill="#8cf"/><path d="M0 380q240-140 480-30t480-40v230H0" fill="#6b5"/>',
      ),
    ),
    'sample/lost': still('/lost.png'),
  },
  sounds: {
    'sample/lost': { ...by, src: '/lost.wav' },
    'sample/beep': wav(1),
    ...Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`sample/long/${at}`, wav(5 + at)])),
  },
  effects: {
    'sample/dot': effect({}),
    'sample/thrown': effect({ angle: [0, 0], speed: [60, 60], gravity: 240, grow: 0 }),
    'sample/glow': effect({ glow: true }),
    'sample/swarm': effect({ count: 1e6, size: [1, 1] }),
    'sample/confetti': effect(
      ...SHAPES.map((shape) => ({
        shape,
        count: 12,
        colours: ['#fc3', '#f6a'],
        size: [8, 22],
        speed: [40, 260],
      })),
    ),
    ...Object.fromEntries(SHAPES.map((shape) => [`sample/${shape}`, effect({ shape, size: [40, 40] })])),
  },
};
