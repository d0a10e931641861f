import { darker, downwards, lighter } from '../../draw/paint.ts';
import { place } from '../../draw/scatter.ts';
import { at, circle, group, line, mirrored, shape, star } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import { hexagon, type IslandStyle } from '../../island/art.ts';
import { ALLOY, AMBER, CYAN, outlined, PINK, plated, tube, VIOLET, VOID } from '../palette.ts';
import { CLAY, TIMBER } from './resources.ts';

const CHIP = 'M-15-28H23V20L15 28H-23V-20Z';

const card = (colour: string, ...picture: Drawing[]): Drawing => [
  shape(CHIP, downwards('#1c1056', darker(colour, 0.6))),
  tube(CHIP, colour, 1.6),
  outlined(1.6, picture),
];

const visor = group(
  shape('M-3-14 0-23 3-14Z', PINK),
  shape('M-15 8V-4C-15-20 15-20 15-4V8L6 20H-6Z', plated(ALLOY)),
  shape('M-12-4 0 0 12-4V3L3 7V15H-3V7L-12 3Z', VOID),
  line('M-9 0 0 3 9 0', CYAN, 2),
);

const highway = group(
  shape('M-17 19-4-18H4L17 19Z', '#2a2468'),
  tube('M-17 19-4-18M17 19 4-18', TIMBER, 1.8),
  line('M0 18V10M0 4V-2M0-7V-11', '#fff', 2.4),
);

const magnet = group(
  shape('M-16-4V5A16 16 0 0 0 16 5V-4H6V5A6 6 0 0 1-6 5V-4Z', plated('#ff3d5e')),
  mirrored(shape('M6-11H16V-3H6Z', ALLOY), line('M9-15 13-18 9-22', AMBER, 2)),
);

const crate = (colour: string) =>
  group(
    shape('M0-11 10-6V6L0 11-10 6V-6Z', colour),
    shape('M0-11 10-6 0-1-10-6Z', lighter(colour, 0.6)),
    shape('M0-1V11'),
  );

export const cards: IslandStyle['cards'] = {
  knight: card(PINK, visor),
  victory: card(AMBER, at(0, 1, [star(5, 20, 9.5, plated(AMBER)), circle(0, 0, 3.5, '#fff')])),
  monopoly: card(VIOLET, magnet),
  roads: card(TIMBER, highway),
  plenty: card(
    CLAY,
    place(crate(AMBER), [-7, -9]),
    place(crate(CYAN), [7, 9]),
    line('M12-19v8M8-15h8M-12 11v8M-16 15h8', '#fff', 2),
  ),
  back: card(
    CYAN,
    tube(hexagon(15), CYAN, 1.6),
    shape(hexagon(7), PINK),
    line('M0-14V-23M0 14V23', CYAN, 1.6),
  ),
};

const SHIELD = 'M0-28 25-19V6L0 28-25 6V-19Z';
const insignia = (picture: Drawing): Drawing => [
  shape(SHIELD, downwards('#3a1c78', VOID)),
  tube(SHIELD, AMBER, 1.8),
  outlined(1.6, picture),
];

export const awards: IslandStyle['awards'] = {
  road: insignia(at(0, -4, highway, { scale: 0.8 })),
  army: insignia(place(shape('M-15 3 0-6 15 3V10L0 1-15 10Z', plated(PINK)), [0, -13], [0, -3], [0, 7, 0.8])),
};
