import type { IncomingMessage } from 'node:http';
import type { Student } from '@manyhands/course/folder';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { cookieOf, type Exchange } from '../http.ts';

/** Cookies ignore ports, and one laptop may serve two classes. */
const cookieName = (request: IncomingMessage) => `manyhands-${request.socket.localPort}`;

export const tokenOf = (request: IncomingMessage) =>
  /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ??
  cookieOf(request, cookieName(request)) ??
  '';

export const visitor = (room: Classroom, request: IncomingMessage): Student | undefined =>
  room.accounts.whose(tokenOf(request));

export const signedOut = () =>
  new Refusal('signed-out', 'You are not signed in. Run "manyhands login", or sign in on the class’s page.');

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

export async function authenticate(
  room: Classroom,
  request: IncomingMessage,
  fields: Record<string, string | undefined>,
) {
  const { id, password, code } = fields;
  if (!id || !password) throw new Refusal('bad-request', 'Give your id and your password.');
  return room.accounts.signIn({ id, password, code }, request.socket.remoteAddress ?? '');
}

/** School computers are shared, so the cookie ends when the browser closes. */
export async function startSession(
  room: Classroom,
  { request, response }: Exchange,
  fields: Record<string, string | undefined>,
) {
  const { student, token } = await authenticate(room, request, fields);
  response.setHeader('set-cookie', `${cookieName(request)}=${token}; Path=/; HttpOnly; SameSite=Strict`);
  return student;
}

export function endSession(room: Classroom, { request, response }: Exchange): void {
  response.setHeader('set-cookie', `${cookieName(request)}=; Path=/; HttpOnly; SameSite=Strict; Max-Age=0`);
  room.accounts.signOut(tokenOf(request));
}
