import { darker, halo, upright } from '../../draw/paint.ts';
import { place } from '../../draw/scatter.ts';
import { at, circle, faded, group, line, polygon, shape, uninked } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import type { DuelStyle } from '../../duel/art.ts';
import { arc, cycle, easeOut, type Point, times, wrap } from '../../maths.ts';
import { emblem, type Team } from '../../teams.ts';
import { bang, fire, goldStar, puff, smoke, sparkle } from '../flourishes.ts';
import { CREAM, GOLD, INK, outlined, rod, STONE, WOOD } from '../palette.ts';
import { flag, ground, HOLLOW, MORTAR, rock, roof, stones, walls } from './masonry.ts';

const whole = (team: Team, t: number): Drawing => [ground, flag(-6, -254, team.colour, t, team), walls(team)];

const scars = group(
  place(circle(0, 0, 22, halo('#35203a', 0.65)), [-70, -100], [0, -130, 1.1], [58, -92], [-66, -44]),
  outlined(
    1.8,
    shape('M-78-52-70-60-59-55-56-43-64-34-76-38Z', HOLLOW),
    shape('M0-180 3-196 13-199 20-183 12-177Z', HOLLOW),
    shape('M-86-121-82-136-72-139-66-126-72-118Z', HOLLOW),
    line(
      'M-64-34-60-22-67-14M-70-60-73-72M-78-52-90-47M-30-148-22-134-28-122-20-108M90-94 80-82 86-72 78-64M18-66 12-50 21-40 15-24M12-50 2-47',
      INK,
      1.8,
    ),
    place(rock, [-58, 6], [-20, 6, 0.8], [4, 7, 1.1], [92, 5, 0.7]),
  ),
);

const ruins = (team: Team) =>
  outlined(
    2.2,
    shape('M-38-20-36-122H-24V-112H-12V-98H2V-104H12V-82H25L26-20Z', upright(MORTAR)),
    shape('M-16-62V-76a6 6 0 0 1 12 0V-62Z', HOLLOW),
    shape('M-60 2V-56H-44V-46H-28V-34H-6V-26H18V-38H40V2Z', darker(STONE, 0.1)),
    shape('M-98 2-95-88H-84V-78H-72V-68H-60V-50H-49L-47 2Z', upright(STONE)),
    shape('M28 2 30-74H44V-66H58V-56Q46-52 46-38V2ZM80 2V-40H88V-30H97L98 2Z', upright(STONE)),
    shape('M-79-36V-48a5 5 0 0 1 10 0V-36Z', HOLLOW),
    place(stones, [-86, -26], [-28, -100], [-42, -26], [4, -62]),
    line('M-84-78-88-64-82-56M2-98 6-84 0-76M44-66 37-54 40-40', INK, 1.6),
    rod('M50 0 78-34M-52-2-30-44', darker(WOOD), 4),
    at(-8, -7, roof(team), { turn: 20, scale: 0.75 }),
    place(
      rock,
      [-88, 3, 1.3],
      [-66, 4, 1.6],
      [-44, 6],
      [30, 4, 1.4],
      [56, 3, 1.5],
      [72, 6],
      [90, 5, 1.2],
      [62, -9],
    ),
    uninked(emblem(team, -3, -21, 7, CREAM)),
  );

function impact(t: number): Drawing {
  const flights: Point[] = [
    [-64, -60],
    [22, -84],
    [-24, -110],
    [26, -26],
  ];
  return [
    faded(1 - t, circle(50, -56, 58, halo('#fff2b0', 1))),
    times(
      3,
      (i) =>
        t > 0.1 &&
        at(56 + (i - 1) * 28 * t, -16 - (i % 2) * 26 * t, puff, { scale: 0.3 + 1.5 * arc(t * 0.95) }),
    ),
    t < 0.5 && at(62, -48, bang, { scale: 1.7 + t, turn: 90 * t }),
    outlined(
      2,
      flights.map(([x, y]) =>
        at(64 + x * easeOut(t), -50 + y * t * 1.6 + 90 * t * t, rock, {
          turn: 300 * t,
          scale: 0.9 - 0.5 * t,
        }),
      ),
    ),
  ];
}

const bunting = (team: Team) =>
  outlined(
    1.4,
    line('M-72-168Q-50-150-38-170M28-170Q44-134 86-146', INK, 1.4),
    (
      [
        [-62, -161],
        [-48, -160],
        [35, -158],
        [46, -149],
        [59, -144],
        [73, -143],
      ] as const
    ).map(([x, y], i) =>
      polygon(
        [
          [x - 5, y - 1],
          [x + 5, y],
          [x, y + 12],
        ],
        cycle([team.colour, CREAM, GOLD], i),
      ),
    ),
  );

const GLINTS: Point[] = [
  [-80, -210],
  [70, -222],
  [-44, -238],
  [46, -190],
  [-94, -176],
  [92, -190],
];

export const castle: DuelStyle['castle'] = {
  whole,
  damaged: (team, t) => [
    whole(team, t),
    scars,
    smoke(-78, -150, t),
    smoke(56, -134, t),
    fire(-76, -122, 1.1, t),
    fire(10, -180, 1, t + 0.3),
    fire(56, -108, 1.2, t + 0.6),
  ],
  impact: (_, t) => impact(t),
  ruined: (team, t) => [
    ground,
    smoke(-72, -70, t),
    smoke(34, -66, t),
    at(-30, -120, flag(0, -32, CREAM, t), { turn: -8 }),
    ruins(team),
    fire(40, 0, 0.6, t),
  ],
  victory: (team, t) => [
    circle(0, -152, 108, halo('#fff0a0', 0.9)),
    rod('M86-146V-112', WOOD, 1.5),
    whole(team, t),
    bunting(team),
    GLINTS.map(([x, y], i) =>
      at(x, y, i % 2 ? sparkle : goldStar, { scale: 0.4 + 1.2 * arc(wrap(t + i / 3)) }),
    ),
  ],
};
