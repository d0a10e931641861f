import { darker, downwards, halo, lighter, sheer } from '../../draw/paint.ts';
import { at, box, group, line, oval, ring, shape, uninked } from '../../draw/shapes.ts';
import type { Drawing } from '../../draw/svg.ts';
import { wave } from '../../maths.ts';
import { type ByTeam, emblem, type Team } from '../../teams.ts';
import {
  ALLOY,
  AMBER,
  CYAN,
  faceted,
  glow,
  HULL,
  lamp,
  outlined,
  PINK,
  plated,
  tube,
  VOID,
} from '../palette.ts';

export const WALL = '#625cb4';

/** What holds the hologram, on top of the spire. */
const CROWNS: ByTeam<string> = {
  blue: 'M-22 0Q-46-14-38-46-32-16 0-14 32-16 38-46 46-14 22 0Z',
  red: 'M-22 0-42-44-20-20-14-26-8-12H8L14-26 20-20 42-44 22 0Z',
  green: 'M-24 0-38-10V-40H-29V-14H29V-40H38V-10L24 0Z',
  gold: 'M-20 0-44-24-30-52-31-26-14-12H14L31-26 30-52 44-24 20 0Z',
};

export const scrap = shape('M-10 3-6-6 7-8 10 3Z', faceted(WALL));
export const ground = (colour: string) => oval(0, 0, 108, 15, halo(colour, 0.9));

export const turret = (team: Team) =>
  group(
    at(0, -9, [box(6, -6, 28, 4.5, ALLOY), box(6, 0, 24, 4.5, ALLOY)], { turn: -14 }),
    shape('M-17 0-13-14-4-19H8L16-10V0Z', plated(team.colour)),
    lamp(2, -9, 2.4, team.colour),
  );

const gate = ({ colour }: Team) =>
  group(
    shape('M44-4V-52L54-64H76L86-52V-4Z', downwards(VOID, darker(colour, 0.45), lighter(colour, 0.3))),
    line('M46-48H84M46-38H84M46-29H84M46-21H84M46-14H84', sheer(colour, 0.6), 1.2),
    tube('M44-4V-52L54-64H76L86-52V-4', colour, 2.6),
    shape('M44-5H86L102 7H56Z', downwards(lighter(colour, 0.2), HULL)),
  );

export const plinth = group(
  shape('M-102 4-96-10H96L100 4Z', plated(HULL)),
  line('M-88-2l4-4m6 4 4-4m6 4 4-4m6 4 4-4', AMBER, 2.4),
);

export const walls = (team: Team) =>
  outlined(
    2,
    shape('M-52-70-40-140-30-150V-70ZM40-70 28-140 18-150V-70Z', HULL),
    shape('M-36-60-27-180H15L24-60Z', faceted(WALL)),
    at(-6, -178, shape(CROWNS[team.name], plated(ALLOY))),
    shape('M-40-152-34-164H22L28-152 20-140H-32Z', plated(HULL)),
    tube('M-29-152H17', team.colour, 3),
    tube('M-6-130V-92', team.colour),
    line('M-21-128v5m0 5v5m0 5v5M9-128v5m0 15v5', CYAN, 2.4),
    shape('M-62-8V-76L-52-86H30L40-76V-8Z', faceted(HULL)),
    line('M-72-128V-174M-82-124V-152', ALLOY, 2),
    shape('M-98-8-90-108-82-128H-62L-54-108-48-8Z', faceted(WALL)),
    shape('M-95-104-91-114H-53L-49-104-54-96H-90Z', plated(team.colour)),
    tube('M-72-84V-52L-80-42V-20', team.colour),
    line('M-63-80h4m-4 8h4m-4 8h4M-68-30h12m-12 6h12', '#b9b0ff', 2),
    at(58, -100, turret(team)),
    shape('M28-8 32-84 42-100H82L94-84 99-8Z', faceted(WALL)),
    shape('M32-84 42-100H82L94-84 88-78H38Z', plated(ALLOY)),
    gate(team),
    shape('M-34-62-26-72H6L14-62V-32L-10-18-34-32Z', VOID),
    tube('M-34-62-26-72H6L14-62V-32L-10-18-34-32Z', team.colour, 1.6),
    glow(-10, -47, 24, team.colour),
    uninked(emblem(team, -10, -47, 13, lighter(team.colour, 0.5))),
    plinth,
    lamp(-82, -152, 1.6, PINK),
  );

/** The fortress's flag is its emblem, turning in a beam of light. */
export function hologram(team: Team, t: number): Drawing {
  const sign = group(
    emblem(team, 0, 0, 18, sheer(team.colour, 0.75)),
    emblem(team, 0, 0, 11, lighter(team.colour, 0.8)),
  );
  return [
    group(
      shape('M-14-190-34-250H22L2-190Z', downwards(sheer(team.colour, 0), sheer(team.colour, 0.7))),
      glow(-6, -226, 34, team.colour),
    ),
    at(-6, -226 + 2 * wave(t), sign, { scale: [0.85 + 0.15 * wave(t + 0.25), 1] }),
    line(ring(-6, -196 - 50 * t, 12 + 14 * t, 3), sheer(lighter(team.colour), 1 - t), 1.5),
  ];
}
