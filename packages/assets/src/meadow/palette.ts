import { inked, line, through } from '../draw/shapes.ts';
import type { Drawing } from '../draw/svg.ts';
import type { Point } from '../maths.ts';
import type { Team } from '../teams.ts';

export const INK = '#35203a';
export const CREAM = '#fff6dc';
export const STEEL = '#c9d6e6';
export const IRON = '#78839e';
export const GOLD = '#ffc838';
export const WOOD = '#a8683a';
export const LEATHER = '#70422e';
export const SKIN = '#f5b585';
export const STONE = '#dccdb4';
export const GRASS = '#86c94a';
export const LEAF = '#4da548';

export const TEAMS: readonly Team[] = [
  { name: 'blue', colour: '#3584f0' },
  { name: 'red', colour: '#ea4238' },
  { name: 'green', colour: '#1fa55e' },
  { name: 'gold', colour: '#f7ae12' },
];

export const outlined = (width: number, ...parts: Drawing[]) => inked(INK, width, parts);

/** A thick line with an outline, such as a pole. */
export const rod = (d: string, colour: string, width: number): Drawing => [
  line(d, INK, width + 3),
  line(d, colour, width),
];

export const limb = (points: readonly Point[], colour: string, width: number): Drawing =>
  rod(through(points), colour, width);
