import { darker, lighter, outwards, rounded, upright } from '../../draw/paint.ts';
import { place, scatter } from '../../draw/scatter.ts';
import { at, box, circle, clipped, group, inked, line, oval, shape } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import { hexagon, type IslandStyle, WHOLE_HEX } from '../../island/art.ts';
import { times } from '../../maths.ts';
import { boulder, flower, oak, pine, tuft } from '../nature.ts';
import { outlined } from '../palette.ts';
import { resources, sheep, wheat } from './resources.ts';

const tile = (ground: string, ...things: Drawing[]): Drawing => [
  shape(WHOLE_HEX, '#f3dfae'),
  shape(hexagon(89), outwards(lighter(ground, 0.25), ground)),
  clipped(hexagon(89), things),
  line(hexagon(89), darker(ground, 0.3), 2),
];

const peak = inked(
  '#4d5578',
  1.4,
  shape('M-30 0-14-26-9-23 2-44 16-20 21-22 32 0Q0 6-30 0Z', '#b3bdd6'),
  shape('M2-44-9-23-14-26-30 0Q-14 3-2 3L-5-12 3-24Z', '#76819f'),
  shape('M2-44 11-29 5-31 2-25-2-31-6-29Z', '#fff'),
);

const mound = inked(
  '#8f3f2c',
  1.4,
  shape('M-30 0Q-22-26-2-27 20-27 30 0 0 6-30 0Z', rounded('#e2814e')),
  line('M-21-11Q0-6 23-12M-13-20Q0-17 14-21', '#b5563a', 1.6),
);

const cactus = inked(
  '#2f6d44',
  1.4,
  shape(
    'M-4 0V-12Q-15-12-14-25a3 3 0 0 1 6 0q0 6 4 6V-32a4 4 0 0 1 8 0V-14q5 0 5-6a3 3 0 0 1 6 0Q15-7 4-7V0Z',
    upright('#5cb360'),
  ),
);

const hay = inked(
  '#a9741e',
  1.4,
  shape('M-15 0Q-15-24 0-25 15-24 15 0 0 4-15 0Z', rounded('#ffd95e')),
  line('M-7-4v-7M1-2v-9M8-5v-7M-1-16v-4', '#c9962a', 1.3),
);
const stalk = line('M0 0V-13M-3-8 0-5 3-8M-3-12 0-9 3-12', '#b98318', 1.5);
const grazing = outlined(1.8, sheep);
const nearToken = (x: number, y: number) => Math.hypot(x, y) < 42;
const WHOLE_TILE = { x: [-80, 80], y: [-68, 76], avoid: nearToken } as const;

export const terrain: IslandStyle['terrain'] = {
  forest: tile(
    '#3f9448',
    place(
      pine('#1f7448'),
      [-28, -40, 0.65],
      [26, -40, 0.68],
      [-52, -14, 0.72],
      [52, -14, 0.72],
      [0, -38, 0.7],
    ),
    place(oak('#57b347'), [-66, 16, 0.66], [66, 16, 0.66]),
    place(pine('#1f7448'), [-50, 44, 0.75], [50, 44, 0.75], [-28, 70, 0.72], [30, 70, 0.7]),
    place(oak('#57b347'), [2, 74, 0.68]),
  ),
  hills: tile(
    '#cf6f45',
    scatter(oval(0, 0, 4, 2, '#a84e34'), { count: 30, ...WHOLE_TILE }),
    place(mound, [-20, -42, 0.9], [22, -44], [-60, -2, 0.8], [-46, 40, 0.75], [58, -6, 0.8]),
    place(resources.brick, [54, 24, 0.7], [-8, 57, 0.75]),
    place(mound, [32, 68, 0.65]),
  ),
  pasture: tile(
    '#9bd655',
    scatter(tuft, { count: 34, ...WHOLE_TILE }),
    scatter(flower('#ffffff'), { count: 12, ...WHOLE_TILE, scale: [0.6, 0.8] }),
    place(grazing, [-16, -53, 0.75], [-59, 4, 0.8], [12, 55, 0.8]),
    at(55, -14, grazing, { scale: [-0.7, 0.7] }),
  ),
  fields: tile(
    '#f5c738',
    line(times(9, (i) => `M-90 ${-62 + i * 18}q90-14 180 0`).join(''), '#dba626', 4),
    times(9, (row) =>
      times(13, (i) => {
        const [x, y] = [-78 + i * 13 + (row % 2) * 6, -66 + row * 18];
        return !nearToken(x, y - 6) && at(x, y, stalk);
      }),
    ),
    place(hay, [-57, 14], [24, -44, 0.9]),
    place(outlined(1.5, wheat), [56, 10, 0.85], [-12, 55, 0.85]),
  ),
  mountains: tile(
    '#8f9ab5',
    place(
      peak,
      [-22, -38, 0.78],
      [20, -36, 0.88],
      [-56, 2, 0.85],
      [58, 6, 0.85],
      [-44, 46, 0.75],
      [34, 66, 0.85],
    ),
    place(boulder, [58, 30, 0.6], [-28, 68, 0.6]),
    place(resources.ore, [-6, 58, 0.62]),
  ),
  desert: tile(
    '#e6c488',
    line(
      'M-60-34q24-20 48-8t60-10M-84 18q20-14 44-4M36 36q20-12 40-6M-44 62q24-16 50-4t44-4',
      '#c9a064',
      2.4,
    ),
    place(cactus, [-56, 8], [30, -40, 0.8], [24, 68, 0.75]),
    place(boulder, [60, 12, 0.6], [-28, 54, 0.45]),
  ),
};

const ripple = line('M-16 0q4 5 8 0 4 5 8 0 4 5 8 0 4 5 8 0', '#ffffff60', 2);
const whale = inked(
  '#1f5590',
  1.6,
  shape('M-28 0Q-28-22-6-22 10-22 16-8 22-8 23-16L17-23 26-21 33-26 30-15Q30-3 22 0Z', rounded('#5f86d0')),
  circle(-16, -9, 1.2, '#1f5590'),
  line(
    'M-10-27v-8m0 4q-3-8-8-5m8 5q3-8 8-5M-34 1q5 5 10 0 5 5 10 0 5 5 10 0 5 5 10 0 5 5 10 0 5 5 10 0',
    '#e6f8ff',
    2,
  ),
);
const skerry = group(oval(0, 0, 34, 8, '#ffffff70'), place(boulder, [-10, 0, 1.1], [14, 3, 0.75]));
const gull = line('M-9-2Q-4-6 0 1 4-6 9-2', '#fff', 2.2);

export const sea: Drawing = [
  box(0, 0, 900, 900, outwards([0.62, '#62d2dc'], [0.86, '#3aaede'], '#2f98d6')),
  scatter(oval(0, 0, 60, 10, '#1f6fc018'), { count: 50, x: [0, 900], y: [0, 900], scale: [0.6, 1.6] }),
  scatter(ripple, { count: 130, x: [0, 900], y: [0, 900], scale: [0.6, 1.1] }),
  place(whale, [96, 812, 1.2]),
  place(skerry, [812, 104]),
  place(gull, [770, 62], [796, 50, 0.8]),
];
