import type { IncomingMessage } from 'node:http';
import type { Student } from '@manyhands/course/folder';
import { deleteCookie, setCookie } from 'hono/cookie';
import { parse } from 'hono/utils/cookie';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import type { Exchange } from '../http.ts';
import { phrase } from '../phrase.ts';
import { addressOf, isEncrypted } from '../secure/sender.ts';

/** Cookies ignore ports, and one laptop may serve two classes. */
const cookieName = (request: IncomingMessage) => `manyhands-${request.socket.localPort}`;

export const tokenOf = (request: IncomingMessage) =>
  /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ??
  parse(request.headers.cookie ?? '')[cookieName(request)] ??
  '';

export const visitor = (room: Classroom, request: IncomingMessage): Student | undefined =>
  room.accounts.whose(tokenOf(request));

export const signedOut = () => new Refusal('signed-out', phrase('sign-in.needed'));

export function signedIn(room: Classroom, request: IncomingMessage): Student {
  const student = visitor(room, request);
  if (student) return student;
  throw signedOut();
}

/** For a request that is passed on to another service. */
export function forgetSecrets(request: IncomingMessage): IncomingMessage {
  delete request.headers.authorization;
  delete request.headers.cookie;
  return request;
}

type Fields = Record<string, string | undefined>;

export async function authenticate(room: Classroom, c: Exchange, { id, password, code }: Fields) {
  if (!id || !password) throw new Refusal('bad-request', phrase('sign-in.incomplete'));
  return room.accounts.signIn({ id, password, code }, addressOf(c.env.incoming), isEncrypted(c.env.incoming));
}

/** School computers are shared, so the cookie ends when the browser closes. */
export const cookieFlags = (request: IncomingMessage) =>
  ({ httpOnly: true, sameSite: 'Strict', secure: isEncrypted(request) }) as const;

export const keepSession = (c: Exchange, token: string): void =>
  setCookie(c, cookieName(c.env.incoming), token, cookieFlags(c.env.incoming));

export async function startSession(room: Classroom, c: Exchange, fields: Fields) {
  const { student, token } = await authenticate(room, c, fields);
  keepSession(c, token);
  return student;
}

export function endSession(room: Classroom, c: Exchange): void {
  deleteCookie(c, cookieName(c.env.incoming), cookieFlags(c.env.incoming));
  room.accounts.signOut(tokenOf(c.env.incoming));
}
