import { randomBytes } from 'node:crypto';
import { lookup } from 'mrmime';
import type { Classroom } from '../classroom.ts';
import { type Exchange, PACKAGE, packageOf, type Routes, wantsPage } from '../http.ts';
import { addressOf } from '../secure/sender.ts';
import type { WorkOf } from '../work/keep.ts';
import { sendFile, unlessUnchanged } from './files.ts';
import { signedOut, tokenOf } from './session.ts';
import { gameWorkRoutes } from './work.ts';

/** Without allow-same-origin a game has an origin of its own: no cookies, no storage, no answers from the API. */
const PLAYING = [
  'sandbox allow-scripts allow-pointer-lock allow-downloads allow-modals',
  "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'",
  "form-action 'none'",
].join('; ');

export const playingHeaders = (path: string) => ({
  'content-type': lookup(path)?.replace(/^text\/.*/, '$&; charset=utf-8') ?? 'application/octet-stream',
  'content-security-policy': PLAYING,
  // From inside a sandbox, even a game's own files are another origin's.
  'access-control-allow-origin': '*',
});

/** What a game asks of the server is granted by its pass, and never by a cookie. */
export const HAS_PASS = /^\/play\/[\da-f]{32}\/@[\w.-]+\/[\w.-]+\/-\/work\/player\/(news|texts)$/;
/** Past this many, the pass that was asked for longest ago ends. */
const MAX_PASSES = 20_000;

/**
 * A game's own requests carry no cookie, so its address holds a pass. The game can read that, so a pass opens only
 * the game's own `dist/` and saves, only from the computer that it was given to, and only while that sign-in lasts.
 */
export function playRoutes({ anyone, students }: Routes, room: Classroom, workOf: WorkOf): void {
  const passes = new Map<string, { token: string; name: string; address?: string }>();

  function passFor({ env: { incoming: request } }: Exchange, name: string): string {
    const wanted = { token: tokenOf(request), name, address: addressOf(request) };
    const [pass = randomBytes(16).toString('hex')] =
      [...passes].find(
        ([, { token, name, address }]) =>
          token === wanted.token && name === wanted.name && address === wanted.address,
      ) ?? [];
    passes.delete(pass);
    passes.set(pass, wanted);
    if (passes.size > MAX_PASSES) passes.delete(passes.keys().next().value as string);
    return pass;
  }

  function send(c: Exchange) {
    const rest = decodeURIComponent(c.req.path.replace(/^[^@]*@[^/]+\/[^/]+/, ''));
    if (!rest) return c.redirect(`${new URL(c.req.url).pathname}/`, 303);
    const path = `dist${rest}`.replace(/\/$/, '/index.html');
    return sendFile(room, c, path, playingHeaders(path));
  }

  /** Sends the browser to the same file under another start. */
  function move(c: Exchange, start: string) {
    const { pathname, search } = new URL(c.req.url);
    return c.redirect(pathname.replace(/^\/[^/]+(\/[\da-f]+(?=\/))?/, start) + search, 303);
  }

  students.get(`/play/${PACKAGE}/*`, unlessUnchanged, (c) =>
    wantsPage(c) && room.shelf.latest(packageOf(c)) && !c.req.path.endsWith(`/play/${packageOf(c)}`)
      ? move(c, `/play/${passFor(c, packageOf(c))}`)
      : send(c),
  );
  function holderOf(c: Exchange) {
    const { name, address, token = '' } = passes.get(c.req.param('pass') ?? '') ?? {};
    const isHere = address === addressOf(c.env.incoming);
    return name === packageOf(c) && isHere ? room.accounts.whose(token) : undefined;
  }

  const withPass = `/play/:pass{[\\da-f]+}/${PACKAGE}`;
  anyone
    .use(`${withPass}/-/*`, (c, next) => {
      c.header('access-control-allow-origin', '*');
      const student = holderOf(c);
      if (!student) throw signedOut();
      c.set('student', student);
      return next();
    })
    .route(`${withPass}/-`, gameWorkRoutes(workOf))
    .get(`${withPass}/*`, unlessUnchanged, (c) => {
      if (holderOf(c)) return send(c);
      if (!wantsPage(c)) throw signedOut();
      // A bookmark, or a link from a classmate.
      return move(c, '/play');
    });
}
