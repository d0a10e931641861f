import type { Burst } from '@manyhands/core';
import { place } from '../draw/scatter.ts';
import { through } from '../draw/shapes.ts';
import type { Drawing } from '../draw/svg.ts';
import { type Point, polar, times } from '../maths.ts';
import { backdrop, type GameArt, type Sheet, slotsFor, still, trophySheet } from '../pack.ts';
import type { Samples } from '../sound/samples.ts';
import type { Team } from '../teams.ts';

type IslandEffect = 'build' | 'produce' | 'robber' | 'victory';

/** What a pack draws for Island. All but the sea are drawn around their origin. */
export interface IslandStyle {
  readonly teams: readonly Team[];
  readonly sea: Drawing;
  readonly terrain: Record<'forest' | 'hills' | 'pasture' | 'fields' | 'mountains' | 'desert', Drawing>;
  readonly resources: Record<'wood' | 'brick' | 'wool' | 'wheat' | 'ore', Drawing>;
  readonly pieces: Record<'settlement' | 'city' | 'road', (team: Team) => Drawing>;
  readonly robber: Drawing;
  readonly port: Drawing;
  readonly die: { readonly face: Drawing; readonly pip: Drawing };
  readonly cards: Record<'knight' | 'victory' | 'monopoly' | 'roads' | 'plenty' | 'back', Drawing>;
  readonly awards: Record<'road' | 'army', Drawing>;
  readonly trophy: (t: number) => Drawing;
  readonly sounds: Record<IslandEffect | 'roll' | 'trade' | 'card', Samples>;
  readonly effects: Record<IslandEffect, readonly Burst[]>;
}

/** Path data: a flat-top hexagon. A whole tile has a radius of 100. */
export const hexagon = (radius: number): string => `${through(times(6, (i) => polar(radius, i / 6)))}Z`;

/** A little too large, so that no sea shows in the seam between two tiles. */
export const WHOLE_HEX = hexagon(101);

/** The cells of a three-by-three grid that each face fills, counted in rows from the top left. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const pipPlace = (cell: number): Point => [14 * ((cell % 3) - 1), 14 * (Math.floor(cell / 3) - 1)];

const stills = (kind: string, size: Point, drawings: Record<string, Drawing>): Record<string, Sheet> =>
  slotsFor(Object.entries(drawings), ([name, drawing]) => ({ [`${kind}/${name}`]: still(...size, drawing) }));

export function islandArt(style: IslandStyle): GameArt {
  const { pieces, die } = style;
  return {
    pictures: {
      sea: backdrop(900, 900, style.sea),
      ...stills('terrain', [200, 173.2], style.terrain),
      ...stills('resource', [48, 48], style.resources),
      ...slotsFor(style.teams, (team) => ({
        [`settlement/${team.name}`]: still(64, 64, pieces.settlement(team)),
        [`city/${team.name}`]: still(64, 64, pieces.city(team)),
        [`road/${team.name}`]: still(80, 20, pieces.road(team)),
      })),
      robber: still(64, 80, style.robber),
      port: still(64, 64, style.port),
      ...slotsFor(PIPS, (cells) => ({
        [`die/${cells.length}`]: still(64, 64, [die.face, place(die.pip, ...cells.map(pipPlace))]),
      })),
      ...stills('card', [64, 64], style.cards),
      ...stills('award', [64, 64], style.awards),
      victory: trophySheet(style.trophy),
    },
    sounds: slotsFor(Object.entries(style.sounds), ([slot, samples]) => ({ [slot]: { samples } })),
    effects: style.effects,
  };
}
