import { duelArt } from '../duel/art.ts';
import type { PackSource } from '../pack.ts';
import { effects, sounds } from './duel-cues.ts';
import { arrival, defeat } from './flourishes.ts';
import { fortress } from './fortress.ts';
import { badge, celebrated, coin, heart, wingedStar } from './icons.ts';
import { background, field } from './landscape.ts';
import { mech } from './mech.ts';
import { TEAMS } from './palette.ts';
import { robot } from './robot.ts';

export const neon: PackSource = {
  id: 'neon',
  title: { en: 'Neon', fa: 'نئون', he: 'ניאון' },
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
      sounds,
      effects,
    }),
  },
};
