import { across, darker, downwards, halo, lighter, mix, sheer } from '../draw/paint.ts';
import { circle, group, inked, line, uninked } from '../draw/shapes.ts';
import type { Drawing } from '../draw/svg.ts';
import type { Team } from '../teams.ts';

export const VOID = '#0b0620';
export const HULL = '#413b82';
export const ALLOY = '#d5daf5';
export const PINK = '#ff3fb4';
export const CYAN = '#35e8ff';
export const VIOLET = '#9a5cff';
export const AMBER = '#ffc83a';

export const TEAMS: readonly Team[] = [
  { name: 'blue', colour: '#2ab4ff' },
  { name: 'red', colour: '#ff3d5e' },
  { name: 'green', colour: '#3df08a' },
  { name: 'gold', colour: '#ffcb2e' },
];

export const outlined = (width: number, ...parts: Drawing[]) => inked(VOID, width, parts);

/** Polished armour, with the hard horizon that chrome reflects. */
export const plated = (colour: string) =>
  downwards(lighter(colour, 0.45), [0.5, colour], [0.54, darker(colour, 0.22)], darker(colour, 0.42));

/** A wall with a face in shadow and a face to the light. */
export const faceted = (colour: string) =>
  across([0.3, mix(colour, VOID, 0.45)], [0.31, colour], [0.78, colour], [0.79, mix(colour, '#b9a8ff', 0.3)]);

/** A neon tube: wide faint strokes under a bright core. */
export const tube = (d: string, colour: string, width = 2) =>
  group(
    line(d, sheer(colour, 0.2), width * 3.6),
    line(d, colour, width * 1.3),
    line(d, lighter(colour, 0.75), width * 0.5),
  );

export const glow = (x: number, y: number, radius: number, colour: string, opacity = 0.7) =>
  uninked(circle(x, y, radius, halo(colour, opacity)));

export const lamp = (x: number, y: number, radius: number, colour: string) =>
  uninked(circle(x, y, radius * 3, halo(colour)), circle(x, y, radius, lighter(colour, 0.6)));
