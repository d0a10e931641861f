import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Student } from '@manyhands/course/folder';
import { findLanguage, messageOf, type Wording, withoutIsolates } from '@manyhands/languages';
import type { Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { Refusal } from './errors.ts';
import { phrase } from './phrase.ts';
import { isEncrypted } from './secure/sender.ts';
import { isRecord } from './shelf/release.ts';

/** Only the routes for students have a `student`. */
export type Env = { Bindings: HttpBindings; Variables: { student: Student } };
export type Exchange = Context<Env>;
export type Routes = Record<'anyone' | 'students', Hono<Env>>;

/** The part of a route that names a package. `packageOf` reads it. */
export const PACKAGE = ':scope{@[^/]+}/:name';
export const packageOf = (c: Exchange) => `${c.req.param('scope')}/${c.req.param('name')}`;

export const wantsPage = (c: Exchange) => c.req.header('accept')?.startsWith('text/html') ?? false;

export const atMost = (maxSize: number, message: Wording) =>
  bodyLimit({ maxSize, onError: () => Promise.reject(new Refusal('too-big', message)) });

export const smallForm = atMost(16 * 1024, phrase('request.long-form'));

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('bad-request', phrase('request.bad-json'));
  }
}

/** The text fields of a JSON body or a form. Put `smallForm` before it. */
export async function readFields(c: Exchange): Promise<Record<string, string | undefined>> {
  const body = await c.req.text();
  if (!body.trimStart().startsWith('{')) return Object.fromEntries(new URLSearchParams(body));
  const fields = parseJson(body);
  return Object.fromEntries(
    Object.entries(isRecord(fields) ? fields : {}).flatMap(([key, value]) =>
      typeof value === 'string' ? [[key, value]] : [],
    ),
  );
}

/**
 * A browser names the origin of every request that can change something, and a sandboxed game's is "null".
 * SameSite alone is not enough, since it takes every port of this computer for one site. Hono's `csrf` would turn
 * away npm, which names no origin, and sees no WebSocket.
 */
export function isFromOtherSite(request: IncomingMessage): boolean {
  const { origin, host, 'sec-fetch-site': site } = request.headers;
  const isOwn = [undefined, `https://${host}`, isEncrypted(request) ? undefined : `http://${host}`].includes(
    origin,
  );
  return !isOwn || (site !== undefined && site !== 'same-origin');
}

/** In the language that a request asks for. The CLI and the studio name their reader's, and npm names none. */
export const sayTo = ({ headers }: IncomingMessage, wording: Wording): string =>
  withoutIsolates(messageOf(wording, findLanguage(headers['accept-language'])));
