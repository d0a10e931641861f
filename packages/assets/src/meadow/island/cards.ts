import { downwards, lighter, rounded, upright } from '../../draw/paint.ts';
import { place } from '../../draw/scatter.ts';
import { at, box, circle, group, line, mirrored, ring, shape, star } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import { hexagon, type IslandStyle } from '../../island/art.ts';
import { sword } from '../duel/knight.ts';
import { crown, cup } from '../icons.ts';
import { CREAM, GOLD, INK, outlined, rod, STEEL, WOOD } from '../palette.ts';
import { resources, wheat } from './resources.ts';

const card = (colour: string, ...picture: Drawing[]): Drawing =>
  outlined(
    2,
    box(-25, -30, 50, 60, CREAM, 7),
    outlined(0, box(-21.5, -26.5, 43, 53, downwards(lighter(colour, 0.3), colour), 4)),
    picture,
  );

const helmet = group(
  shape('M0-12Q-4-26 14-23 8-20 6-12Z', GOLD),
  shape('M-14 18V-2C-14-19 14-19 14-2V18L0 22Z', upright(STEEL)),
  shape('M-10-1H10V3H2V14H-2V3H-10Z', INK),
);

const lane = group(
  shape('M-17 20C-16 4 6 2-3-8Q-8-14 2-20H8Q2-14 8-9C22 4 8 8 13 20Z', '#f1d69b'),
  line('M-2 16 0 11M5 4 6 0M3-8 1-12', WOOD, 2),
);

const basket = group(
  at(-5, -7, outlined(2.4, wheat), { scale: 0.72, turn: -12 }),
  at(9, -2, resources.wood, { scale: 0.5 }),
  shape('M-17 5H17L13 22H-13Z', upright(WOOD)),
  line('M-15 13H15M-6 6V21M6 6V21', INK, 1.2),
  rod('M-17 5H17', '#d9a566', 2.5),
);

export const cards: IslandStyle['cards'] = {
  knight: card('#e0554a', helmet),
  victory: card('#4f9be8', at(0, 0, cup, { scale: 0.44 })),
  monopoly: card(
    '#9060d0',
    at(0, -5, crown, { scale: 0.4 }),
    place(circle(0, 0, 5, rounded(GOLD)), [-10, 18], [10, 18], [0, 18]),
  ),
  roads: card('#55b04e', lane),
  plenty: card('#f59a3a', basket),
  back: card('#2f5fa8', line(hexagon(17), GOLD, 2), star(4, 13, 4.5, CREAM)),
};

const medal = (colour: string, picture: Drawing): Drawing =>
  outlined(
    2,
    mirrored(shape('M2 14 16 8 25 26 16 25 11 30Z', colour)),
    at(0, -4, [circle(0, 0, 25, rounded(GOLD)), shape(ring(0, 0, 19.5), colour), picture]),
  );

export const awards: IslandStyle['awards'] = {
  road: medal('#3d9a4c', at(0, 0, lane, { scale: 0.75 })),
  army: medal('#d8403c', outlined(1.6, mirrored(at(-9, 9, sword, { turn: 45 })))),
};
