import { lighter, mix } from '../../draw/paint.ts';
import { place } from '../../draw/scatter.ts';
import { box, circle, group, inked, line, ring, shape, uninked } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import type { IslandStyle } from '../../island/art.ts';
import { times } from '../../maths.ts';
import { AMBER, CYAN, VOID } from '../palette.ts';

export const TIMBER = '#2fe08a';
export const CLAY = '#ff6a3d';
export const FLEECE = '#eafff4';
export const CRYSTAL = '#8fb4ff';

/** A shop sign: bright edges, backed with black so that it also reads on a pale panel. */
const sign = (colour: string, ...parts: Drawing[]) =>
  group(inked(VOID, 5.5, parts), inked(lighter(colour, 0.35), 1.8, parts));

const BARK = '#8a4f2c';
const log = group(
  shape('M-5-6 13-14 20-8 18-1 3 7Z', BARK),
  inked(BARK, 1.6, circle(0, 0, 7.8, '#ffd9a8'), shape(ring(0, 0, 3.4))),
);

const ear = group(
  shape('M0 14V-14'),
  times(3, (i) => shape(`M0 ${2 - i * 7}q-7-1-7-8 7 1 7 8 0-7 7-8 0 7-7 8Z`, '#e09a10')),
  shape('M0-14q-4-5 0-9 4 4 0 9Z', '#e09a10'),
);

export const resources: IslandStyle['resources'] = {
  wood: sign(
    '#ffb070',
    shape('M2-14Q2-21 13-20 12-13 2-14Z', TIMBER),
    place(log, [-12.5, 12], [-0.5, 12.5], [-7, -1]),
  ),
  brick: sign(
    '#ffb08a',
    place(box(-10, -5.5, 20, 11, '#e8431f', 1), [-10, 12], [10, 12], [0, 1], [-10, -10], [10, -10]),
    place(box(-5, -5.5, 10, 11, '#b02c1c', 1), [-15, 1], [15, 1]),
  ),
  wool: group(
    sign(
      CYAN,
      shape('M-10 8V18M4 8V18'),
      shape(
        'M-15 8a7 7 0 0 1-1-13 7 7 0 0 1 11-7 7 7 0 0 1 13 3 8 8 0 0 1 1 16 6 6 0 0 1-11 3 7 7 0 0 1-13-2Z',
        FLEECE,
      ),
      shape('M8-9 3-7 8-4V3L13 7 20 3V-7L15-11Z', '#2a2468'),
    ),
    line('M12-3h6', '#ff5fc4', 2.6),
  ),
  wheat: sign(AMBER, place(ear, [-7.5, 8, 0.82, -26], [7.5, 8, 0.82, 26], [0, 3])),
  ore: group(
    sign(
      '#c4d6ff',
      shape('M-8 16-20 2-19-8-10-5 0 12ZM6 16 20 4V-6L11-4 2 10Z', '#4a5cc0'),
      shape('M-6 16-9-10 0-20 9-10 6 16Z', '#6f8cf0'),
      shape('M-17 20-12 11-2 14 9 10 17 20Z', mix(CRYSTAL, VOID, 0.6)),
    ),
    uninked(shape('M0-17 7-10 5 10 0 12Z', '#dfe9ff')),
  ),
};
