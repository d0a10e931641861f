import { downwards, lighter, outwards, sheer } from '../draw/paint.ts';
import { at, box, circle, faded, group, line, ring, shape, star, through } from '../draw/shapes.ts';
import type { Drawing } from '../draw/svg.ts';
import { arc, easeOut, lerp, type Point, polar, seeded, times, wave } from '../maths.ts';
import type { Team } from '../teams.ts';
import { AMBER, glow, PINK, tube } from './palette.ts';

export const glint = (colour: string) => group(glow(0, 0, 10, colour), star(4, 9, 1.6, '#fff'));

export const blast = group(
  glow(0, 0, 30, PINK, 0.9),
  star(8, 22, 9, outwards('#ffffff', AMBER, PINK)),
  circle(0, 0, 6, '#fff'),
);

/** A different bolt for each `t`, between the same ends. */
export function lightning([x1, y1]: Point, [x2, y2]: Point, colour: string, t: number): Drawing {
  const random = seeded(`${x1} ${t}`);
  const bends = times(6, (i): Point => {
    const stray = 7 * arc(i / 5);
    return [
      Math.round(lerp(x1, x2, i / 5) + random(-stray, stray)),
      Math.round(lerp(y1, y2, i / 5) + random(-stray, stray)),
    ];
  });
  return [line(through(bends), sheer(colour, 0.5), 4), line(through(bends), '#fff', 1.3)];
}

const plasma = group(
  glow(0, -10, 28, '#ff6a3a'),
  shape('M-9 0-12-12-6-9-5-24 0-17 4-32 8-14 12-19 10 0Z', downwards(PINK, '#ff7a2e')),
  shape('M-5 0-4-11 0-8 3-17 6 0Z', '#fff0a0'),
);

export const fire = (x: number, y: number, size: number, t: number): Drawing =>
  at(x, y, plasma, { scale: [size * Math.sign(wave(3 * t + 0.25)), size * (1 + 0.2 * wave(t))] });

const fumes = circle(0, 0, 15, outwards('#9a86c8', [0.55, '#7a68a8b0'], '#7a68a800'));

export const smoke = (x: number, y: number, t: number): Drawing =>
  times(3, (i) => {
    const age = (t + i) / 3;
    return faded(0.8 * arc(age), at(x + 10 * age, y - 56 * age, fumes, { scale: 0.6 + age }));
  });

/** A soldier is beamed in. */
export function arrival({ colour }: Team, t: number): Drawing {
  const hoop = tube(ring(0, 0, 26, 4), colour, 1.4);
  const beam = box(-20, -86, 40, 86, downwards(sheer(colour, 0), sheer(lighter(colour, 0.6), 0.85)));
  return faded(
    1 - t ** 2,
    at(0, 0, beam, { scale: [1 - 0.8 * t, 1] }),
    at(0, -4 - 70 * t, hoop),
    at(0, -3 - 34 * t, hoop),
  );
}

/** It blows a fuse, sheds pixels and lies there crackling. */
export function defeat({ colour }: Team, t: number): Drawing {
  const pixel = box(-2.5, -2.5, 5, 5, lighter(colour, 0.3));
  return [
    t < 0.35 && at(6, -38, blast, { scale: 1.25 - 2 * t, turn: 120 * t }),
    t > 0 &&
      t < 0.9 &&
      times(5, (i) => {
        const [x, y] = polar(16 + 24 * easeOut(t), 0.52 + i * 0.115);
        return at(x, y - 38 + 20 * t * t, pixel, { scale: 1.2 - t });
      }),
    t > 0.4 && lightning([-22, -24], [18, -28], colour, t),
  ];
}
