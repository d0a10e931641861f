import { darker, lighter, rounded } from '../draw/paint.ts';
import { circle, group, inked, line, oval, ring, shape } from '../draw/shapes.ts';
import { polar, times } from '../maths.ts';
import { GOLD, LEAF, LEATHER } from './palette.ts';

// Scenery is outlined in its own darker colour, so that the black-inked soldiers stand out from it.

const shadow = oval(-3, 0, 17, 4, '#1d4a2a38');

export const oak = (colour = LEAF) =>
  group(
    shadow,
    shape('M-5 1Q-2-8-3-20H4Q2-8 6 1Z', LEATHER),
    inked(
      darker(colour, 0.4),
      1.3,
      shape(
        'M-12-14C-25-14-26-30-16-33-17-47 0-52 7-44 19-46 23-35 19-30 27-21 19-12 10-15Q0-10-12-14Z',
        rounded(colour),
      ),
    ),
    line('M1-40q5-2 7 3M8-28q5-1 6 4M-11-31q3-4 7-2', lighter(colour, 0.4), 1.8),
  );

export const pine = (colour = '#2f8a55') =>
  group(
    shadow,
    shape('M-3 1V-10H3V1Z', LEATHER),
    inked(
      darker(colour, 0.45),
      1.2,
      shape('M0-52 10-35 6-35 15-21 10-21 19-7Q0-2-19-7L-10-21H-15L-6-35H-10Z', colour),
    ),
    shape('M0-50 8-36H4L13-22H8L16-8Q9-6 3-6Z', lighter(colour, 0.2)),
  );

export const tuft = line('M-4 0-6-5M0 0V-8M4 0 6-5', '#4d9c3c', 1.8);

export const flower = (colour: string) =>
  group(
    line('M0 0V8', '#3f8f3a', 1.5),
    shape(times(5, (i) => ring(...polar(3, i / 5), 2.2)).join(''), colour),
    circle(0, 0, 1.8, GOLD),
  );

export const boulder = group(
  shadow,
  inked('#6b6480', 1.3, shape('M-15 0-12-11-2-17 10-13 15 0Q0 3-15 0Z', rounded('#b7b4c2'))),
);

export const cloud = group(
  shape('M-62 10Q-70-6-50-9-48-28-26-24-16-46 10-36 26-38 32-20 52-24 56-7 74-4 66 10Z', '#fff'),
  shape('M-62 10Q-65 5-63 1-48 7-36 0-20 8-4 1 16 9 32 1 50 7 68 3 68 7 66 10Z', '#d7e9fa'),
);
