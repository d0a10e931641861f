import { duelArt } from '../duel/art.ts';
import { islandArt } from '../island/art.ts';
import type { PackSource } from '../pack.ts';
import { titleOf } from '../title.ts';
import { brute } from './duel/brute.ts';
import { castle } from './duel/castle.ts';
import * as duelCues from './duel/cues.ts';
import { knight } from './duel/knight.ts';
import { background, field } from './duel/landscape.ts';
import { arrival, defeat } from './flourishes.ts';
import { badge, celebrated, coin, crown, cup, heart } from './icons.ts';
import { awards, cards } from './island/cards.ts';
import * as islandCues from './island/cues.ts';
import { die, pieces, port, robber } from './island/pieces.ts';
import { resources } from './island/resources.ts';
import { sea, terrain } from './island/terrain.ts';
import { TEAMS } from './palette.ts';

export const meadow: PackSource = {
  id: 'meadow',
  title: titleOf('meadow'),
  games: {
    duel: duelArt({
      teams: TEAMS,
      background,
      field,
      castle,
      soldiers: { small: knight, big: brute },
      arrival: (_, t) => arrival(t),
      defeat: (_, t) => defeat(t),
      badge,
      coin,
      heart,
      trophy: celebrated(cup),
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
      trophy: celebrated(crown),
      ...islandCues,
    }),
  },
};
