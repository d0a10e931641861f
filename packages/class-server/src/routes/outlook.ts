import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Student } from '@manyhands/course/folder';
import type { Classroom } from '../classroom.ts';
import { type Route, sendJson } from '../http.ts';
import { MEGABYTE } from '../limits.ts';
import { signedIn } from './session.ts';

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
function readStarter(folder: string): Record<string, string> {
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

/** What a student's own computer needs to foresee the findings about the team's work. */
function outlookOf(room: Classroom, { team }: Student) {
  const { course, teams, windowOf } = room.setup();
  const extended = course.levels.filter(
    (level) => windowOf(level, team).closes !== (level.closes ?? Infinity),
  );
  return {
    course,
    team,
    members: room.membersOf(team).map(({ id, emails }) => ({ id, emails })),
    teams: Object.fromEntries(teams),
    extensions: Object.fromEntries(extended.map((level) => [level.id, windowOf(level, team).closes])),
    starter: readStarter(room.folder),
  };
}

export const outlookRoute = (room: Classroom): Route => [
  'GET',
  /^\/api\/outlook$/,
  ({ request, response }) => sendJson(response, outlookOf(room, signedIn(room, request))),
];
