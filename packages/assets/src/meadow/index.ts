import { duelArt } from '../duel/art.ts';
import type { PackSource } from '../pack.ts';
import { brute } from './brute.ts';
import { castle } from './castle.ts';
import { effects, sounds } from './duel-cues.ts';
import { arrival, defeat } from './flourishes.ts';
import { badge, celebrated, coin, cup, heart } from './icons.ts';
import { knight } from './knight.ts';
import { background, field } from './landscape.ts';
import { TEAMS } from './palette.ts';

export const meadow: PackSource = {
  id: 'meadow',
  title: { en: 'Meadow', fa: 'چمنزار', he: 'אחו' },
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
      sounds,
      effects,
    }),
  },
};
