import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { MiddlewareHandler } from 'hono';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import { lookup } from 'mrmime';
import sirv from 'sirv';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { type Env, type Exchange, PACKAGE, packageOf, type Routes } from '../http.ts';
import { phrase } from '../phrase.ts';
import { signedIn } from './session.ts';

export const INERT = "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/** With nosniff, a file of any other type can become neither a script, a worker nor a page. */
const inertType = (type = '') =>
  /^(image|audio|font)\/|^application\/json$/.test(type) ? type : 'text/plain; charset=utf-8';

/** A browser replaces the headers that it has kept with those of a 304, so the policy must be there too. */
export const unlessUnchanged = etag({
  retainedHeaders: [
    ...RETAINED_304_HEADERS,
    'content-type',
    'content-security-policy',
    'access-control-allow-origin',
  ],
});

/** A file of the latest version of the package in the route, as classmates get it. */
export async function sendFile(
  { shelf }: Classroom,
  c: Exchange,
  path: string,
  headers: Record<string, string>,
): Promise<Response> {
  const name = packageOf(c);
  const release = shelf.latest(name);
  if (!release) throw shelf.missing(name);
  const file = (await shelf.open(release)).get(path);
  if (!file) throw new Refusal('not-found', phrase('request.no-file', { name, path }));
  const caching = { etag: `"${release.shasum}"`, 'cache-control': 'private, no-cache' };
  return c.body(file as Buffer<ArrayBuffer>, 200, { ...headers, ...caching });
}

export function fileRoutes({ students }: Routes, room: Classroom): void {
  students.get(`/api/files/${PACKAGE}/:path{.+}`, unlessUnchanged, (c) => {
    const path = c.req.param('path');
    return sendFile(room, c, path, {
      'content-type': inertType(lookup(path)),
      'content-security-policy': INERT,
    });
  });
}

/** Serves a folder under `mount`. Hono's `serveStatic` has no ETags, and does not find `learn.html` at `learn`. */
export function serveFolder(
  mount: string,
  folder: string,
  maxAge = 0,
  mayChange = false,
): MiddlewareHandler<Env> {
  const serve = sirv(folder, { etag: true, maxAge, dev: mayChange });
  return async ({ env: { incoming, outgoing } }, next) => {
    const { url = '' } = incoming;
    if (!url.startsWith(`${mount}/`)) return next();
    let isFound = true;
    // sirv would keep this header in place of its own.
    outgoing.removeHeader('cache-control');
    serve(Object.assign(incoming, { url: url.slice(mount.length) }), outgoing, () => {
      isFound = false;
      outgoing.setHeader('cache-control', 'no-store');
    });
    incoming.url = url;
    return isFound ? RESPONSE_ALREADY_SENT : next();
  };
}

/** The kit's pages hold nothing of the class. The rooms, and a classmate's game or tutorial, are of no use without it. */
export function kitRoutes({ anyone }: Routes, room: Classroom, pages: string): void {
  const serve = serveFolder('/kit', pages);
  anyone.get('/kit/*', async (c, next) => {
    if (!/^\/kit\/(?!-\/)/.test(c.req.path)) return next();
    if (/^\/kit\/(together|game)\b/.test(c.req.path) || c.req.query('package') !== undefined)
      signedIn(room, c.env.incoming);
    c.env.outgoing.setHeader('content-security-policy', "frame-ancestors 'self'");
    return (await serve(c, async () => {})) ?? c.notFound();
  });
}
