import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { type Exchange, type Route, readFields, sendJson } from '../http.ts';
import type { Registries } from '../registry.ts';
import type { createIntake } from '../shelf/intake.ts';
import { isRecord, scopeOf } from '../shelf/release.ts';
import { checkScope } from '../shelf/rules.ts';
import { authenticate, forgetSecrets, signedIn } from './session.ts';

const STEP = String.raw`\w[\w.~-]*`;
const PACKAGE = `(?:@${STEP}/)?${STEP}`;

const permanent = () =>
  new Refusal(
    'permanent',
    'Classmates build on what is published, so nobody can delete, deprecate or retag it. Publish a new version. If nobody uses it, run "manyhands withdraw".',
  );

/** Of all that npm sends, only the tarball is believed. */
function attachment(body: Buffer): Buffer {
  let packument: unknown;
  try {
    packument = JSON.parse(body.toString());
  } catch {
    throw new Refusal('bad-request', 'The request is not valid JSON.');
  }
  const attachments = isRecord(packument) && isRecord(packument._attachments) ? packument._attachments : {};
  const [, tarball] = Object.entries(attachments).find(([name]) => name.endsWith('.tgz')) ?? [];
  if (isRecord(tarball) && typeof tarball.data === 'string') return Buffer.from(tarball.data, 'base64');
  throw permanent();
}

/** What npm and pnpm speak. Reads go to Verdaccio; signing in and publishing are the class's own. */
export function npmRoutes(
  room: Classroom,
  intake: ReturnType<typeof createIntake>,
  registries: Registries,
): Route[] {
  function read({ request, response }: Exchange, name: string, rest = '') {
    const isOwn = room.scopes().has(scopeOf(name.toLowerCase()));
    if (isOwn && !room.shelf.latest(name)) throw room.shelf.missing(name);
    const registry = isOwn ? registries.own : registries.outside;
    if (!registry)
      throw new Refusal('not-found', `This server has only the class's packages, and not ${name}.`);
    // Verdaccio is given the very name that was judged, and none of the student's secrets.
    request.url = `/${name.replace('/', '%2f')}${rest}`;
    response.setHeader('cache-control', 'private, no-cache');
    registry(forgetSecrets(request), response);
  }
  const refuse = () => {
    throw permanent();
  };

  return [
    ['GET', /^\/-\/ping$/, ({ response }) => sendJson(response, {}), 'anyone'],
    [
      'GET',
      /^\/-\/whoami$/,
      ({ request, response }) => sendJson(response, { username: signedIn(room, request).id }),
    ],
    [
      'PUT',
      /^\/-\/user\/org\.couchdb\.user:[^/]+$/,
      async ({ request, response }) => {
        const { name, password, code } = await readFields(request);
        const { student, token } = await authenticate(room, request, { id: name, password, code });
        sendJson(response, { ok: `You are signed in as ${student.id}.`, token }, 201);
      },
      'anyone',
    ],
    [
      'DELETE',
      /^\/-\/user\/token\/(.+)$/,
      ({ response }, token) => {
        room.accounts.signOut(token);
        sendJson(response, { ok: 'You are signed out.' });
      },
      'anyone',
    ],
    [
      'GET',
      /^\/-\/package\/(.+)\/dist-tags$/,
      ({ response }, name) => {
        const latest = room.shelf.latest(name)?.version;
        if (!latest) throw room.shelf.missing(name);
        sendJson(response, { latest });
      },
    ],
    ['GET', new RegExp(`^/(${PACKAGE})(/-/(?:@${STEP}/)?${STEP}(?:\\+${STEP})?|/${STEP})?$`), read],
    [
      'PUT',
      new RegExp(`^/(${PACKAGE})$`),
      async ({ request, response }, name) => {
        const student = signedIn(room, request);
        checkScope(room, student, name);
        const { message } = await intake(request, student, { name, open: attachment });
        sendJson(response, { ok: message, success: true }, 201, {
          'npm-notice': message.replace(/[^ -~]/g, '?'),
        });
      },
    ],
    ['PUT', /^/, refuse],
    ['DELETE', /^/, refuse],
  ];
}
