import type { Student } from '@manyhands/course/folder';
import semver from 'semver';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { type Facts, scopeOf } from './release.ts';

export function checkScope(room: Classroom, student: Student, name: string): void {
  if (room.teamOf(scopeOf(name)) === student.team) return;
  const mend = `Start "name" in package.json with "@${student.team}/".`;
  throw new Refusal('not-your-scope', `${student.id} cannot publish ${name}. ${mend}`);
}

/** `isTorn` says that the version is there, but not whole. */
export function checkRules(room: Classroom, student: Student, facts: Facts, isTorn: boolean) {
  const { name, version, kind = '' } = facts;
  const { levels } = room.setup().course;
  checkScope(room, student, name);
  const level = levels.find(({ kinds }) => kinds.includes(kind));
  if (!level) {
    const kinds = levels.flatMap((other) => other.kinds).join(', ');
    throw new Refusal(
      'bad-package',
      `package.json needs "manyhands": { "kind": "…" }, with one of: ${kinds}.`,
    );
  }
  // Nobody installs an app, and patch-package needs such a script there.
  if (facts.runsOnInstall && kind !== 'app') {
    const mend = 'Remove "preinstall", "install" and "postinstall" from its scripts, and any binding.gyp.';
    throw new Refusal('bad-package', `${name} would run a program on each classmate's computer. ${mend}`);
  }

  const versions = room.shelf.everyVersionOf(name);
  const earlier = versions.find((other) => other.version.toLowerCase() === version.toLowerCase());
  // The same bytes again are from a student who never heard the answer.
  const isOffered = earlier?.time && room.shelf.versionsOf(name).includes(earlier);
  if (isOffered && earlier.integrity === facts.integrity) return { level, earlier };
  if (earlier || (room.receipts.has(name, version) && !isTorn)) {
    const [highest = version] = semver.rsort([version, ...versions.map((other) => other.version)]);
    const mend = `Set "version" in package.json to "${semver.inc(highest, 'patch')}", and publish again.`;
    throw new Refusal('version-taken', `${name} ${version} is published, and never changes. ${mend}`);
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
    const room = `${LIMITS.teamPackages} packages, ${LIMITS.teamVersions} versions and ${inMegabytes(LIMITS.teamBytes)}`;
    throw new Refusal('too-big', `A team has room for ${room}. Ask your teacher to remove some old ones.`);
  }
  return { level };
}
