import { isKind, KINDS, rolesOf } from '@manyhands/package-format';
import type { Outlook } from '../classroom.ts';

/** One way to begin a package. `template` is the kit's, and without one the start is the teacher's or a bare one. */
export interface Start {
  kind: string;
  template?: string;
}

const TEMPLATES: Record<string, string[]> = {
  game: ['engine', 'arcade', 'cards', 'game'],
  app: ['app', 'app-presenter', 'app-canvas'],
};

const kindsIn = ({ course }: Outlook) => course.levels.flatMap(({ kinds }) => kinds);

/** A class with no level for games has a project of the teacher's own. */
export const makesGames = (outlook: Outlook): boolean =>
  kindsIn(outlook)
    .flatMap(rolesOf)
    .some((role) => role !== 'art' && role !== 'tutorial');

export const starterOf = ({ starters = {} }: Outlook, kind: string) =>
  Object.hasOwn(starters, kind) ? starters[kind] : undefined;

/** What `manyhands new` offers for a kind in this class. */
export function startsOf(outlook: Outlook, kind: string): Start[] {
  if (!isKind(kind) || (kind === 'app' && !makesGames(outlook))) return [{ kind }];
  const kits = TEMPLATES[kind] ?? [KINDS[kind].template];
  const offered = starterOf(outlook, kind) ? [undefined, ...(TEMPLATES[kind] ?? [])] : kits;
  return offered.map((template) => ({ kind, template }));
}

/** Why a new package in a level would earn its team nothing. */
export function doubtsAbout({ course, codedIn, now }: Outlook, levelId: string, teamSize: number) {
  const level = course.levels.find(({ id }) => id === levelId);
  const limit = course.codingLevels[teamSize === 2 ? 'pair' : 'solo'];
  return {
    isClosed: now > (level?.closes ?? Infinity),
    isEarly: now < (level?.opens ?? 0),
    isOneTooMany: !!level?.coding && !codedIn.includes(levelId) && codedIn.length >= limit,
  };
}
