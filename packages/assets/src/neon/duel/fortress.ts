import { darker, downwards, halo, lighter } from '../../draw/paint.ts';
import { place } from '../../draw/scatter.ts';
import { at, circle, faded, group, line, oval, shape } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import type { DuelStyle } from '../../duel/art.ts';
import { arc, easeOut, type Point, polar, times, wave, wrap } from '../../maths.ts';
import { emblem, type Team } from '../../teams.ts';
import { blast, fire, glint, lightning, smoke } from '../flourishes.ts';
import { AMBER, CYAN, faceted, glow, HULL, lamp, outlined, PINK, tube, VOID } from '../palette.ts';
import { ground, hologram, plinth, scrap, turret, WALL, walls } from './plating.ts';

const whole = (team: Team, t: number): Drawing => [
  ground(team.colour),
  hologram(team, t),
  walls(team),
  at(-72, -175, lamp(0, 0, 2.4, PINK), { scale: 1 + 0.4 * wave(t) }),
];

const breaches = group(
  place(circle(0, 0, 26, halo(VOID, 0.95)), [-72, -62], [-4, -112], [72, -88], [14, -30]),
  outlined(
    1.5,
    shape(
      'M-84-66-74-78-62-70-58-54-70-44-80-52ZM-18-116-8-128 8-120 10-104-4-98Z',
      downwards(VOID, '#a8283c'),
    ),
  ),
  tube(
    'M-70-44-66-32-72-22M-4-98-10-88-2-80M8-120 16-132M22-70 16-52 24-42 18-24M88-76 94-60',
    '#ff7a2e',
    1.2,
  ),
  outlined(1.6, place(scrap, [-52, 7, 0.9], [-14, 8, 0.7], [22, 8])),
);

const wreck = (team: Team) =>
  outlined(
    2,
    line('M-24-90-28-128M-12-90-8-118-16-126M-84-60-90-92M-68-56-66-78', '#8f8ac8', 2.4),
    shape('M-36-8-32-112-20-98-12-106-2-82 10-88 20-62 24-8Z', faceted(HULL)),
    shape('M-62-8V-48L-42-40-30-54-12-32 6-40 18-24 40-36V-8Z', faceted(darker(HULL))),
    shape('M-98-8-92-74-80-62-72-70-62-50-52-54-48-8Z', faceted(WALL)),
    shape('M28-8 31-62 42-76 52-56 44-48V-8ZM84-8V-34L92-48 99-8Z', faceted(WALL)),
    line('M-72-46-80-38V-20M44-10V-44', darker(team.colour, 0.35), 2.4),
    tube('M-20-98-18-76-8-64M-80-62-84-48', '#ff7a2e', 1.2),
    plinth,
    at(66, -2, turret(team), { turn: -32, scale: 0.9 }),
    at(
      -8,
      -16,
      [
        shape('M-22-12-14-20H16L22-12V10L0 20-22 10Z', HULL),
        emblem(team, 0, -1, 11, darker(team.colour, 0.25)),
      ],
      { turn: -18 },
    ),
    place(scrap, [-84, 6, 1.2], [-56, 5, 1.5, 20], [-36, 8], [28, 6, 1.3, -14], [88, 7]),
  );

function impact({ colour }: Team, t: number): Drawing {
  const spark = tube('M0 0H10', AMBER, 1.6);
  return [
    faded(
      1 - t,
      oval(0, -110, 106, 122, halo(colour, 0.6)),
      tube('M30-214Q104-170 102-10', colour, 2.4),
      line(
        'M58-190l12 22-8 20 16 20-6 24 16 20-4 26 12 20M70-168l8 2M78-128l16-2M88-84l12-2',
        lighter(colour),
        1.5,
      ),
    ),
    t < 0.7 && at(58, -50, blast, { scale: 1.6 - t, turn: 140 * t }),
    times(7, (i) => {
      const [x, y] = polar(14 + 32 * easeOut(t), i / 7);
      return at(54 + x, y - 50, spark, { turn: (360 * i) / 7, scale: 1.3 - t });
    }),
  ];
}

const FIREWORKS: readonly (readonly [...Point, colour: string])[] = [
  [-72, -218, PINK],
  [68, -212, CYAN],
  [66, -156, AMBER],
];

const firework = (colour: string) =>
  tube(times(10, (i) => `M${polar(15, i / 10)} ${polar(26, i / 10)}`).join(''), colour, 1.6);

export const fortress: DuelStyle['castle'] = {
  whole,
  damaged: (team, t) => [
    ground(team.colour),
    faded(0.55 + 0.2 * wave(t), hologram(team, t)),
    walls(team),
    breaches,
    smoke(-74, -96, t),
    smoke(70, -124, t),
    fire(-70, -50, 1, t),
    fire(-3, -102, 0.9, t + 0.3),
    fire(78, -98, 1, t + 0.6),
    lightning([-38, -184], [-70, -160], CYAN, t),
  ],
  impact,
  ruined: (team, t) => [
    ground('#ff7a2e'),
    smoke(-70, -72, t),
    smoke(8, -92, t),
    wreck(team),
    fire(30, -8, 0.8, t),
    t < 0.5 && lightning([-28, -128], [-66, -78], team.colour, t),
  ],
  victory: (team, t) => [
    glow(0, -150, 108, team.colour, 0.6),
    FIREWORKS.map(([x, y, colour], i) => {
      const age = wrap(t + i / 3);
      return faded(1.5 - 1.4 * age, at(x, y, firework(colour), { scale: 0.4 + 0.85 * easeOut(age) }));
    }),
    whole(team, t),
    times(3, (i) =>
      at(-72 + 66 * i, -110 - 42 * (i % 2), glint(team.colour), { scale: 1.8 * arc(wrap(t + i / 3)) }),
    ),
  ],
};
