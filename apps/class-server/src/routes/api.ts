import type { Student } from '@manyhands/course/folder';
import { catalogue } from '../catalogue.ts';
import type { Classroom } from '../classroom.ts';
import { type Route, readFields, sendJson } from '../http.ts';
import { LIMITS } from '../limits.ts';
import type { createIntake } from '../shelf/intake.ts';
import { scopeOf } from '../shelf/release.ts';
import { endSession, signedIn, startSession, visitor } from './session.ts';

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

export const apiRoutes = (room: Classroom, intake: ReturnType<typeof createIntake>): Route[] => [
  [
    'GET',
    /^\/api\/class$/,
    ({ request, response }) => {
      // A program whose token has ended is told so. A stranger gets the title that the sign-in form shows.
      const student = request.headers.authorization ? signedIn(room, request) : visitor(room, request);
      sendJson(response, student ? describeClass(room) : { name: room.setup().course.title });
    },
    'anyone',
  ],
  ['GET', /^\/api\/packages$/, ({ response }) => sendJson(response, catalogue(room))],
  [
    'GET',
    /^\/api\/me$/,
    ({ request, response }) => sendJson(response, describeStudent(room, signedIn(room, request))),
  ],
  [
    'GET',
    /^\/api\/findings$/,
    ({ request, response }) => sendJson(response, describeFindings(room, signedIn(room, request))),
  ],
  ['GET', /^\/api\/hashes$/, async ({ response }) => sendJson(response, await offeredHashes(room))],
  [
    'POST',
    /^\/api\/sign-in$/,
    async (exchange) => {
      const student = await startSession(room, exchange, await readFields(exchange.request));
      sendJson(exchange.response, describeStudent(room, student));
    },
    'anyone',
  ],
  [
    'POST',
    /^\/api\/sign-out$/,
    (exchange) => {
      endSession(room, exchange);
      sendJson(exchange.response, {});
    },
    'anyone',
  ],
  [
    'POST',
    /^\/api\/publish$/,
    async ({ request, response }) => sendJson(response, await intake(request, signedIn(room, request)), 201),
  ],
];
