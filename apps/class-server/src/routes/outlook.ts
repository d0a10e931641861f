import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { answersOf, type Student } from '@manyhands/course/folder';
import { KIT_SCOPE, scopeOf } from '@manyhands/package-format';
import semver from 'semver';
import type { Classroom } from '../classroom.ts';
import type { Routes } from '../http.ts';
import { MEGABYTE } from '../limits.ts';
import type { Release } from '../shelf/release.ts';
import type { Outlook } from '../student/outlook.ts';

const STARTER_BYTES = 5 * MEGABYTE;
/** What scoring can take for starter code or art. The teacher's own documents there stay private. */
const WORK = /\.([cm]?[jt]sx?|css|html?|png|jpe?g|gif|webp|avif|svg|wav|mp3|m4a|ogg)$/i;

function* filesUnder(folder: string, prefix = ''): Generator<[path: string, file: string]> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    const file = join(folder, entry.name);
    if (entry.isDirectory()) yield* filesUnder(file, `${prefix}${entry.name}/`);
    else if (entry.isFile() && WORK.test(entry.name)) yield [prefix + entry.name, file];
  }
}

/** In base64, by path. Files past the limit are left out. */
export function readStarter(folder: string): Record<string, string> {
  const place = join(folder, readdirSync(folder).find((name) => /^starter$/i.test(name)) ?? 'starter');
  if (!statSync(place, { throwIfNoEntry: false })?.isDirectory()) return {};
  let room = STARTER_BYTES;
  const files = [...filesUnder(place)].flatMap(([path, file]) => {
    const { size } = statSync(file);
    if (size > room) return [];
    room -= size;
    return [[path, readFileSync(file, 'base64')]];
  });
  return Object.fromEntries(files);
}

/** What a student's own computer needs to foresee their team's score. It has no email but the team's own. */
export function outlookOf(room: Classroom, { team }: Student): Outlook {
  const { shelf, teamOf } = room;
  const { course, teams, rulings, windowOf, project } = room.setup();
  const levels = course.levels.map((level) => {
    const { closes } = windowOf(level, team);
    return { ...level, closes: Number.isFinite(closes) ? closes : undefined };
  });
  const isOwn = (name: string) => teamOf(scopeOf(name)) === team;

  // The first version decides the order of a team's levels, and the last one in time is the one that counts.
  const own = shelf
    .names()
    .filter(isOwn)
    .flatMap((name) => {
      const versions = shelf.versionsOf(name);
      const inTime = versions.filter(
        ({ kind = '', time = 0 }) =>
          time <= (levels.find(({ kinds }) => kinds.includes(kind))?.closes ?? Infinity),
      );
      return [versions[0], inTime.at(-1), versions.at(-1)].flatMap((release) => release ?? []);
    });
  const used = own
    .flatMap(({ needs, install }) => Object.entries({ ...(install.devDependencies as object), ...needs }))
    .filter(([name]) => scopeOf(name) !== KIT_SCOPE && !isOwn(name))
    .flatMap(
      ([name, range]): Release | [] =>
        shelf.versionsOf(name).findLast(({ version }) => semver.satisfies(version, range)) ??
        shelf.latest(name) ??
        [],
    );

  const standings = room.background.standings();
  const isEmpty = (name: string) =>
    standings?.findings.some((finding) => finding.package === name && finding.rule === 'no-original-file');
  const codedIn = levels.filter(
    ({ coding, kinds }) =>
      coding && own.some(({ name, kind = '' }) => kinds.includes(kind) && !isEmpty(name)),
  );
  const verdicts = rulings.flatMap((ruling) => {
    // A suspicion of copying is for the teacher alone.
    if (!('rule' in ruling) || /copy/.test(ruling.rule)) return [];
    const { action, rule, package: name, of } = ruling;
    return isOwn(name) || rule === 'unlisted-topic' ? { action, rule, package: name, of } : [];
  });
  return {
    now: Date.now(),
    kit: room.shelf.latest('@manyhands/core')?.version,
    course: { ...course, levels },
    contracts: room.contracts(),
    answers: answersOf(room.setup()).filter((answer) => !answer.package || isOwn(answer.package)),
    team,
    members: room.membersOf(team).map(({ id, emails }) => ({ id, emails })),
    teams: Object.fromEntries(teams),
    starter: readStarter(room.folder),
    starters: project.starters,
    checks: project.checks.filter(({ isPrivate }) => !isPrivate),
    privatelyChecked: [
      ...new Set(project.checks.filter(({ isPrivate }) => isPrivate).map(({ kind }) => kind)),
    ],
    releases: [...new Set([...own, ...used])].map(({ name, version, time, integrity }) => ({
      name,
      version,
      time,
      integrity,
    })),
    uses: [...(standings?.users ?? [])].flatMap(([name, users]) =>
      users.filter(isOwn).map((user) => ({ user, used: name })),
    ),
    held: [...new Set(standings?.findings.filter(({ holds }) => holds).map((finding) => finding.package))],
    codedIn: codedIn.map(({ id }) => id),
    verdicts,
  };
}

export function outlookRoutes({ students }: Routes, room: Classroom): void {
  students.get('/api/outlook', (c) => c.json(outlookOf(room, c.var.student)));
}
