import { darker, lighter, rounded } from '../../draw/paint.ts';
import { place } from '../../draw/scatter.ts';
import { at, box, circle, group, inked, line, oval, ring, shape, uninked } from '../../draw/shapes.ts';
import type { IslandStyle } from '../../island/art.ts';
import { GOLD, INK, outlined, rod, WOOD } from '../palette.ts';

const CLAY = '#dd5f3a';

const log = group(
  shape('M-5-7 14-15C22-17 26-4 19-1L3 8Z', WOOD),
  line('M8-5 17-9', darker(WOOD), 1.5),
  circle(0, 0, 8.5, '#f6d49a'),
  line(ring(0, 0, 3.8), WOOD, 1.6),
);

const brick = group(
  shape('M-10-5-6-10H13V1L10 6Z', lighter(CLAY, 0.3)),
  box(-10, -5, 20, 11, CLAY, 1),
  line('M10-5 13-10', INK, 1.4),
);

export const sheep = group(
  line('M-9 9V18M5 9V18', INK, 4),
  shape(
    'M-15 7C-24 5-23-7-16-7-17-16-6-18-3-13 2-19 12-15 11-8 19-5 17 7 10 7 9 14 0 14-2 10-6 15-15 13-15 7Z',
    rounded('#ffffff'),
  ),
  oval(7, -5, 4.5, 2.4, '#5a4660'),
  oval(14, -2, 6.5, 8, '#5a4660'),
  oval(13, -10, 5.5, 3.5, '#fff'),
  uninked(circle(12, -2.5, 1.5, '#fff'), circle(17, -2.5, 1.5, '#fff')),
);

const grain = oval(0, 0, 2.7, 4.6, GOLD);
const ear = group(
  rod('M0 11V-8', '#e0a22a', 1.2),
  inked(
    '#7a4a14',
    1.2,
    at(0, -26, grain),
    [-20.5, -15, -9.5].map((y) => place(grain, [-2.8, y, 1, -32], [2.8, y, 1, 32])),
  ),
);

export const wheat = group(
  place(ear, [0, 10, 0.95, -36], [0, 10, 0.95, 36], [0, 10]),
  box(-5, 8, 10, 4.5, '#ea4238', 2),
);

export const resources: IslandStyle['resources'] = {
  wood: outlined(2, place(log, [-13, 11], [0, 12, 0.95], [-7, -3])),
  brick: outlined(2, place(brick, [-11.5, 12], [8.5, 12], [-2, -1], [-2, -12, 0.9])),
  wool: outlined(2, sheep),
  wheat: outlined(1.8, wheat),
  ore: outlined(
    2,
    shape('M-21 10-16-8-3-19 12-14 19 0 15 17-8 19Z', '#7c8bb0'),
    uninked(shape('M-15-8-3-18 11-13 5-2-6 0Z', '#c3d0ea'), shape('M-20 10-6 0-2 18H-8Z', '#5a6590')),
    line('M-16-8-6 0 5-2 12-14M5-2 15 17M-6 0-2 18', INK, 1.3),
    at(13, 12, shape('M-8 6-6-5 3-8 9 0 6 8Z', rounded('#a9bce0'))),
    line('M-3-12v6M-6-9h6', '#fff', 1.8),
  ),
};
