import type { OutgoingHttpHeaders } from 'node:http';
import { lookup } from 'mrmime';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { type Exchange, type Route, redirect } from '../http.ts';

/** Without allow-same-origin a game has an origin of its own: no cookies, no storage, no answers from the API. */
const PLAYING = [
  'sandbox allow-scripts allow-pointer-lock allow-downloads allow-modals',
  "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'",
  "form-action 'none'",
].join('; ');
const INERT = "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/** With nosniff, a file of any other type can become neither a script, a worker nor a page. */
const inertType = (type = '') =>
  /^(image|audio|font)\/|^application\/json$/.test(type) ? type : 'text/plain; charset=utf-8';

export function fileRoutes(room: Classroom): Route[] {
  async function send(
    { request, response }: Exchange,
    name: string,
    path: string,
    headers: OutgoingHttpHeaders,
  ) {
    const release = room.shelf.latest(name);
    const file = release && !/^\.git\//i.test(path) && (await room.shelf.open(release)).get(path);
    if (!file)
      throw new Refusal(
        'not-found',
        release ? `${name} has no file ${path}.` : `Nobody has published ${name}.`,
      );
    const etag = `"${release.shasum}"`;
    const isFresh = request.headers['if-none-match'] === etag;
    response.writeHead(isFresh ? 304 : 200, {
      ...headers,
      etag,
      'cache-control': 'no-cache',
      // From inside a sandbox, even a game's own files are another origin's.
      'access-control-allow-origin': '*',
    });
    response.end(isFresh ? undefined : file);
  }

  return [
    [
      'GET',
      /^\/api\/files\/(@[^/]+\/[^/]+)\/(.+)$/,
      (exchange, name, path) =>
        send(exchange, name, path, {
          'content-type': inertType(lookup(path)),
          'content-security-policy': INERT,
        }),
    ],
    ['GET', /^\/play\/@[\w.-]+\/[\w.-]+$/, ({ response, url }) => redirect(response, `${url.pathname}/`)],
    [
      'GET',
      /^\/play\/(@[^/]+\/[^/]+)\/(.*)$/,
      (exchange, name, rest) => {
        const path = `dist/${rest}`.replace(/\/$/, '/index.html');
        const type = lookup(path)?.replace(/^text\/.*/, '$&; charset=utf-8') ?? 'application/octet-stream';
        return send(exchange, name, path, { 'content-type': type, 'content-security-policy': PLAYING });
      },
    ],
  ];
}
