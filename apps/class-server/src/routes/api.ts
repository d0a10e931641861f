import { STANDARD_CONTRACT } from '@manyhands/core';
import type { Student } from '@manyhands/course/folder';
import { scopeOf } from '@manyhands/package-format';
import { catalogue } from '../catalogue.ts';
import type { Classroom } from '../classroom.ts';
import { LOOKING } from '../desk/looking.ts';
import { PACKAGE, packageOf, type Routes, readFields, smallForm } from '../http.ts';
import { LIMITS } from '../limits.ts';
import type { createIntake } from '../shelf/intake.ts';
import { endSession, startSession, visitor } from './session.ts';

const describeStudent = (room: Classroom, { id, name, team, email, emails }: Student) => ({
  id,
  name,
  team,
  scope: team,
  email,
  emails,
  members: room.membersOf(team).map((member) => member.name),
});
const inIso = (time?: number) => (time === undefined ? undefined : new Date(time).toISOString());

function describeClass(room: Classroom) {
  const { title, levels, ...settings } = room.setup().course;
  return {
    name: title,
    ...settings,
    levels: levels.map((level) => ({ ...level, opens: inIso(level.opens), closes: inIso(level.closes) })),
    scopes: [...room.scopes()].sort(),
    maxBytes: LIMITS.tarball,
  };
}

function describeFindings({ background, shelf, teamOf }: Classroom, { team }: Student) {
  const isOwn = (name: string) => teamOf(scopeOf(name)) === team;
  return {
    upToDate: shelf.published().every((release) => !isOwn(release.name) || background.isScored(release)),
    findings: (background.standings()?.findings ?? []).filter((finding) => isOwn(finding.package)),
  };
}

/** From the hash of a tarball as it was handed in to the hash of what classmates get, where the two differ. */
async function offeredHashes({ shelf }: Classroom) {
  const pairs = shelf
    .names()
    .flatMap(shelf.versionsOf)
    .map(async (release) => [
      release.integrity,
      (await shelf.offered(release).catch(() => release)).integrity,
    ]);
  return Object.fromEntries((await Promise.all(pairs)).filter(([sent, offered]) => sent !== offered));
}

export function apiRoutes(
  { anyone, students }: Routes,
  room: Classroom,
  intake: ReturnType<typeof createIntake>,
) {
  anyone
    .get('/api/class', async (c, next) => {
      // A program whose token has ended is told so. A stranger gets the title that the sign-in form shows.
      const isKnown = c.req.header('authorization') || c.req.header(LOOKING) || visitor(room, c.env.incoming);
      return isKnown ? next() : c.json({ name: room.setup().course.title });
    })
    .post('/api/sign-in', smallForm, async (c) =>
      c.json(describeStudent(room, await startSession(room, c, await readFields(c)))),
    )
    .post('/api/sign-out', (c) => {
      endSession(room, c);
      return c.json({});
    });
  students
    .get('/api/class', (c) => c.json(describeClass(room)))
    .get('/api/packages', (c) => c.json(catalogue(room)))
    .get('/api/contract', (c) => c.json(room.contracts().at(-1) ?? STANDARD_CONTRACT))
    .get(`/api/verdicts/${PACKAGE}`, (c) => {
      const release = room.shelf.latest(packageOf(c));
      if (!release) throw room.shelf.missing(packageOf(c));
      const check = room.background.checkOf(release);
      return c.json({
        version: release.version,
        isWaiting: check === undefined,
        verdicts: check?.verdicts ?? [],
      });
    })
    .get('/api/me', (c) => c.json(describeStudent(room, c.var.student)))
    .get('/api/findings', (c) => c.json(describeFindings(room, c.var.student)))
    .get('/api/hashes', async (c) => c.json(await offeredHashes(room)))
    .post('/api/publish', async (c) => c.json(await intake(c.env.incoming, c.var.student), 201));
}
