import type { OutgoingHttpHeaders } from 'node:http';
import { lookup } from 'mrmime';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import type { Exchange, Route } from '../http.ts';

const INERT = "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/** With nosniff, a file of any other type can become neither a script, a worker nor a page. */
const inertType = (type = '') =>
  /^(image|audio|font)\/|^application\/json$/.test(type) ? type : 'text/plain; charset=utf-8';

/** A file of a package's latest version, as classmates get it. */
export async function sendFile(
  { shelf }: Classroom,
  { request, response }: Exchange,
  name: string,
  path: string,
  headers: OutgoingHttpHeaders,
): Promise<void> {
  const release = shelf.latest(name);
  if (!release) throw shelf.missing(name);
  const file = (await shelf.open(release)).get(path);
  if (!file) throw new Refusal('not-found', `${name} has no file ${path}.`);
  const etag = `"${release.shasum}"`;
  const isFresh = request.headers['if-none-match'] === etag;
  response.writeHead(isFresh ? 304 : 200, { ...headers, etag, 'cache-control': 'private, no-cache' });
  response.end(isFresh ? undefined : file);
}

export const fileRoutes = (room: Classroom): Route[] => [
  [
    'GET',
    /^\/api\/files\/(@[^/]+\/[^/]+)\/(.+)$/,
    (exchange, name, path) =>
      sendFile(room, exchange, name, path, {
        'content-type': inertType(lookup(path)),
        'content-security-policy': INERT,
      }),
  ],
];
