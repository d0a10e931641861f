import { downwards, halo, lighter, outwards, upright } from '../../draw/paint.ts';
import { place, scatter } from '../../draw/scatter.ts';
import { at, box, circle, faded, group, inked, line, oval, polygon, shape } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import { polar, times } from '../../maths.ts';
import { boulder, cloud, flower, oak, pine, tuft } from '../nature.ts';
import { CREAM, GRASS } from '../palette.ts';

const sky = [
  box(0, 0, 960, 400, downwards('#3f9fec', '#8fd4f7', '#fff1c9')),
  at(690, 150, [
    times(9, (i) => polygon([[0, 0], polar(700, i / 9), polar(700, i / 9 + 0.04)], '#ffffff10')),
    circle(0, 0, 170, halo('#fff6c0', 0.95)),
    circle(0, 0, 36, '#fffbe0'),
  ]),
  place(cloud, [120, 130, 1.25], [400, 96, 0.8], [860, 110, 1.05], [590, 182, 0.65]),
  faded(0.6, place(cloud, [280, 200, 0.6], [780, 225, 0.7], [20, 235, 0.8])),
  place(line('M-8-2Q-3-5 0 1 3-5 8-2', '#3d5f94', 1.6), [470, 160], [494, 148, 0.8], [452, 143, 0.7]),
];

const mountain = group(
  shape('M-170 0-84-84-62-78 0-150 52-92 74-98 170 0Z', downwards('#93a9dd', '#bcd6ea')),
  shape('M0-150-62-78-84-84-170 0H-10L-26-46 2-84-10-110Z', downwards('#7388c8', '#aac6e4')),
  shape('M0-150 38-108 22-113 15-98 3-112-10-100-17-112-36-108Z', '#fff'),
  shape('M0-150-36-108-17-112-10-100-5-118Z', '#d3dff7'),
);

const sail = shape('M0 0V-30H8V-7H0', CREAM);
const windmill = inked(
  '#7a6470',
  1.2,
  shape('M-11 0-7-30H7L11 0Z', upright('#f2e2c2')),
  shape('M-10-30 0-42 10-30Z', '#cf6a4c'),
  shape('M-3 0V-8H3V0Z', '#7a6470'),
  times(4, (i) => at(2, -30, sail, { turn: 90 * i + 28 })),
);
const cottage = inked(
  '#7a6470',
  1,
  box(-10, -10, 20, 10, CREAM),
  shape('M-13-10-7-19H7L13-10Z', '#d9784f'),
  shape('M2 0V-6H6V0M-6-7h3v3h-3z', '#7a6470'),
);

const hills = [
  place(mountain, [90, 345, 0.85], [860, 345, 0.95], [560, 345, 0.7], [340, 345, 1.1]),
  shape('M0 322Q110 290 250 322T520 318 760 312 960 316V420H0Z', downwards('#8fcaa0', '#c4e3a4')),
  scatter(shape('M-6 4 0-16 6 4Z', '#6bb392'), { count: 46, x: [0, 420], y: [322, 342], scale: [0.6, 1.1] }),
  shape('M300 400Q470 322 610 330T960 348V420H300Z', downwards('#b4dc72', '#8cc866')),
  shape('M560 345Q640 334 730 350L700 376Q620 356 520 364Z', '#ecd670'),
  line('M552 351Q640 340 720 357M538 358Q630 348 710 367', '#d4b552', 1.5),
  at(596, 334, windmill),
  place(cottage, [540, 340], [510, 348, 0.85], [650, 340, 0.8]),
  shape('M0 352Q160 330 300 362T560 392 960 372V430H0Z', downwards('#9ad25e', '#70b850')),
  place(pine('#4a9f6c'), [236, 362, 0.9], [262, 368, 0.7], [20, 360], [716, 394, 0.9], [940, 384, 1.1]),
  place(oak('#68b657'), [206, 366, 0.95], [318, 378, 0.75], [684, 398, 0.8], [750, 396, 1.05]),
];

const fence = inked(
  '#8a6a48',
  1.2,
  shape('M-4-15H60v3H-4zM-4-8H60v3H-4z', '#d9b47c'),
  times(3, (i) => shape(`M${i * 26} 0v-18l2.5-3 2.5 3V0Z`, '#e8c893')),
);
const pebble = group(oval(0, 1, 4.5, 2.3, '#b98d58'), oval(0.5, 0, 3.8, 2, '#f6e2b4'));
const thicket = group(
  shape('M-70 10Q-76-22-48-22-42-48-14-40 6-58 26-36 54-42 56-16 78-12 72 10Z', '#2f7f45'),
  line('M-42-26q8-12 20-8M-4-38q12-8 22 4M32-26q12-4 16 8M-16-14q10-10 22-2', '#54a84e', 4),
);

