import { darker, downwards, lighter, rounded, upright } from '../../draw/paint.ts';
import { place } from '../../draw/scatter.ts';
import { at, box, circle, group, line, oval, shape, uninked } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import { times, wave } from '../../maths.ts';
import { type ByTeam, emblem, type Team } from '../../teams.ts';
import { CREAM, GOLD, INK, LEAF, outlined, rod, STONE, WOOD } from '../palette.ts';

export const MORTAR = darker(STONE, 0.22);
export const HOLLOW = '#3d2a48';

/** Each is 60 wide and 50 high. */
const ROOFS: ByTeam<string> = {
  blue: 'M-30 0Q-32-28-6-40L0-50 6-40Q32-28 30 0 0 7-30 0Z',
  red: 'M-32 0Q-10-22 0-50 10-22 32 0 0 8-32 0Z',
  green: 'M-32 0-24-12-17-42H-3L0-50 3-42H17L24-12 32 0Q0 6-32 0Z',
  gold: 'M-25 1C-44-24-6-30 0-50 6-30 44-24 25 1Q0 7-25 1Z',
};

export const roof = (team: Team) =>
  group(
    shape(ROOFS[team.name], upright(team.colour)),
    line(
      'M-18-9q4.5 5 9 1 4.5 5 9 1 4.5 4 9-1 4.5 4 9-1M-12-20q4 5 8 1 4 4 8 0 4 4 8-1',
      darker(team.colour, 0.4),
      1.3,
    ),
    circle(0, -50, 3, GOLD),
  );

export const stones = uninked(shape('M0 0h11v6H0zM7 8h12v6H7zM-5 8h10v6H-5z', '#6b4a6a2e'));
const window = group(
  shape('M-5 8V-3a5 5 0 0 1 10 0V8Z', downwards('#ffe98a', '#ff9f3c')),
  line('M0-8V8M-5 1H5M-7 9H7', INK, 1.4),
);
const bush = shape('M-14 2Q-19-9-8-10-5-19 4-14 14-16 13-7 20-3 15 2Z', rounded(LEAF));
export const rock = shape('M-9 3-7-5 2-8 9-3 8 4Z', rounded(STONE));
export const ground = oval(0, 1, 106, 11, '#24401c48');

function battlements(x: number, y: number, merlons: number): Drawing {
  const top = times(merlons, (i) => `v-9h10v9${i < merlons - 1 ? 'h6' : ''}`).join('');
  const width = merlons * 16 - 6;
  return [
    uninked(box(x + 5, y + 12, width - 10, 8, '#3a205030')),
    shape(`M${x} ${y}${top}v8l-5 6H${x + 5}l-5-6Z`, upright(lighter(STONE, 0.2))),
  ];
}

const gate = group(
  shape('M39 2V-38a24 26 0 0 1 48 0V2Z', MORTAR),
  line('M39-22h7M39-40l7 1M48-58l5 6M63-64v7M78-58l-5 6M87-40l-7 1M87-22h-7', INK, 1.3),
  shape('M46 2V-38a17 19 0 0 1 34 0V2Z', downwards(HOLLOW, HOLLOW, '#c9713a')),
  line('M52-51v19M59-56v24M67-56v24M74-51v19M47-46H79M46-38H80', '#a4a8bd', 1.8),
  shape('M46 1H80L98 9H58Z', WOOD),
);

export const walls = (team: Team) =>
  outlined(
    2.2,
    shape('M-38-60-35-166H23L26-60Z', upright(STONE)),
    shape('M-35-150-41-158V-174H29V-158L23-150Z', upright(lighter(STONE, 0.2))),
    line('M-29-158v-5M-17-158v-5M-6-158v-5M6-158v-5M17-158v-5', INK, 3),
    at(-6, -174, roof(team), { scale: [1.3, 1] }),
    box(-60, -76, 100, 78, darker(STONE, 0.1)),
    battlements(-56, -80, 6),
    shape('M-98 2-93-118H-51L-47 2Q-72 7-98 2Z', upright(STONE)),
    uninked(box(-92, -118, 40, 11, '#3a205030')),
    at(-72, -118, roof(team), { scale: [0.95, 1] }),
    shape('M28 2 32-100H94L98 2Z', upright(STONE)),
    battlements(26, -108, 5),
    place(
      stones,
      [-86, -58],
      [-72, -30],
      [-27, -112],
      [1, -144],
      [-40, -24],
      [8, -44],
      [40, -84],
      [72, -80, 0.8],
    ),
    place(window, [-72, -88], [-6, -124, 1.3]),
    gate,
    shape('M-29-66H9V-24L-10-12-29-24Z', upright(team.colour)),
    line('M-25-28-10-18.5 5-28', GOLD, 2),
    rod('M-32-66H12', GOLD, 2),
    uninked(emblem(team, -10, -44, 11, CREAM)),
    line('M-90-4Q-82-22-90-34T-86-62', darker(LEAF), 1.6),
    uninked(
      place(
        oval(0, 0, 4.5, 2.8, LEAF),
        [-84, -20, 1, -30],
        [-92, -30, 1, 40],
        [-87, -41, 1, -40],
        [-92, -52, 1, 30],
        [-84, -62, 1, -50],
      ),
    ),
    place(bush, [-86, 4, 0.9], [-44, 4], [22, 5, 0.7]),
  );

export function flag(x: number, y: number, colour: string, t: number, mark?: Team): Drawing {
  const ripple = (along: number) => 4 * along * wave(along - t);
  const cloth = `M0 0Q11 ${ripple(0.3) * 2} 22 ${ripple(0.5)}T44 ${2 + ripple(1)}L37 ${12 + ripple(0.85)} 44 ${22 + ripple(1)}Q33 ${24 + ripple(0.8)} 22 ${24 + ripple(0.5)}T0 24Z`;
  return at(x, y, [
    outlined(1.8, shape(cloth, colour)),
    mark !== undefined && emblem(mark, 17, 12 + ripple(0.4), 6.5, CREAM),
    pole,
  ]);
}
const pole = group(rod('M0 0V32', WOOD, 1.5), outlined(1.5, circle(0, -2, 2.6, GOLD)));
