import type { Student } from '@manyhands/course/folder';
import { catalogue } from '../catalogue.ts';
import type { Classroom } from '../classroom.ts';
import { type Route, readFields, sendJson } from '../http.ts';
import { LIMITS } from '../limits.ts';
import type { createIntake } from '../shelf/intake.ts';
import { scopeOf } from '../shelf/release.ts';
import { endSession, signedIn, startSession } from './session.ts';

const describeStudent = (room: Classroom, { id, name, team, email }: Student) => ({
  id,
  name,
  team,
  scope: team,
  email,
  members: room.membersOf(team).map((member) => member.name),
});
const inIso = (time?: number) => (time === undefined ? undefined : new Date(time).toISOString());

function describeClass(room: Classroom) {
  const { title, language, timeZone, calendar, points, levels } = room.setup().course;
  return {
    name: title,
    language,
    timeZone,
    calendar,
    points,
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

export const apiRoutes = (room: Classroom, intake: ReturnType<typeof createIntake>): Route[] => [
  ['GET', /^\/api\/class$/, ({ response }) => sendJson(response, describeClass(room))],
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
  [
    'GET',
    /^\/api\/accounts\/(.+)$/,
    ({ response }, id) => sendJson(response, { hasPassword: room.accounts.hasPassword(id) }),
  ],
  [
    'POST',
    /^\/api\/sign-in$/,
    async (exchange) => {
      const student = await startSession(room, exchange, await readFields(exchange.request));
      sendJson(exchange.response, describeStudent(room, student));
    },
  ],
  [
    'POST',
    /^\/api\/sign-out$/,
    (exchange) => {
      endSession(room, exchange);
      sendJson(exchange.response, {});
    },
  ],
  [
    'POST',
    /^\/api\/publish$/,
    async ({ request, response }) => sendJson(response, await intake(request, signedIn(room, request)), 201),
  ],
];