const flowers = (
  count: number,
  y: readonly [number, number],
  avoid?: (x: number, y: number) => boolean,
): Drawing =>
  ['#ffffff', '#ff8fae', '#b9a0ff'].map((colour, i) =>
    scatter(flower(colour), { count: count - i, x: [10, 950], y, scale: [0.7, 1.2], avoid }),
  );

export const background: Drawing = [
  sky,
  hills,
  shape('M0 402Q240 392 480 402T960 400V540H0Z', downwards(lighter(GRASS, 0.15), GRASS, '#55a844')),
  place(fence, [372, 408], [424, 408], [580, 411]),
  shape(
    'M0 424Q120 416 260 422T520 421 780 422 960 420V490Q840 498 700 490T420 492 180 491 0 492Z',
    '#b5915a',
  ),
  shape(
    'M0 427Q120 420 260 426T520 425 780 426 960 424V486Q840 494 700 486T420 488 180 487 0 488Z',
    downwards('#e2bd7e', '#f1d69b'),
  ),
  line(
    'M230 436h70M380 455h110M520 434h60M640 453h80M270 467h40M540 476h90M90 472h70M780 474h60',
    '#d4ad6e',
    2,
  ),
  scatter(pebble, { count: 26, x: [0, 960], y: [430, 484], scale: [0.4, 1] }),
  scatter(tuft, { count: 22, x: [0, 960], y: [491, 497], scale: [0.8, 1.3] }),
  scatter(tuft, { count: 36, x: [0, 960], y: [502, 540], scale: [0.8, 1.6] }),
  flowers(9, [500, 530]),
  place(boulder, [300, 524, 1.1], [324, 529, 0.6], [690, 518, 0.8]),
  place(thicket, [30, 548, 1.1], [140, 552, 0.8], [930, 548, 1.15], [820, 556, 0.8]),
];

const inTheOpen = (x: number, y: number) => Math.abs(x - 480) < 440 && y > 62 && y < 622;

export const field: Drawing = [
  box(0, 0, 960, 640, outwards(lighter(GRASS, 0.25), [0.7, GRASS], '#6dba48')),
  scatter(oval(0, 0, 60, 18, '#3f9a3a1c'), { count: 30, x: [0, 960], y: [0, 640], scale: [0.5, 1.5] }),
  scatter(oval(0, 0, 50, 14, '#f4ffa030'), { count: 24, x: [0, 960], y: [0, 640], scale: [0.5, 1.5] }),
  at(480, 380, [
    oval(0, 0, 330, 190, halo('#e8cf8c', 0.9)),
    scatter(oval(0, 0, 46, 17, '#e3cb8c'), {
      count: 46,
      x: [-170, 170],
      y: [-76, 76],
      scale: [0.5, 1.3],
      avoid: (x, y) => Math.hypot(x, 2.2 * y) > 170,
    }),
    oval(0, 0, 130, 56, '#e3cb8c'),
    scatter(oval(0, 0, 18, 4, '#cdb070'), { count: 14, x: [-110, 110], y: [-44, 44], scale: [0.4, 1.2] }),
    scatter(pebble, { count: 22, x: [-170, 170], y: [-80, 80], scale: [0.5, 1.2] }),
  ]),
  scatter(tuft, {
    count: 90,
    x: [0, 960],
    y: [40, 640],
    scale: [0.7, 1.2],
    avoid: (x, y) => Math.hypot(x - 480, (y - 380) * 2) < 190,
  }),
  flowers(16, [60, 630], (x, y) => Math.hypot(x - 480, (y - 380) * 1.6) < 290),
  place(boulder, [300, 92, 0.9], [690, 606, 1.1], [716, 612, 0.6], [240, 600, 0.8]),
  scatter(pine(), { count: 40, x: [0, 960], y: [6, 36], scale: [0.9, 1.4] }),
  scatter(oak(), {
    count: 190,
    x: [-10, 970],
    y: [30, 680],
    scale: [0.9, 1.35],
    avoid: (x, y) => inTheOpen(x, y) || (y > 600 && y < 660),
  }),
];
