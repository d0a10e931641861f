import { darker, downwards, lighter, mix, sheer } from '../../draw/paint.ts';
import { box, circle, group, inked, line, mirrored, oval, shape } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import type { IslandStyle } from '../../island/art.ts';
import { type ByTeam, emblem, type Team } from '../../teams.ts';
import { ALLOY, CYAN, glow, HULL, lamp, outlined, PINK, plated, tube, VOID } from '../palette.ts';

const OUTPOSTS: ByTeam<string> = {
  blue: 'M-20 18V2A20 20 0 0 1 20 2V18Z',
  red: 'M-23 18 0-23 23 18Z',
  green: 'M-18 18V-18H-8V-13H8V-18H18V18Z',
  gold: 'M-10 18-21 0 0-23 21 0 10 18Z',
};

const SKYLINES: ByTeam<string> = {
  blue: 'M-27 25V2a7.5 7.5 0 0 1 15 0V-15a12 12 0 0 1 24 0V2a7.5 7.5 0 0 1 15 0V25Z',
  red: 'M-27 25V4L-20-14-12 2V-8L0-27 12-8V2L20-14 27 4V25Z',
  green: 'M-27 25V-10H-16V0H-11V-26H11V0H16V-10H27V25Z',
  gold: 'M-23 25V8L-27-2-20-12-13-2-9-6-14-14 0-27 14-14 9-6 13-2 20-12 27-2 23 8V25Z',
};

const building = (outline: string, { colour }: Team): Drawing => [
  inked(VOID, 7, shape(outline)),
  inked(
    lighter(colour, 0.75),
    2,
    shape(outline, downwards(lighter(colour, 0.15), colour, darker(colour, 0.25))),
  ),
];

export const pieces: IslandStyle['pieces'] = {
  settlement: (team) => [
    glow(0, 0, 31, team.colour),
    building(OUTPOSTS[team.name], team),
    emblem(team, 0, 4, 9, VOID),
  ],
  city: (team) => [
    building(SKYLINES[team.name], team),
    line('M-20 8h2M-20 14h2M-20 20h2M18 8h2M18 14h2M18 20h2M-3-13h6M-3-7h6', VOID, 2.6),
    emblem(team, 0, 11, 9.5, VOID),
  ],
  road: (team) => [
    box(-39, -9.5, 78, 19, sheer(team.colour, 0.3), 9),
    outlined(1.8, shape('M-37 0-31-7H31L37 0 31 7H-31Z', team.colour)),
    line('M-29 0H-11M11 0H29', lighter(team.colour, 0.85), 3),
    emblem(team, 0, 0.2, 5.4, VOID),
  ],
};

const ALARM = '#ff2e63';

/** A pirate drone that beams the harvest up. */
export const robber: Drawing = [
  shape('M-9 6-25 34H25L9 6Z', downwards(sheer(ALARM, 0.85), sheer(ALARM, 0.15))),
  oval(0, 34, 25, 4, sheer(ALARM, 0.55)),
  outlined(
    2,
    mirrored(
      shape('M14-2 26 6 24 20 18 25 19 10 10 6Z', plated('#8f8ac8')),
      shape('M12-26 24-36 22-16Z', ALARM),
    ),
    shape('M-21-12C-22-38 22-38 21-12L17-2 11 1V10H-11V1L-17-2Z', plated(ALLOY)),
    mirrored(shape('M3-12 17-19 15-7 5-6Z', VOID), lamp(10, -11, 2.4, ALARM)),
    line('M-5 3V9M0 3V9M5 3V9', VOID, 1.8),
  ),
];

/** A hover barge, whose sail of light is left blank for the rate and the resource. */
export const port: Drawing = [
  oval(0, 26, 30, 5, sheer(CYAN, 0.45)),
  outlined(
    2,
    line('M-12 10V18M12 10V18M8-22V-27', ALLOY, 2.4),
    shape('M-17-22H19L23-17V8L19 13H-23V-16Z', downwards('#ffffff', '#c4f2ff')),
    shape('M-29 14H-18L-14 17H16L30 12 20 27H-22Z', plated('#8f8ac8')),
  ),
  tube('M-19 22H17', PINK, 1.6),
  circle(8, -28, 2.2, PINK),
];

export const die: IslandStyle['die'] = {
  face: [
    box(-27, -27, 54, 54, downwards(HULL, mix(HULL, VOID, 0.7)), 9),
    tube('M-18-27H18q9 0 9 9V18q0 9-9 9H-18q-9 0-9-9V-18q0-9 9-9Z', PINK, 2),
  ],
  pip: group(glow(0, 0, 10, CYAN, 0.9), circle(0, 0, 4.8, '#eaffff')),
};
