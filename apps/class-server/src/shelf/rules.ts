import type { ClassSetup, Course, Level, Student } from '@manyhands/course/folder';
import { scopeOf } from '@manyhands/package-format';
import semver from 'semver';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { phrase } from '../phrase.ts';
import type { Facts } from './release.ts';

type Room = Pick<Classroom, 'shelf' | 'receipts' | 'teamOf'> & { setup(): ClassSetup };

export function checkScope(room: Room, student: Student, name: string): void {
  if (room.teamOf(scopeOf(name)) === student.team) return;
  throw new Refusal(
    'not-your-scope',
    phrase('publish.not-your-scope', { id: student.id, name, team: student.team }),
  );
}

export function levelOf({ levels }: Course, { kind = '' }: Facts): Level {
  const level = levels.find(({ kinds }) => kinds.includes(kind));
  if (level) return level;
  const kinds = levels.flatMap((other) => other.kinds).join(', ');
  throw new Refusal('bad-package', phrase('publish.no-kind', { kinds }));
}

/** `isTorn` says that the version is there, but not whole. */
export function checkRules(room: Room, student: Student, facts: Facts, isTorn: boolean) {
  const { name, version, kind } = facts;
  checkScope(room, student, name);
  const level = levelOf(room.setup().course, facts);
  // Nobody installs an app, and patch-package needs such a script there.
  if (facts.runsOnInstall && kind !== 'app') {
    throw new Refusal('bad-package', phrase('publish.install-script', { name }));
  }

  const versions = room.shelf.everyVersionOf(name);
  const earlier = versions.find((other) => other.version.toLowerCase() === version.toLowerCase());
  // The same bytes again are from a student who never heard the answer.
  const isOffered = earlier?.time && room.shelf.versionsOf(name).includes(earlier);
  if (isOffered && earlier.integrity === facts.integrity) return { level, earlier };
  if (earlier || (room.receipts.has(name, version) && !isTorn)) {
    const [highest = version] = semver.rsort([version, ...versions.map((other) => other.version)]);
    throw new Refusal(
      'version-taken',
      phrase('publish.version-taken', { name, version, next: `${semver.inc(highest, 'patch')}` }),
    );
  }

  const own = [
    facts,
    ...[...room.shelf.published(), ...room.shelf.withdrawn()].filter(
      (other) => room.teamOf(scopeOf(other.name)) === student.team,
    ),
  ];
  if (
    own.length > LIMITS.teamVersions ||
    new Set(own.map((other) => other.name)).size > LIMITS.teamPackages ||
    own.reduce((sum, { size }) => sum + size, 0) > LIMITS.teamBytes
  ) {
    const room = phrase('publish.room', {
      packages: LIMITS.teamPackages,
      versions: LIMITS.teamVersions,
      size: inMegabytes(LIMITS.teamBytes),
    });
    throw new Refusal('too-big', phrase('publish.no-room', { room }));
  }
  return { level };
}
