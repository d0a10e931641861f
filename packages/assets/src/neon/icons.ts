import { darker, downwards, lighter, sheer } from '../draw/paint.ts';
import { at, clipped, line, mirrored, polygon, ring, shape, star, through, uninked } from '../draw/shapes.ts';
import type { Drawing } from '../draw/svg.ts';
import { arc, polar, times, wave, wrap } from '../maths.ts';
import type { Team } from '../teams.ts';
import { glint } from './flourishes.ts';
import { ALLOY, AMBER, CYAN, glow, outlined, PINK, plated, tube, VIOLET, VOID } from './palette.ts';

const hexagon = (radius: number) => times(6, (i) => polar(radius, i / 6 + 0.25));

export const coin = outlined(
  2.5,
  polygon(hexagon(22), plated(AMBER)),
  line(`${through(hexagon(16))}Z`, '#fff3a8', 1.6),
  uninked(shape('M4-13-8 2H-1L-4 13 8-3H1Z', '#4a2470')),
);

const HEART = 'M0 20-20-1V-11L-13-18H-7L0-10 7-18H13L20-11V-1Z';
export const heart = [
  outlined(3, shape(HEART, plated('#ff3d84'))),
  line('M-16-1H-8L-4-7 2 8 6-1H16', '#fff', 2.6),
];

const FRAME = 'M-18-29H29V18L18 29H-29V-18Z';
export const badge = ({ colour }: Team, portrait: Drawing): Drawing => [
  shape(FRAME, downwards('#1c1056', darker(colour, 0.45))),
  clipped(FRAME, portrait),
  tube(FRAME, colour, 1.4),
];

const orbit = tube(
  times(6, (i) => `M${polar(68, i / 6)}A68 68 0 0 1 ${polar(68, i / 6 + 0.11)}`).join(''),
  CYAN,
  2,
);

/** Sets a prize in a turning ring of light. */
export const celebrated =
  (prize: Drawing) =>
  (t: number): Drawing => [
    glow(0, 0, 78, PINK, 0.85),
    at(0, 0, orbit, { turn: 60 * t }),
    at(0, 0, [polygon(hexagon(54), sheer(VOID, 0.75)), tube(`${through(hexagon(54))}Z`, VIOLET, 1.6)]),
    line(ring(0, 0, 40 + 34 * t), sheer(PINK, arc(t)), 2),
    at(0, 3 * wave(t), prize),
    times(3, (i) =>
      at(...polar(48, 0.6 + i * 0.29), glint(CYAN), { scale: 0.2 + 1.5 * arc(wrap(t + i / 3)) }),
    ),
  ];

export const wingedStar = outlined(
  2,
  mirrored(shape('M14-12 62-34 54-16 24-4 54-8 46 6 22 8 40 12 32 23 10 18Z', plated(ALLOY))),
  shape('M-20 26 0 36 20 26V36L0 47-20 36Z', plated(PINK)),
  at(0, -2, [star(5, 38, 18, plated(AMBER)), star(5, 19, 9, lighter(AMBER, 0.75))]),
);

export const floatingCity = outlined(
  2,
  shape('M-38 18H38L20 32 0 48-20 32Z', plated(VIOLET)),
  mirrored(shape('M12 16V-22L28-10V16Z', plated(CYAN)), line('M19-6h2M19 1h2M19 8h2', VOID, 2.6)),
  shape('M-13 16V-26L0-46 13-26V16Z', plated(AMBER)),
  at(0, -12, star(4, 10, 3.5, '#fff')),
  shape('M-44 14H44L38 22H-38Z', plated(ALLOY)),
);
