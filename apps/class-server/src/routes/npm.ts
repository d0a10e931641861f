import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { scopeOf } from '@manyhands/package-format';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { parseJson, type Routes, readFields, smallForm } from '../http.ts';
import { phrase } from '../phrase.ts';
import type { Registries } from '../registry.ts';
import type { createIntake } from '../shelf/intake.ts';
import { isRecord } from '../shelf/release.ts';
import { checkScope } from '../shelf/rules.ts';
import { authenticate, forgetSecrets } from './session.ts';

const STEP = String.raw`\w[\w.~-]*`;
const PACKAGE = `(?:@${STEP}/)?${STEP}`;
const READ = new RegExp(`^/(${PACKAGE})(/-/(?:@${STEP}/)?${STEP}(?:\\+${STEP})?|/${STEP})?$`);
const PUBLISH = new RegExp(`^/(${PACKAGE})$`);

const permanent = () => new Refusal('permanent', phrase('request.permanent'));

/** Of all that npm sends, only the tarball is believed. */
function attachment(body: Buffer): Buffer {
  const packument = parseJson(body.toString());
  const attachments = isRecord(packument) && isRecord(packument._attachments) ? packument._attachments : {};
  const [, tarball] = Object.entries(attachments).find(([name]) => name.endsWith('.tgz')) ?? [];
  if (isRecord(tarball) && typeof tarball.data === 'string') return Buffer.from(tarball.data, 'base64');
  throw permanent();
}

/** What npm and pnpm speak. Reads go to Verdaccio; signing in and publishing are the class's own. */
export function npmRoutes(
  { anyone, students }: Routes,
  room: Classroom,
  intake: ReturnType<typeof createIntake>,
  registries: Registries,
): void {
  anyone
    .get('/-/ping', (c) => c.json({}))
    .put('/-/user/:user{org\\.couchdb\\.user:[^/]+}', smallForm, async (c) => {
      const { name, password, code } = await readFields(c);
      const { student, token } = await authenticate(room, c, { id: name, password, code });
      return c.json({ ok: `You are signed in as ${student.id}.`, token }, 201);
    })
    .delete('/-/user/token/:token{.+}', (c) => {
      room.accounts.signOut(c.req.param('token'));
      return c.json({ ok: 'You are signed out.' });
    });
  students
    .get('/-/whoami', (c) => c.json({ username: c.var.student.id }))
    .get('/-/package/:name{.+}/dist-tags', (c) => {
      const latest = room.shelf.latest(c.req.param('name'))?.version;
      if (!latest) throw room.shelf.missing(c.req.param('name'));
      return c.json({ latest });
    })
    .get('*', async (c) => {
      const [, name, rest = ''] = READ.exec(c.req.path) ?? [];
      if (!name) return c.notFound();
      const isOwn = room.scopes().has(scopeOf(name.toLowerCase()));
      if (isOwn && !room.shelf.latest(name)) throw room.shelf.missing(name);
      const registry = isOwn ? registries.own : registries.outside;
      if (!registry) throw new Refusal('not-found', phrase('request.class-only', { name }));
      // Verdaccio is given the very name that was judged, and none of the student's secrets.
      c.env.incoming.url = `/${name.replace('/', '%2f')}${rest}`;
      await registry(
        forgetSecrets(c.env.incoming),
        c.env.outgoing.setHeader('cache-control', 'private, no-cache'),
      );
      return RESPONSE_ALREADY_SENT;
    })
    .on(['PUT', 'DELETE'], '*', async (c) => {
      const [, name] = PUBLISH.exec(c.req.path) ?? [];
      if (!name || c.req.method === 'DELETE') throw permanent();
      checkScope(room, c.var.student, name);
      const { message } = await intake(c.env.incoming, c.var.student, { name, open: attachment });
      return c.json({ ok: message, success: true }, 201, { 'npm-notice': message.replace(/[^ -~]/g, '?') });
    });
}
