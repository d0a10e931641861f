import { randomBytes } from 'node:crypto';
import { lookup } from 'mrmime';
import type { Classroom } from '../classroom.ts';
import { type Exchange, type Route, redirect, wantsPage } from '../http.ts';
import { sendFile } from './files.ts';
import { signedOut, tokenOf } from './session.ts';

/** Without allow-same-origin a game has an origin of its own: no cookies, no storage, no answers from the API. */
const PLAYING = [
  'sandbox allow-scripts allow-pointer-lock allow-downloads allow-modals',
  "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'",
  "form-action 'none'",
].join('; ');
/** Past this many, the pass that was asked for longest ago ends. */
const MAX_PASSES = 20_000;

/**
 * A game's own requests carry no cookie, so its address holds a pass. The game can read that, so a pass opens only
 * the game's own `dist/`, only from the computer that it was given to, and only while that sign-in lasts.
 */
export function playRoutes(room: Classroom): Route[] {
  const passes = new Map<string, { token: string; name: string; address?: string }>();

  function passFor({ request }: Exchange, name: string): string {
    const wanted = { token: tokenOf(request), name, address: request.socket.remoteAddress };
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

  function send(exchange: Exchange, name: string, rest: string) {
    const path = `dist/${rest}`.replace(/\/$/, '/index.html');
    return sendFile(room, exchange, name, path, {
      'content-type': lookup(path)?.replace(/^text\/.*/, '$&; charset=utf-8') ?? 'application/octet-stream',
      'content-security-policy': PLAYING,
      // From inside a sandbox, even a game's own files are another origin's.
      'access-control-allow-origin': '*',
    });
  }

  function enter(exchange: Exchange, name: string, rest: string) {
    const { request, response, url } = exchange;
    if (!wantsPage(request) || !room.shelf.latest(name)) return send(exchange, name, rest);
    redirect(response, url.pathname.replace(/^\/[^/]+/, `/play/${passFor(exchange, name)}`) + url.search);
  }

  function withPass(exchange: Exchange, pass: string, name: string, rest: string) {
    const { request, response, url } = exchange;
    const given = passes.get(pass);
    if (
      given?.name === name &&
      given.address === request.socket.remoteAddress &&
      room.accounts.whose(given.token)
    )
      return send(exchange, name, rest);
    if (!wantsPage(request)) throw signedOut();
    // A bookmark, or a link from a classmate.
    redirect(response, url.pathname.replace(/^\/[^/]+\/[^/]+/, '/play') + url.search);
  }

  return [
    ['GET', /^\/play\/@[\w.-]+\/[\w.-]+$/, ({ response, url }) => redirect(response, `${url.pathname}/`)],
    ['GET', /^\/play\/(@[^/]+\/[^/]+)\/(.*)$/, enter],
    ['GET', /^\/play\/([\da-f]{32})\/(@[^/]+\/[^/]+)\/(.*)$/, withPass, 'anyone'],
  ];
}
