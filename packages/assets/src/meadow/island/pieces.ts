import { darker, downwards, lighter, rounded, upright } from '../../draw/paint.ts';
import { place } from '../../draw/scatter.ts';
import { at, box, circle, group, inked, line, oval, shape, uninked } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import type { IslandStyle } from '../../island/art.ts';
import { type ByTeam, emblem, type Team } from '../../teams.ts';
import { CREAM, GOLD, INK, outlined, rod, SKIN, WOOD } from '../palette.ts';

/** Each sits on y = 0 and is about 44 wide. */
const ROOFS: ByTeam<string> = {
  blue: 'M-22 0A22 21 0 0 1 22 0Z',
  red: 'M-24 0 0-24 24 0Z',
  green: 'M-21 0V-19H-11V-13H-5V-19H5V-13H11V-19H21V0Z',
  gold: 'M-14 0-23-10 0-26 23-10 14 0Z',
};

const roof = ({ name, colour }: Team) => shape(ROOFS[name], upright(lighter(colour, 0.15)));

/** A pale edge lifts a piece off any terrain. */
const cutOut = (...parts: Drawing[]): Drawing => [inked('#fff', 6.5, parts), outlined(2.4, parts)];

export const pieces: IslandStyle['pieces'] = {
  settlement: (team) => [
    cutOut(box(-17, -2, 34, 25, darker(team.colour, 0.12), 2), at(0, -1, roof(team))),
    emblem(team, 0, 11, 8, CREAM),
  ],
  city: (team) => [
    cutOut(
      box(-13, -10, 26, 30, darker(team.colour, 0.3)),
      at(0, -10, roof(team), { scale: 0.72 }),
      box(-27, 0, 54, 28, darker(team.colour, 0.12), 2),
      place(roof(team), [-19, 2, 0.42], [19, 2, 0.42]),
    ),
    outlined(1.6, place(shape('M-3 6V-2a3 3 0 0 1 6 0V6Z', '#ffe98a'), [-19, 15], [19, 15], [0, -4, 0.6])),
    emblem(team, 0, 14, 9, CREAM),
  ],
  road: (team) => [
    outlined(
      2.4,
      box(-37, -7.5, 74, 15, downwards([0.3, lighter(team.colour, 0.25)], [0.34, team.colour]), 6),
    ),
    line('M-26-4V4M-15-4V4M15-4V4M26-4V4', darker(team.colour, 0.3), 1.6),
    emblem(team, 0, 0.3, 5.4, CREAM),
  ],
};

const CLOAK = '#54466e';

export const robber: Drawing = [
  oval(0, 33, 24, 5, '#10082850'),
  outlined(
    2.2,
    shape('M8-8C10-22 30-18 29 2 29 16 8 18 6 6Z', rounded('#d9b070')),
    circle(21, 2, 4, GOLD),
    place(oval(0, 0, 8, 4, INK), [-13, 31], [7, 31]),
    shape('M-16-6Q-26 10-25 28L-17 25-11 30-3 26 5 30 11 25 18 28Q18 8 10-6Z', rounded(CLOAK)),
    shape('M-22-10Q-24-30-6-34L10-37 7-31Q18-24 16-10 12 4-3 4T-22-10Z', rounded(CLOAK)),
    oval(-4, -12, 13.5, 12, SKIN),
    shape('M-18-18Q-4-22 10-18V-10H-18Z', INK),
    shape('M-18-8Q-4-11 10-8 6 4-4 9-14 4-18-8Z', '#d8403c'),
    uninked(shape('M-14-17-6-14.5Q-11-9-14-17ZM6-17-2-14.5Q3-9 6-17Z', '#fff')),
    circle(11, 6, 4.2, SKIN),
  ),
];

/** The sail is left blank for the rate and the resource. */
export const port: Drawing = [
  oval(0, 25, 30, 5, '#ffffff80'),
  outlined(
    2,
    rod('M0-28V18', WOOD, 2),
    shape('M1-30 13-27 1-24Z', '#ea4238'),
    shape('M-21-21H21Q26-4 22 13H-22Q-26-4-21-21Z', CREAM),
    rod('M-23-21H23', WOOD, 2),
    shape('M-29 12Q0 21 29 12 26 27 14 28H-14Q-26 27-29 12Z', rounded(WOOD)),
  ),
];

export const die: IslandStyle['die'] = {
  face: outlined(
    2.6,
    box(-28, -28, 56, 57, '#d9c49c', 12),
    uninked(box(-26.7, -26.7, 53.4, 51, downwards('#ffffff', CREAM), 11)),
  ),
  pip: group(circle(0, -1, 5.4, INK), circle(1.6, -2.6, 1.3, '#ffffff70')),
};
