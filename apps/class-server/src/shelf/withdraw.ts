import type { Student } from '@manyhands/course/folder';
import { messageOf } from '@manyhands/languages';
import semver from 'semver';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { type Release, scopeOf } from './release.ts';

export interface Withdrawn {
  name: string;
  versions: string[];
  message: string;
}

/** Hand-ins may keep coming while the class is scored. */
const TRIES = 3;
const TABLES = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];

/** By its name or by an alias. */
const dependsOn = ({ install }: Release, name: string) =>
  TABLES.flatMap((table) => Object.entries<string>((install[table] ?? {}) as Record<string, string>)).some(
    ([key, spec]) => (/^npm:(@?[^@]+)/.exec(spec)?.[1] ?? key).toLowerCase() === name,
  );

/** Any version of another team's may be the one that counts or that somebody installs. */
function refuseIfNeeded({ shelf, teamOf }: Classroom, { team }: Student, name: string): void {
  for (const other of shelf.names().filter((other) => other !== name)) {
    const isOwn = teamOf(scopeOf(other)) === team;
    const versions = shelf.versionsOf(other);
    if (!(isOwn ? versions.slice(-1) : versions).some((release) => dependsOn(release, name))) continue;
    const mend = isOwn ? ` Withdraw ${other} first, or publish it without ${name}.` : '';
    throw new Refusal('in-use', `${name} cannot be withdrawn, because ${other} depends on it.${mend}`);
  }
  // Classmates may be using an earlier version of the team's other package.
  const needy = shelf.published().find((release) => release.name !== name && dependsOn(release, name));
  const users = (needy && shelf.names().flatMap(shelf.versionsOf)) ?? [];
  const user = users.find(
    (other) => teamOf(scopeOf(other.name)) !== team && dependsOn(other, needy?.name ?? ''),
  );
  if (user) throw new Refusal('in-use', `${name} cannot be withdrawn, because ${user.name} needs it.`);
}

const TIES = {
  used: ['in-use', 'another team uses it.'],
  gives: ['gives-points', 'it uses a classmate’s work, and that classmate would lose points.'],
  // Which finding it is, is for the teacher's eyes alone.
  finding: ['ask-teacher', 'your teacher has to look at it first. Ask your teacher.'],
} as const;

/** Takes every version of a package off the shelf, if that costs no other team anything. Nothing is deleted. */
export async function withdraw(room: Classroom, student: Student, typed: string): Promise<Withdrawn> {
  const { shelf, background } = room;
  const name = typed.trim().toLowerCase();
  if (room.teamOf(scopeOf(name)) !== student.team)
    throw new Refusal(
      'not-your-scope',
      `You can withdraw only your team’s packages. Give a whole name, such as @${student.team}/engine.`,
    );

  function answer(): Withdrawn {
    const versions = semver.sort(shelf.everyVersionOf(name).map(({ version }) => version));
    if (versions.length === 0) throw shelf.missing(name);
    const message = `${name} is withdrawn. It earns no points and takes up no level. To bring it back, publish a new version.`;
    return { name, versions, message };
  }

  for (let tries = 0; tries < TRIES; tries++) {
    await room.refresh();
    if (!shelf.latest(name)) return answer();
    if (shelf.versionsOf(name).some(({ time }) => time === undefined))
      throw new Refusal(
        'ask-teacher',
        `Your teacher added ${name} by hand, so only your teacher can remove it.`,
      );
    refuseIfNeeded(room, student, name);
    const standings = await background.freshStandings();
    if (!standings) break;
    const isDone = await shelf.inTurn(async () => {
      if (!shelf.latest(name)) return true;
      if (!shelf.published().every(({ integrity }) => standings.scored.has(integrity))) return false;
      const tie = standings.ties.get(name);
      if (tie) throw new Refusal(TIES[tie][0], `${name} cannot be withdrawn, because ${TIES[tie][1]}`);
      await shelf.withdraw(shelf.published().filter((release) => release.name === name)).catch((error) => {
        room.log(`${name} could not be withdrawn. ${messageOf(error)}`);
        throw new Refusal('not-stored', `The class server could not move ${name}. Tell your teacher.`);
      });
      room.log(`${student.id} withdrew ${name}`);
      background.wake();
      return true;
    });
    if (isDone) return answer();
  }
  throw new Refusal(
    'busy',
    'The class’s points are not up to date, so nothing can be withdrawn now. Try again in a few minutes.',
  );
}
