import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { Refusal } from './errors.ts';
import { isRecord } from './shelf/release.ts';

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  url: URL;
}

/** A method and a pattern for the decoded path, whose groups are passed on. It needs a sign-in unless it says otherwise. */
export type Route = [
  method: 'GET' | 'POST' | 'PUT' | 'DELETE',
  path: RegExp,
  answer: (exchange: Exchange, ...groups: string[]) => void | Promise<void>,
  access?: 'anyone',
];

const MAX_FORM_BYTES = 16 * 1024;

export const wantsPage = ({ headers }: IncomingMessage) => headers.accept?.startsWith('text/html') ?? false;

export function sendJson(
  response: ServerResponse,
  body: unknown,
  status = 200,
  headers?: OutgoingHttpHeaders,
): void {
  response.writeHead(status, {
    'content-type': 'application/json; charset=utf-8',
    'cache-control': 'no-store',
    ...headers,
  });
  response.end(JSON.stringify(body));
}

export function redirect(response: ServerResponse, location: string): void {
  response.writeHead(303, { location, 'cache-control': 'no-store' }).end();
}

/** Stopping early leaves the connection whole, so that the sender can still read why. */
export async function* limitedBody(request: IncomingMessage, limit: number, refuse: () => Refusal) {
  if (Number(request.headers['content-length']) > limit) throw refuse();
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > limit) throw refuse();
    yield chunk as Buffer;
  }
}

/** The text fields of a small JSON body or a form. */
export async function readFields(request: IncomingMessage): Promise<Record<string, string | undefined>> {
  const body = await text(
    limitedBody(request, MAX_FORM_BYTES, () => new Refusal('too-big', 'The form is too long.')),
  );
  if (!body.trimStart().startsWith('{')) return Object.fromEntries(new URLSearchParams(body));
  try {
    const fields: unknown = JSON.parse(body);
    return Object.fromEntries(
      Object.entries(isRecord(fields) ? fields : {}).flatMap(([key, value]) =>
        typeof value === 'string' ? [[key, value]] : [],
      ),
    );
  } catch {
    throw new Refusal('bad-request', 'The request is not valid JSON.');
  }
}

export const cookieOf = (request: IncomingMessage, name: string): string | undefined =>
  request.headers.cookie
    ?.split(/;\s*/)
    .find((pair) => pair.startsWith(`${name}=`))
    ?.slice(name.length + 1);

/**
 * A browser names the origin of every request that can change something, and a sandboxed game's is "null".
 * SameSite alone is not enough, since it takes every port of this computer for one site.
 */
export function isFromOtherSite({
  headers: { origin, host, 'sec-fetch-site': site },
}: IncomingMessage): boolean {
  const isOwn = origin === undefined || origin === `http://${host}` || origin === `https://${host}`;
  return !isOwn || (site !== undefined && site !== 'same-origin');
}
