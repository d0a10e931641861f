import { downwards, halo, lighter, mix, outwards, sheer } from '../../draw/paint.ts';
import { place, scatter } from '../../draw/scatter.ts';
import { at, box, circle, clipped, group, inked, line, oval, shape } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import { hexagon, type IslandStyle, WHOLE_HEX } from '../../island/art.ts';
import { times } from '../../maths.ts';
import { glint } from '../flourishes.ts';
import { AMBER, CYAN, glow, PINK, tube, VIOLET, VOID } from '../palette.ts';
import { CLAY, CRYSTAL, resources, TIMBER } from './resources.ts';

const LAWN = '#a6f04a';
const GRID = times(9, (i) => `M${i * 20 - 80}-80V80M-90 ${i * 20 - 80}H90`).join('');

/** The rim is dark and the edge is dim, so that only roads shine there. */
const tile = (colour: string, depth: number, ...things: Drawing[]): Drawing => [
  shape(WHOLE_HEX, '#1b1442'),
  shape(hexagon(88), outwards(mix(colour, VOID, depth - 0.14), mix(colour, VOID, depth + 0.06))),
  clipped(hexagon(88), line(GRID, sheer(colour, 0.16), 1), things),
  line(hexagon(88), mix(colour, VOID, 0.25), 1.6),
];

const tree = group(
  glow(0, -16, 24, TIMBER, 0.4),
  line('M0 0V-8', '#ffb070', 3),
  inked(lighter(TIMBER, 0.2), 1.4, shape('M0-36 9-22H5L14-7H-14L-5-22H-9Z', downwards('#16a868', '#06382e'))),
);

const mesa = inked(
  '#ffa070',
  1.4,
  shape('M-26 0-20-12H-14L-10-24H10L14-14H20L26 0Z', downwards('#e8532a', '#5a1626')),
  line('M-14-12H14M-22-6H22', '#ffa07080', 1),
);

const peak = inked(
  '#d4e2ff',
  1.3,
  shape('M-26 0 0-38 26 0 4 5Z', '#5a6ed0'),
  shape('M-26 0 0-38-3-16 4 5Z', '#252a78'),
  shape('M0-38 8-26 2-28-2-23-8-26Z', '#fff'),
);

const cactus = tube('M0 0V-30M0-10Q-11-10-11-23M0-6Q11-6 11-18', PINK, 2.2);
const sprout = line('M0 0V-14M-3-7 0-4 3-7M-3-12 0-9 3-12', '#ffe27a', 1.4);
const grass = line('M-4 0-5-4M0 0V-7M4 0 5-4', LAWN, 1.4);
const nearToken = (x: number, y: number) => Math.hypot(x, y) < 44;

export const terrain: IslandStyle['terrain'] = {
  forest: tile(
    TIMBER,
    0.76,
    place(
      tree,
      [-28, -38, 0.9],
      [28, -38, 0.9],
      [0, -38],
      [-52, -12],
      [52, -12],
      [-66, 16, 0.85],
      [66, 16, 0.85],
      [-48, 44],
      [48, 44],
      [-26, 70, 0.95],
      [26, 70, 0.95],
      [0, 73, 0.9],
    ),
  ),
  hills: tile(
    CLAY,
    0.56,
    place(
      mesa,
      [-20, -42, 0.9],
      [22, -46, 0.9],
      [-58, -4, 0.85],
      [-46, 40, 0.75],
      [58, -8, 0.75],
      [30, 68, 0.7],
    ),
    place(resources.brick, [54, 22, 0.62], [-10, 57, 0.7]),
  ),
  pasture: tile(
    LAWN,
    0.52,
    scatter(grass, { count: 44, x: [-80, 80], y: [-68, 76], avoid: nearToken }),
    place(resources.wool, [-14, -53, 0.75], [-58, 4, 0.8], [12, 55, 0.8]),
    at(56, -10, resources.wool, { scale: [-0.7, 0.7] }),
  ),
  fields: tile(
    AMBER,
    0.42,
    times(8, (row) => [
      line(`M-90 ${-56 + row * 19}H90`, '#5a341880', 4),
      times(12, (i) => !nearToken(i * 14 - 77, row * 19 - 62) && at(i * 14 - 77, row * 19 - 56, sprout)),
    ]),
    place(resources.wheat, [-57, 2, 0.85], [57, 2, 0.85], [0, 55, 0.8]),
  ),
  mountains: tile(
    CRYSTAL,
    0.6,
    place(peak, [-22, -40, 0.8], [18, -38, 0.9], [-57, 4, 0.9], [58, 6, 0.9], [-42, 48, 0.8], [34, 64, 0.85]),
    place(resources.ore, [-6, 56, 0.72]),
  ),
  desert: tile(
    '#c060d0',
    0.7,
    line(
      'M-60-34q24-20 48-8t60-10M-84 18q20-14 44-4M36 36q20-12 40-6M-44 62q24-16 50-4t44-4',
      '#ff9ad880',
      1.6,
    ),
    place(cactus, [-56, 8], [28, -42, 0.8], [22, 68, 0.8]),
  ),
};

const swell = (row: number) => `M${-60 - (row % 2) * 30} ${row * 30}q30-12 60 0${'t60 0'.repeat(16)}`;

export const sea: Drawing = [
  box(0, 0, 900, 900, outwards([0.55, '#23208a'], [0.85, '#120c52'], '#0c0838')),
  oval(60, 60, 320, 320, halo(PINK, 0.3)),
  oval(860, 860, 320, 320, halo(CYAN, 0.25)),
  line(times(31, swell).join(''), sheer(CYAN, 0.22), 1.4),
  line(times(16, (i) => `M${i * 60} 0V900`).join(''), sheer(VIOLET, 0.18), 1),
  scatter(circle(0, 0, 1.5, sheer(CYAN, 0.7)), { count: 90, x: [0, 900], y: [0, 900], scale: [0.5, 1.3] }),
  place(glint(CYAN), [80, 190], [810, 90, 1.2], [150, 830], [850, 740, 0.8]),
];
