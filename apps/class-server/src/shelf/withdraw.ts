import type { Student } from '@manyhands/course/folder';
import type { Wording } from '@manyhands/languages';
import { scopeOf } from '@manyhands/package-format';
import semver from 'semver';
import type { Classroom } from '../classroom.ts';
import { Refusal, reasonOf } from '../errors.ts';
import { phrase } from '../phrase.ts';
import type { Release } from './release.ts';

export interface Withdrawn {
  name: string;
  versions: string[];
  message: string;
}

type Answer = Omit<Withdrawn, 'message'> & { message: Wording };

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
    const fix = isOwn ? phrase('withdraw.other-first', { other, name }) : '';
    throw new Refusal('in-use', phrase('withdraw.depended-on', { name, other, fix }));
  }
  // Classmates may be using an earlier version of the team's other package.
  const needy = shelf.published().find((release) => release.name !== name && dependsOn(release, name));
  const users = (needy && shelf.names().flatMap(shelf.versionsOf)) ?? [];
  const user = users.find(
    (other) => teamOf(scopeOf(other.name)) !== team && dependsOn(other, needy?.name ?? ''),
  );
  if (user) throw new Refusal('in-use', phrase('withdraw.needed', { name, other: user.name }));
}

const TIES = {
  used: ['in-use', phrase('withdraw.tie.used')],
  gives: ['gives-points', phrase('withdraw.tie.gives')],
  // Which finding it is, is for the teacher's eyes alone.
  finding: ['ask-teacher', phrase('withdraw.tie.finding')],
} as const;

/** Takes every version of a package off the shelf, if that costs no other team anything. Nothing is deleted. */
export async function withdraw(room: Classroom, student: Student, typed: string): Promise<Answer> {
  const { shelf, background } = room;
  const name = typed.trim().toLowerCase();
  if (room.teamOf(scopeOf(name)) !== student.team)
    throw new Refusal('not-your-scope', phrase('withdraw.not-yours', { team: student.team }));

  function answer(): Answer {
    const versions = semver.sort(shelf.everyVersionOf(name).map(({ version }) => version));
    if (versions.length === 0) throw shelf.missing(name);
    const message = phrase('withdraw.receipt', { name });
    return { name, versions, message };
  }

  for (let tries = 0; tries < TRIES; tries++) {
    await room.refresh();
    if (!shelf.latest(name)) return answer();
    if (shelf.versionsOf(name).some(({ time }) => time === undefined))
      throw new Refusal('ask-teacher', phrase('withdraw.by-hand', { name }));
    refuseIfNeeded(room, student, name);
    const standings = await background.freshStandings();
    if (!standings) break;
    const isDone = await shelf.inTurn(async () => {
      if (!shelf.latest(name)) return true;
      if (!shelf.published().every(({ integrity }) => standings.scored.has(integrity))) return false;
      const tie = standings.ties.get(name);
      if (tie) throw new Refusal(TIES[tie][0], phrase('withdraw.tied', { name, why: TIES[tie][1] }));
      await shelf.withdraw(shelf.published().filter((release) => release.name === name)).catch((error) => {
        room.log(phrase('log.not-withdrawn', { name, reason: reasonOf(error) }));
        throw new Refusal('not-stored', phrase('withdraw.not-moved', { name }));
      });
      room.log(phrase('log.withdrew', { id: student.id, name }));
      background.wake();
      return true;
    });
    if (isDone) return answer();
  }
  throw new Refusal('busy', phrase('withdraw.busy'));
}
