// The teacher's look at one student's projects. The workshop is scripts, which the desk shuts out, so it gets a pass of its own.
import type { Student } from '@manyhands/course/folder';
import { Refusal } from '../errors.ts';
import type { Exchange } from '../http.ts';
import { phrase } from '../phrase.ts';
import { addressOf } from '../secure/sender.ts';
import type { Desk } from './desk.ts';
import { isSame } from './door.ts';

/** Its value is `ID/PASS`, as in the page's address. */
export const LOOKING = 'x-manyhands-looking';
const LASTS_MS = 3 * 60 * 60_000;

/** Beside the class's packages as npm reads them, it is all that a pass opens. */
const READABLE =
  /^\/api\/((me|class|outlook|packages|contract|hashes|games)$|(files|games|pictures|art|verdicts)\/|work\/[^/]+\/projects(\/|$))/;

/** Students' code may get to read the address, so a pass works only from the teacher's computer. */
const passOf = ({ door }: Desk, c: Exchange, id: string, ends: number) =>
  `${ends}-${door.passFor(`workshop ${id} ${ends} ${addressOf(c.env.incoming)}`)}`;

export const lookingUrl = (desk: Desk, c: Exchange, { id }: Student): string =>
  `/gallery/looking/${id}/${passOf(desk, c, id, Date.now() + LASTS_MS)}`;

/** The student whose projects a pass opens. */
export function lookedAt(desk: Desk, c: Exchange, given: string): Student {
  const [id = '', pass = ''] = given.split('/');
  const ends = Number.parseInt(pass, 10);
  const student = desk.room.setup().students.find((one) => one.id === id);
  if (student && ends > Date.now() && isSame(pass, passOf(desk, c, id, ends))) return student;
  throw new Refusal('not-your-scope', phrase('work.pass-ended'));
}

/** For a request that brings a pass in place of a sign-in. */
export function lookerOf(desk: Desk, c: Exchange): Student {
  const student = lookedAt(desk, c, c.req.header(LOOKING) ?? '');
  const { method, path } = c.req;
  const isPackage = desk.room.scopes().has(/^\/@([^/]+)\//.exec(path)?.[1] ?? '');
  if (method === 'GET' && (isPackage || READABLE.test(path))) return student;
  throw new Refusal('not-your-scope', phrase('work.only-looking'));
}
