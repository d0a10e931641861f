import { duelArt } from '../duel/art.ts';
import { islandArt } from '../island/art.ts';
import type { PackSource } from '../pack.ts';
import { titleOf } from '../title.ts';
import * as duelCues from './duel/cues.ts';
import { fortress } from './duel/fortress.ts';
import { background, field } from './duel/landscape.ts';
import { mech } from './duel/mech.ts';
import { robot } from './duel/robot.ts';
import { arrival, defeat } from './flourishes.ts';
import { badge, celebrated, coin, floatingCity, heart, wingedStar } from './icons.ts';
import { awards, cards } from './island/cards.ts';
import * as islandCues from './island/cues.ts';
import { die, pieces, port, robber } from './island/pieces.ts';
import { resources } from './island/resources.ts';
import { sea, terrain } from './island/terrain.ts';
import { TEAMS } from './palette.ts';

export const neon: PackSource = {
  id: 'neon',
  title: titleOf('neon'),
  games: {
    duel: duelArt({
      teams: TEAMS,
      background,
      field,
      castle: fortress,
      soldiers: { small: robot, big: mech },
      arrival,
      defeat,
      badge,
      coin,
      heart,
      trophy: celebrated(wingedStar),
      ...duelCues,
    }),
    island: islandArt({
      teams: TEAMS,
      sea,
      terrain,
      resources,
      pieces,
      robber,
      port,
      die,
      cards,
      awards,
      trophy: celebrated(floatingCity),
      ...islandCues,
    }),
  },
};
