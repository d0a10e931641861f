import { darker, downwards, halo, lighter, rounded, upright } from '../../draw/paint.ts';
import { place } from '../../draw/scatter.ts';
import { at, box, circle, faded, group, line, oval, polygon, shape, uninked } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import type { DuelStyle } from '../../duel/art.ts';
import { arc, cycle, easeOut, type Point, times, wave, wrap } from '../../maths.ts';
import { type ByTeam, emblem, type Team } from '../../teams.ts';
import { bang, fire, goldStar, puff, smoke, sparkle } from '../flourishes.ts';
import { CREAM, GOLD, INK, LEAF, outlined, rod, STONE, WOOD } from '../palette.ts';

const MORTAR = darker(STONE, 0.22);
const HOLLOW = '#3d2a48';

/** Each is 60 wide and 50 high. */
const ROOFS: ByTeam<string> = {
  blue: 'M-30 0Q-32-28-6-40L0-50 6-40Q32-28 30 0 0 7-30 0Z',
  red: 'M-32 0Q-10-22 0-50 10-22 32 0 0 8-32 0Z',
  green: 'M-32 0-24-12-17-42H-3L0-50 3-42H17L24-12 32 0Q0 6-32 0Z',
  gold: 'M-25 1C-44-24-6-30 0-50 6-30 44-24 25 1Q0 7-25 1Z',
};

const roof = (team: Team) =>
  group(
    shape(ROOFS[team.name], upright(team.colour)),
    line(
      'M-18-9q4.5 5 9 1 4.5 5 9 1 4.5 4 9-1 4.5 4 9-1M-12-20q4 5 8 1 4 4 8 0 4 4 8-1',
      darker(team.colour, 0.4),
      1.3,
    ),
    circle(0, -50, 3, GOLD),
  );

const stones = uninked(shape('M0 0h11v6H0zM7 8h12v6H7zM-5 8h10v6H-5z', '#6b4a6a2e'));
const window = group(
  shape('M-5 8V-3a5 5 0 0 1 10 0V8Z', downwards('#ffe98a', '#ff9f3c')),
  line('M0-8V8M-5 1H5M-7 9H7', INK, 1.4),
);
const bush = shape('M-14 2Q-19-9-8-10-5-19 4-14 14-16 13-7 20-3 15 2Z', rounded(LEAF));
const rock = shape('M-9 3-7-5 2-8 9-3 8 4Z', rounded(STONE));
const ground = oval(0, 1, 106, 11, '#24401c48');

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

const walls = (team: Team) =>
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

function flag(x: number, y: number, colour: string, t: number, mark?: Team): Drawing {
  const ripple = (along: number) => 4 * along * wave(along - t);
  const cloth = `M0 0Q11 ${ripple(0.3) * 2} 22 ${ripple(0.5)}T44 ${2 + ripple(1)}L37 ${12 + ripple(0.85)} 44 ${22 + ripple(1)}Q33 ${24 + ripple(0.8)} 22 ${24 + ripple(0.5)}T0 24Z`;
  return at(x, y, [
    outlined(1.8, shape(cloth, colour)),
    mark !== undefined && emblem(mark, 17, 12 + ripple(0.4), 6.5, CREAM),
    pole,
  ]);
}
const pole = group(rod('M0 0V32', WOOD, 1.5), outlined(1.5, circle(0, -2, 2.6, GOLD)));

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
    shape('M-38-20-36-104-24-92-16-110-6-84 6-88 12-66 25-72 26-20Z', upright(darker(STONE, 0.3))),
    shape('M-60 2V-46L-40-40-30-52-14-30 4-36 14-22 40-34V2Z', darker(STONE, 0.2)),
    shape('M-98 2-95-74-84-66-76-82-66-58-56-62-49-44-47 2Z', upright(MORTAR)),
    shape('M28 2 30-58 42-70 52-54 60-58 56-42Q46-36 46 2ZM80 2V-30L88-42 97-26 98 2Z', upright(MORTAR)),
    place(stones, [-86, -42], [-30, -76], [-42, -24]),
    line('M-76-82-78-60-70-48M-16-110-18-84-10-70M42-70 39-48', INK, 1.6),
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
    at(-14, -96, flag(0, -32, CREAM, t), { turn: 10 }),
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
