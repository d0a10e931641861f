import { type Announcement, answersOf, type ClassSetup, contractsUntil } from '@manyhands/course/folder';
import { isKit, scopeOf } from '@manyhands/package-format';
import { zipSync } from 'fflate';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { phrase } from '../phrase.ts';
import type { Project } from '../project.ts';
import { readStarter } from '../routes/outlook.ts';
import type { Release } from '../shelf/release.ts';
import { type Contents, FORMAT, INDEX, pathOf } from './contents.ts';
import { sieveOf } from './sieve.ts';

type Room = Pick<Classroom, 'folder' | 'shelf' | 'teamOf'> & {
  setup(): ClassSetup & { announcements: Announcement[]; project: Project };
  background: Pick<Classroom['background'], 'checkNow'>;
};

const classwork = ({ shelf }: Room) => shelf.names().filter((name) => !isKit(name));

/** A partner's lockfile may name any version, but nobody installs an app. */
const toPack = (room: Room): Release[] =>
  classwork(room).flatMap((name) =>
    room.shelf.versionsOf(name).filter((one) => one.kind !== 'app' || one === room.shelf.latest(name)),
  );

/** All of a class file but its tarballs. What a package provides is known only once it is checked. */
export async function describeClass(room: Room): Promise<Omit<Contents, 'time'>> {
  const { shelf } = room;
  const setup = room.setup();
  const { course, students, project } = setup;
  const packages: Contents['packages'] = [];
  const teams: Contents['teams'] = {};
  for (const release of classwork(room).flatMap((name) => shelf.latest(name) ?? [])) {
    const { name, version, kind = '', description, topic } = release;
    const team = room.teamOf(scopeOf(name)) ?? scopeOf(name);
    const authors = students.filter((student) => student.team === team).map((student) => student.name);
    const checked = kind === 'app' ? null : await room.background.checkNow(release);
    const check = checked && { ok: checked.ok };
    packages.push({
      name,
      version,
      kind,
      description,
      topic,
      team,
      authors,
      check,
      provides: checked?.provides ?? [],
    });
    Object.assign(teams, { [scopeOf(name)]: team, [team]: team });
  }
  const scopes = new Set([
    ...students.flatMap(({ id, team }) => [id, team]),
    ...shelf.withdrawn().map(({ name }) => scopeOf(name)),
  ]);
  return {
    course,
    contracts: contractsUntil(setup.announcements, Date.now()),
    // A teacher's reason may speak of the student who asked.
    answers: answersOf(setup).flatMap((answer) => (answer.package ? [] : { ...answer, reason: '…' })),
    teams,
    scopes: sieveOf(course.title, [...scopes]),
    starter: readStarter(room.folder),
    starters: project.starters,
    checks: project.checks.filter(({ isPrivate }) => !isPrivate),
    packages,
    versions: classwork(room)
      .flatMap(shelf.versionsOf)
      .map(({ name, version, integrity }) => ({ name, version, sent: integrity })),
  };
}

export async function writeClassFile(room: Room, described: Omit<Contents, 'time'>): Promise<Buffer> {
  const releases = toPack(room);
  if (
    releases.length >= LIMITS.classFileEntries ||
    releases.reduce((sum, { size }) => sum + size, 0) > LIMITS.download
  )
    throw new Refusal(
      'too-big',
      phrase('class-file.too-big', { size: inMegabytes(LIMITS.download), most: LIMITS.classFileEntries }),
    );
  const tarballs: Record<string, Uint8Array> = {};
  for (const release of releases)
    tarballs[pathOf(release)] = await (await room.shelf.offered(release)).read();
  const index = Buffer.from(JSON.stringify({ format: FORMAT, time: Date.now(), ...described }));
  const { buffer, byteOffset, length } = zipSync(
    { [INDEX]: [index, { level: 6 }], ...tarballs },
    { level: 0 },
  );
  return Buffer.from(buffer, byteOffset, length);
}
