import { withAnswers } from '@manyhands/checker';
import { answersOf } from '@manyhands/course/folder';
import { KIT_SCOPE, scopeOf } from '@manyhands/package-format';
import type { Classroom } from './classroom.ts';
import type { Check } from './jobs/check.ts';
import type { Release } from './shelf/release.ts';

/** A package's latest version, as the gallery and `/api/packages` show it. */
export interface Listing {
  name: string;
  version: string;
  kind: string;
  /** The id of its level. Null for a kind that the course has no level for. */
  level: string | null;
  description: string;
  topic?: string;
  team: string;
  authors: string[];
  /** One of the kit's own, which earn nobody points. */
  kit: boolean;
  /** How many other teams use it. */
  users: number;
  /** Null until it has been checked. */
  check: Omit<Check, 'provides'> | null;
  provides: Check['provides'];
  /** When it was received, in ISO 8601. */
  time?: string;
  /** Where a finished game is played. */
  play?: string;
}

export const latestReleases = ({ shelf }: Classroom): Release[] =>
  shelf.names().flatMap((name) => shelf.latest(name) ?? []);

/** Uses of the kit score nothing, so there the dependencies are all that tells. */
export function usersOf(room: Classroom, name: string): string[] {
  const { shelf, background } = room;
  // The standings trail behind the shelf, and a package that is down may still give points.
  const isUp = (user: string) => shelf.latest(user) || shelf.everyVersionOf(user).length === 0;
  if (scopeOf(name) !== KIT_SCOPE) return background.standings()?.users.get(name)?.filter(isUp) ?? [];
  return latestReleases(room)
    .filter((other) => scopeOf(other.name) !== KIT_SCOPE && name in other.needs)
    .map((other) => other.name);
}

export function listingOf(room: Classroom, release: Release): Listing {
  const { name, version, kind = '', description, topic, time, playable } = release;
  const teamOf = (other: string) => room.teamOf(scopeOf(other)) ?? scopeOf(other);
  const checked = room.background.checkOf(release);
  const { provides = [], ...check } = checked
    ? { ...checked, notes: withAnswers({ name, notes: checked.notes }, answersOf(room.setup())).notes }
    : { ok: undefined };
  return {
    name,
    version,
    kind,
    level: room.setup().course.levels.find(({ kinds }) => kinds.includes(kind))?.id ?? null,
    description,
    topic,
    team: teamOf(name),
    authors: room.membersOf(teamOf(name)).map((student) => student.name),
    kit: scopeOf(name) === KIT_SCOPE,
    users: new Set(usersOf(room, name).map(teamOf)).size,
    check: check.ok === undefined ? null : check,
    provides,
    time: time === undefined ? undefined : new Date(time).toISOString(),
    play: playable ? `/play/${name}/` : undefined,
  };
}

/** The kit's libraries have no kind, and are left out. */
export const catalogue = (room: Classroom): Listing[] =>
  latestReleases(room)
    .filter(({ kind }) => kind)
    .map((release) => listingOf(room, release));
