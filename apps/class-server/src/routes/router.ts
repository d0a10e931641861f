import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { WriteError } from '@manyhands/files';
import { messageOf } from '@manyhands/languages';
import sirv from 'sirv';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { createGallery } from '../gallery/routes.tsx';
import { type Exchange, isFromOtherSite, type Route, redirect, sendJson, wantsPage } from '../http.ts';
import type { Registries } from '../registry.ts';
import { createIntake } from '../shelf/intake.ts';
import { apiRoutes } from './api.ts';
import { fileRoutes } from './files.ts';
import { mineRoutes } from './mine.ts';
import { npmRoutes } from './npm.ts';
import { outlookRoute } from './outlook.ts';
import { playRoutes } from './play.ts';
import { guardRooms, type Mounted } from './rooms.ts';
import { signedIn } from './session.ts';

const notFound = () => new Refusal('not-found', 'There is nothing at this address.');
/** npm has packages named "kit" and "rooms". Theirs are the paths with `/-/`, or with no second slash. */
const isUnder = (folder: string, { url = '' }: IncomingMessage) =>
  url.startsWith(`/${folder}/`) && !url.startsWith(`/${folder}/-/`);

/** The kit's pages hold nothing of the class. These two are of no use without it. */
const showsClass = ({ pathname, searchParams }: URL) =>
  /^\/kit\/together\b/.test(pathname) || searchParams.has('package');

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return error instanceof WriteError
    ? new Refusal(
        'not-stored',
        'The class server cannot save anything now. Tell your teacher, and try again.',
      )
    : new Refusal('server-fault', 'The class server could not do that. Try again, and tell your teacher.');
}

export function createRouter(room: Classroom, registries: Registries, pages?: string, rooms?: Mounted) {
  const intake = createIntake(room);
  const gallery = createGallery(room, { pages, hasRooms: Boolean(rooms) });
  const kitPages = pages && sirv(pages, { etag: true, maxAge: 0 });
  const ownRoutes: Route[] = [
    ...gallery.routes,
    ...apiRoutes(room, intake),
    outlookRoute(room),
    ...mineRoutes(room),
    ...fileRoutes(room),
    ...playRoutes(room),
  ];
  const guardedRooms = rooms && guardRooms(room, rooms);
  const registryRoutes = npmRoutes(room, intake, registries);

  async function route(exchange: Exchange): Promise<void> {
    const { request, response, url } = exchange;
    const method = request.method === 'HEAD' ? 'GET' : request.method;
    if (method !== 'GET' && isFromOtherSite(request))
      throw new Refusal('cross-site', 'Only the class’s own pages may do this.');
    if (url.pathname === '/kit' && wantsPage(request)) return redirect(response, '/kit/');
    if (kitPages && method === 'GET' && isUnder('kit', request)) {
      if (showsClass(url)) signedIn(room, request);
      response.setHeader('content-security-policy', "frame-ancestors 'self'");
      request.url = request.url?.slice('/kit'.length);
      return kitPages(request, response, () => fail(exchange, notFound()));
    }
    let path: string;
    try {
      path = decodeURIComponent(url.pathname);
    } catch {
      throw notFound();
    }
    const isOwn =
      wantsPage(request) || ['api', 'gallery', 'play', 'kit', 'rooms'].some((name) => isUnder(name, request));
    for (const [routeMethod, pattern, answer, access] of isOwn
      ? ownRoutes
      : [...ownRoutes, ...registryRoutes]) {
      const groups = routeMethod === method && pattern.exec(path)?.slice(1);
      if (!groups) continue;
      if (access !== 'anyone') signedIn(room, request);
      return answer(exchange, ...groups);
    }
    // A stranger does not even learn what is missing.
    signedIn(room, request);
    throw notFound();
  }

  function fail(exchange: Exchange, error: unknown) {
    const { request, response } = exchange;
    // A sender who hung up is no fault of the server's.
    if (response.headersSent || request.socket.destroyed) return void response.destroy();
    if (!(error instanceof Refusal)) room.log(`A request failed: ${messageOf(error)}`);
    const refusal = asRefusal(error);
    request.resume();
    if (wantsPage(request)) return gallery.sendRefusal(exchange, refusal);
    // npm prints the field "error".
    sendJson(
      response,
      { code: refusal.code, message: refusal.message, error: refusal.message },
      refusal.status,
    );
  }

  return {
    request(request: IncomingMessage, response: ServerResponse) {
      response.setHeader('x-content-type-options', 'nosniff');
      response.setHeader('referrer-policy', 'same-origin');
      // Nothing runs as a page unless its route says so.
      response.setHeader('content-security-policy', "sandbox; default-src 'none'");
      if (guardedRooms && isUnder('rooms', request)) return guardedRooms.request(request, response);
      const target = request.url?.startsWith('/') ? request.url : '/';
      const exchange = { request, response, url: new URL(`http://localhost${target}`) };
      route(exchange).catch((error) => fail(exchange, error));
    },
    upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
      if (guardedRooms && isUnder('rooms', request)) guardedRooms.upgrade(request, socket, head);
      else socket.destroy();
    },
  };
}
