import { halo, lighter, rounded, upright } from '../draw/paint.ts';
import { place } from '../draw/scatter.ts';
import {
  at,
  box,
  circle,
  clipped,
  inked,
  line,
  mirrored,
  oval,
  ring,
  shape,
  star,
  uninked,
} from '../draw/shapes.ts';
import type { Drawing } from '../draw/svg.ts';
import { arc, polar, times, wave, wrap } from '../maths.ts';
import type { Team } from '../teams.ts';
import { sparkle } from './flourishes.ts';
import { CREAM, GOLD, INK, LEAF, LEATHER, outlined, rod } from './palette.ts';

export const coin = outlined(
  3,
  circle(0, 0, 20.5, rounded(GOLD)),
  inked('#c9821a', 2, circle(0, 0, 14, '#ffd95e'), star(5, 9, 4.5, '#fff3b8')),
);

export const heart = outlined(
  3,
  shape('M0 20C-30 0-22-20-10-19Q-3-19 0-11 3-19 10-19C22-20 30 0 0 20Z', rounded('#f2404f')),
  line('M-15-7Q-15-13-10-13', '#fff', 3),
);

export const badge = (team: Team, portrait: Drawing): Drawing => [
  circle(0, 0, 29, lighter(team.colour, 0.6)),
  clipped(ring(0, 0, 29), portrait),
  line(ring(0, 0, 29), INK, 4.5),
  line(ring(0, 0, 29), GOLD, 2),
];

const laurel = outlined(
  1.8,
  mirrored(
    times(6, (i) =>
      at(...polar(56, 0.17 - i * 0.052), oval(0, 0, 11, 5.5, rounded(LEAF)), { turn: -50 - i * 17 }),
    ),
  ),
);

/** Sets a prize in a wreath, in front of turning rays. */
export const celebrated =
  (prize: Drawing) =>
  (t: number): Drawing => [
    circle(0, 0, 78, halo('#ffe680', 0.95)),
    at(0, 0, star(12, 76, 40, '#fff3b088'), { turn: 30 * t }),
    laurel,
    at(0, 3 * wave(t), prize, { turn: 3 * wave(t + 0.25) }),
    times(4, (i) =>
      at(...polar(56, 0.58 + i * 0.115), sparkle, { scale: 0.2 + 1.3 * arc(wrap(t + i * 0.4)) }),
    ),
  ];

export const cup = outlined(
  2.6,
  mirrored(rod('M26-32C52-38 48-2 18 2', GOLD, 5)),
  shape('M-6 10H6Q5 26 17 32H-17Q-5 26-6 10Z', upright(GOLD)),
  shape('M-30-40H30C31-6 20 14 0 15-20 14-31-6-30-40Z', upright(GOLD)),
  box(-34, -46, 68, 9, upright(GOLD), 4),
  box(-25, 32, 50, 16, upright(LEATHER), 3),
  uninked(box(-12, 37, 24, 6, GOLD, 2)),
  inked('#c9821a', 2, at(0, -15, star(5, 14, 6.5, CREAM))),
);

export const crown = outlined(
  2.6,
  shape('M-30 10Q-32-26 0-26T30 10Z', rounded('#d8403c')),
  shape('M-33 24-43-22-20-2 0-38 20-2 43-22 33 24Z', upright(GOLD)),
  place(circle(0, 0, 5.5, rounded(CREAM)), [-43, -24], [0, -40], [43, -24]),
  box(-37, 20, 74, 14, upright(CREAM), 7),
  shape('M0-8 8 3 0 14-8 3Z', rounded('#3584f0')),
  place(circle(0, 0, 4, '#1fa55e'), [-22, 10], [22, 10]),
);
