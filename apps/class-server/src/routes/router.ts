import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { WriteError } from '@manyhands/files';
import { Hono } from 'hono';
import { tryDecode } from 'hono/utils/url';
import type { Classroom } from '../classroom.ts';
import type { Desk } from '../desk/desk.ts';
import { LOOKING, lookerOf } from '../desk/looking.ts';
import { deskRoutes } from '../desk/routes.tsx';
import { Refusal, reasonOf } from '../errors.ts';
import { galleryRoutes, sendRefusal } from '../gallery/routes.tsx';
import { type Env, isFromOtherSite, sayTo, wantsPage } from '../http.ts';
import { phrase } from '../phrase.ts';
import type { Registries } from '../registry.ts';
import { sampleRoutes } from '../sample/routes.tsx';
import { createIntake } from '../shelf/intake.ts';
import { apiRoutes } from './api.ts';
import { classFileRoutes } from './class-file.ts';
import { commandRoutes } from './command.ts';
import { fileRoutes, kitRoutes } from './files.ts';
import { forecastRoutes } from './forecast.ts';
import { gameRoutes } from './games.ts';
import { mineRoutes } from './mine.ts';
import { npmRoutes } from './npm.ts';
import { outlookRoutes } from './outlook.ts';
import { HAS_PASS, playRoutes } from './play.ts';
import { projectRoutes } from './projects.ts';
import { guardRooms, type Mounted } from './rooms.ts';
import { signedIn } from './session.ts';
import { sharedRoutes } from './shared.ts';
import { workRoutes } from './work.ts';
import { workshopRoutes } from './workshop.ts';

const DEFAULT_HEADERS = new Map([
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'same-origin'],
  ['cache-control', 'no-store'],
  // Nothing runs as a page unless its route says so.
  ['content-security-policy', "sandbox; default-src 'none'"],
]);

/** npm has packages named "kit" and "rooms". Theirs are the paths with `/-/`, or with no second slash. */
const ROOMS = /^\/rooms\/(?!-\/)/;
const OWN = /^\/(api|gallery|play|kit|rooms|workshop)\/(?!-\/)/;

/** npm escapes the slash of a scoped name, which Hono would leave so. It decodes each parameter once more. */
const getPath = ({ url }: Request) =>
  tryDecode(new URL(url).pathname, decodeURIComponent).replaceAll('%', '%25');

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return error instanceof WriteError
    ? new Refusal('not-stored', phrase('refusal.not-stored'))
    : new Refusal('server-fault', phrase('request.server-fault'));
}

export function createRouter(
  room: Classroom,
  registries: Registries,
  desk: Desk,
  { pages, workshop }: { pages?: string; workshop?: string },
  rooms?: Mounted,
) {
  const intake = createIntake(room);
  const guardedRooms = rooms && guardRooms(room, rooms);
  const routes = { anyone: new Hono<Env>(), students: new Hono<Env>() };
  if (room.isSample && pages) sampleRoutes(routes, desk, pages);
  galleryRoutes(routes, room, { pages, hasRooms: Boolean(rooms) });
  deskRoutes(routes, desk);
  if (pages) kitRoutes(routes, room, pages);
  if (workshop) workshopRoutes(routes, workshop, desk);
  apiRoutes(routes, room, intake);
  for (const add of [outlookRoutes, forecastRoutes, mineRoutes, fileRoutes, gameRoutes]) add(routes, room);
  classFileRoutes(routes, room);
  sharedRoutes(routes, room);
  if (room.command) commandRoutes(routes, room.command);
  for (const add of [workRoutes, projectRoutes]) add(routes, desk.workOf);
  playRoutes(routes, room, desk.workOf);
  routes.students.use(async (c, next) => (wantsPage(c) || OWN.test(c.req.path) ? c.notFound() : next()));
  npmRoutes(routes, room, intake, registries);

  const app = new Hono<Env>({ getPath })
    .use((c, next) => {
      const needsOrigin = !['GET', 'HEAD'].includes(c.req.method) && !HAS_PASS.test(c.req.path);
      if (needsOrigin && isFromOtherSite(c.env.incoming))
        throw new Refusal('cross-site', phrase('request.cross-site'));
      return next();
    })
    .get('/kit', async (c, next) => (wantsPage(c) ? c.redirect('/kit/', 303) : next()))
    .route('/', routes.anyone)
    // A stranger does not even learn what is missing.
    .use((c, next) => {
      c.set('student', c.req.header(LOOKING) ? lookerOf(desk, c) : signedIn(room, c.env.incoming));
      return next();
    })
    .route('/', routes.students)
    .notFound(() => {
      throw new Refusal('not-found', phrase('refusal.not-found'));
    })
    .onError((error, c) => {
      const { incoming, outgoing } = c.env;
      // A sender who hung up is no fault of the server's.
      if (outgoing.headersSent || incoming.socket.destroyed) {
        outgoing.destroy();
        return RESPONSE_ALREADY_SENT;
      }
      if (!(error instanceof Refusal)) room.log(phrase('log.request-failed', { reason: reasonOf(error) }));
      const refusal = asRefusal(error);
      const { code, status } = refusal;
      const message = sayTo(incoming, refusal);
      // The rest of the body is read, so that its sender gets as far as the answer.
      incoming.removeAllListeners('data').resume();
      // npm prints the field "error".
      return wantsPage(c) ? sendRefusal(room, c, refusal) : c.json({ code, message, error: message }, status);
    });
  const answer = getRequestListener(app.fetch, { hostname: 'localhost', autoCleanupIncoming: false });

  return {
    request(request: IncomingMessage, response: ServerResponse) {
      // They are set here, and not by `secureHeaders`, since Verdaccio and the rooms write their own answers.
      response.setHeaders(DEFAULT_HEADERS);
      if (guardedRooms && ROOMS.test(request.url ?? '')) guardedRooms.request(request, response);
      else void answer(request, response);
    },
    upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
      if (guardedRooms && ROOMS.test(request.url ?? '')) guardedRooms.upgrade(request, socket, head);
      else socket.destroy();
    },
  };
}
