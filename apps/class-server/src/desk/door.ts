// Who may come to the desk. Students' pages share its origin, so a cookie alone must not be enough.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { parse } from 'hono/utils/cookie';
import { dataFolder, readRecord, writeRecord } from '../storage.ts';

const random = () => randomBytes(16).toString('hex');
const sign = (secret: string, text: string) =>
  createHmac('sha256', secret).update(text).digest('hex').slice(0, 32);
export const isSame = (a: string, b: string) =>
  timingSafeEqual(Buffer.from(sign('', a)), Buffer.from(sign('', b)));

/** Cookies ignore ports, and one laptop may serve two classes. */
export const cookieName = (request: IncomingMessage) => `manyhands-desk-${request.socket.localPort}`;

/**
 * Only the browser can say that a request is for a whole tab, and a script cannot read what such a request brings.
 * Browsers say it only on a safe connection, so the desk is closed on plain HTTP from another computer.
 */
export const isForTab = ({ headers }: IncomingMessage) => headers['sec-fetch-dest'] === 'document';

/** Typed, bookmarked or reached from the desk itself. A student's page must not bring the grades onto a projector. */
export function isByTeacher({ headers }: IncomingMessage): boolean {
  const from = URL.canParse(headers.referer ?? '') ? new URL(headers.referer ?? '').pathname : '';
  const site = headers['sec-fetch-site'];
  return site === 'none' || (site === 'same-origin' && /^\/desk(\/|$)/.test(from));
}

export function openDoor(folder: string) {
  const file = join(dataFolder(folder), 'desk.json');
  let key = random();
  try {
    const isWhole = (record: { key?: string }) => /^[\da-f]{32}$/.test(`${record.key}`);
    key = readRecord<{ key: string }>(file, isWhole)?.key ?? key;
  } catch {
    // A damaged key is replaced, and the terminal shows the new link.
  }
  try {
    writeRecord(file, { key });
  } catch {
    // On a full disk, a new key lasts for as long as the server runs.
  }
  const ofThisRun = random();
  const signed = (purpose: string, id = random()) => `${id}.${sign(key, `${purpose} ${id}`)}`;
  const isSigned = (purpose: string, token = '') => isSame(token, signed(purpose, token.split('.')[0] ?? ''));
  const sessionOf = (request: IncomingMessage) => parse(request.headers.cookie ?? '')[cookieName(request)];

  return {
    /** From the server's address. */
    link: () => `desk?key=${key}`,
    opensWith: (typed: string) => isSame(typed, key),
    newSession: () => signed('session'),
    isSignedIn: (request: IncomingMessage) => isSigned('session', sessionOf(request)),
    /** Each form has its own, which proves that the desk wrote it and tells a second click from a second wish. */
    newToken: () => signed('form'),
    isToken: (token?: string) => isSigned('form', token),
    /** Opens one thing outside the desk, and nothing else. A student's app can read it in its own address. */
    passFor: (subject: string) => sign(ofThisRun + key, subject),
    /** Ends the link and every sign-in. */
    change(): void {
      const next = random();
      writeRecord(file, { key: next });
      key = next;
    },
  };
}

export type Door = ReturnType<typeof openDoor>;
