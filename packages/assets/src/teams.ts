import type { Paint } from './draw/paint.ts';
import { at, ring, shape } from './draw/shapes.ts';
import type { Drawing } from './draw/svg.ts';

export const TEAM_NAMES = ['blue', 'red', 'green', 'gold'] as const;
export type TeamName = (typeof TEAM_NAMES)[number];
export type ByTeam<Value> = { readonly [Name in TeamName]: Value };

export interface Team {
  readonly name: TeamName;
  readonly colour: string;
}

/** Shapes tell the teams apart for players who cannot tell the colours apart. */
const EMBLEMS: ByTeam<string> = {
  blue: ring(0, 0, 9),
  red: 'M0-11 10.5 7.5H-10.5Z',
  green: 'M-8-8H8V8H-8Z',
  gold: 'M0-12 9 0 0 12-9 0Z',
};

export const emblem = (team: Team, x: number, y: number, radius: number, fill: Paint): Drawing =>
  at(x, y, shape(EMBLEMS[team.name], fill), { scale: radius / 10 });
