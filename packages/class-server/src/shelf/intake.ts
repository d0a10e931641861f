import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Student } from '@manyhands/course/folder';
import semver from 'semver';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { limitedBody } from '../http.ts';
import { inMegabytes, LIMITS, MEGABYTE } from '../limits.ts';
import { dataFolder } from '../storage.ts';
import { type Facts, readFacts, scopeOf } from './release.ts';

export interface Accepted {
  name: string;
  version: string;
  level: string;
  /** ISO 8601, as in received.csv. */
  time: string;
  window: 'open' | 'early' | 'late';
  message: string;
}

/** How a request wraps its tarball, and the name that it claims, if any. */
export interface Envelope {
  open(body: Buffer): Buffer;
  name: string;
}

const tooBig = () =>
  new Refusal(
    'too-big',
    `The package is over ${inMegabytes(LIMITS.tarball)}. Make pictures and sounds smaller, or leave some out.`,
  );

export function checkScope(room: Classroom, student: Student, name: string): void {
  if (room.teamOf(scopeOf(name)) === student.team) return;
  const mend = `Start "name" in package.json with "@${student.team}/".`;
  throw new Refusal('not-your-scope', `${student.id} cannot publish ${name}. ${mend}`);
}

function checkRules(room: Classroom, student: Student, facts: Facts) {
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

  const versions = room.shelf.versionsOf(name);
  const earlier = versions.find((other) => other.version.toLowerCase() === version.toLowerCase());
  // The same bytes again are from a student who never heard the answer.
  if (earlier?.time && earlier.integrity === facts.integrity) return { level, earlier };
  if (earlier || room.receipts.has(name, version)) {
    const [highest = version] = semver.rsort([version, ...versions.map((other) => other.version)]);
    const mend = `Set "version" in package.json to "${semver.inc(highest, 'patch')}", and publish again.`;
    throw new Refusal('version-taken', `${name} ${version} is published, and never changes. ${mend}`);
  }

  const own = [
    facts,
    ...room.shelf.published().filter((other) => room.teamOf(scopeOf(other.name)) === student.team),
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

/** The one way in for a package, from npm and from a page alike. */
export function createIntake(room: Classroom) {
  const incoming = dataFolder(room.folder, 'incoming');
  const uploading = new Map<string, number>();

  async function accept(student: Student, body: Buffer, arrived: number, envelope?: Envelope) {
    const tarball = envelope ? envelope.open(body) : body;
    if (tarball.length > LIMITS.tarball) throw tooBig();
    const facts = await readFacts(tarball);
    const { name, version } = facts;
    const { level, earlier } = checkRules(room, student, facts);
    if (envelope && envelope.name !== name)
      throw new Refusal(
        'bad-package',
        `This was sent as ${envelope.name}, but its package.json says ${name}.`,
      );
    if (!earlier) await room.shelf.store(tarball, facts, arrived);

    const time = earlier?.time ?? arrived;
    const { windowOf, writeTime } = room.setup();
    const { opens, closes } = windowOf(level, student.team);
    const window = time < opens ? 'early' : time > closes ? 'late' : 'open';
    if (!earlier)
      room.log(`${student.id} published ${name} ${version}${window === 'open' ? '' : ` (${window})`}`);
    const remark = {
      open: () => '',
      early: () => ` Level ${level.id} opens only at ${writeTime(opens)}. Publish a new version then.`,
      late: () =>
        ` Level ${level.id} closed at ${writeTime(closes, true)}, so this counts only if your teacher allows it.`,
    }[window]();
    const message = `${name} ${version} was received at ${writeTime(time - (time % 1000))}.${remark}`;
    return {
      name,
      version,
      level: level.id,
      time: new Date(time).toISOString(),
      window,
      message,
    } satisfies Accepted;
  }

  return async (request: IncomingMessage, student: Student, envelope?: Envelope): Promise<Accepted> => {
    const count = uploading.get(student.id) ?? 0;
    if (count >= LIMITS.uploads)
      throw new Refusal('too-many-tries', 'You are sending too many packages at once. Wait for the others.');
    uploading.set(student.id, count + 1);
    // Bodies wait on the disk, so that a whole class at its deadline takes the memory of one.
    const waiting = join(incoming, randomUUID());
    try {
      const limit = envelope ? (LIMITS.tarball * 4) / 3 + 2 * MEGABYTE : LIMITS.tarball;
      await pipeline(limitedBody(request, limit, tooBig), createWriteStream(waiting));
      // The time of the last byte: waiting for one's turn makes nobody late.
      const arrived = Date.now();
      const accepted = await room.shelf.inTurn(async () =>
        accept(student, await readFile(waiting), arrived, envelope),
      );
      await room.receipts.sync();
      return accepted;
    } finally {
      uploading.set(student.id, (uploading.get(student.id) ?? 1) - 1);
      await rm(waiting, { force: true });
    }
  };
}
