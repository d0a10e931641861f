import { downwards, halo, rounded } from '../draw/paint.ts';
import { at, circle, faded, group, ring, shape, star, uninked } from '../draw/shapes.ts';
import type { Drawing } from '../draw/svg.ts';
import { arc, easeOut, polar, progress, times, wave, wrap } from '../maths.ts';
import { CREAM, GOLD, outlined } from './palette.ts';

const BILLOW = ring(0, -2, 8) + ring(-7, 2, 6) + ring(7, 2, 6) + ring(0, 4, 6);

export const puff = shape(BILLOW, rounded(CREAM));
export const sparkle = shape('M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8Z', '#fffbe0');
export const goldStar = outlined(1.2, star(5, 6, 3, GOLD));
export const bang = outlined(1.2, star(9, 20, 10, '#ffd84a'), uninked(star(9, 12, 6, '#fff')));

const flame = group(
  circle(0, -10, 26, halo('#ffb030')),
  outlined(
    1.4,
    shape(
      'M0 2C-14 2-13-11-8-18L-5-13Q-5-24 3-31 2-22 8-16L10-20C15-9 13 2 0 2Z',
      downwards('#f0452a', '#ff9a22'),
    ),
  ),
  shape('M0 1C-8 0-6-8 1-16 2-10 9-1 0 1Z', '#ffe86a'),
);

export const fire = (x: number, y: number, size: number, t: number): Drawing =>
  at(x, y, flame, {
    scale: [size * (wrap(t * 3) < 0.5 ? 1 : -1), size * (1 + 0.16 * wave(t))],
    turn: 5 * wave(t + 0.3),
  });

const soot = group(circle(-4, 3, 7, '#6f6678'), circle(3, -2, 9, rounded('#8d8596')));

export const smoke = (x: number, y: number, t: number): Drawing =>
  times(3, (i) => {
    const age = (t + i) / 3;
    return faded(
      0.85 * arc(age),
      at(x + 24 * age ** 2 + 4 * wave(age), y - 54 * age, soot, { scale: 0.5 + 1.1 * age, turn: 120 * age }),
    );
  });

/** A soldier bursts out of a cloud. */
export const arrival = (t: number): Drawing =>
  t < 1 &&
  times(5, (i) => {
    const [x, y] = polar(10 + 24 * easeOut(t), i / 8 + 0.5);
    return at(x, y * 1.3 - 9, t > 0.5 && i % 2 ? sparkle : puff, { scale: 1.15 - t });
  });

/** A blow, dust where the soldier lands, and stars around its head. */
export const defeat = (t: number): Drawing => [
  t < 0.2 && at(14, -40, bang, { scale: 1 - 3 * t }),
  t > 0.5 &&
    t < 1 &&
    [-1, 1].map((side) => at(side * (12 + 24 * t), -7, puff, { scale: 0.7 * arc(progress(t, 0.45, 1.05)) })),
  t > 0.5 &&
    times(3, (i) => {
      const [x, y] = polar(14, i / 3 + t * 0.6);
      return at(x - 16, y * 0.3 - 44, goldStar, { scale: 0.8 });
    }),
];
