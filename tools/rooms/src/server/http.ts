import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { allowance } from '../limits.ts';
import { type Lobby, type Problem, RoomError } from '../protocol.ts';
import { readNewRoom } from '../room/requests.ts';
import type { Directory } from './directory.ts';
import type { House } from './house.ts';

const STATUS: Partial<Record<Problem, ContentfulStatusCode>> = {
  'bad-request': 400,
  'not-over': 403,
  'no-such-room': 404,
  damaged: 409,
  'too-many-rooms': 429,
  'too-many-requests': 429,
};

/** Past this many addresses, all are forgotten. */
const MOST_ADDRESSES = 10_000;

type Visitor = { account?: string; address?: string };
type Env = { Bindings: HttpBindings & Visitor };

/** Some routers take the mount point off, and some leave it on. */
const getPath = ({ url }: Request) => new URL(url).pathname.replace(/^\/rooms\b/, '') || '/';

export function httpHandler(house: House, directory: Directory, origin: string | undefined) {
  const { shelf, limits } = house;
  const allowances = new Map<string, () => boolean>();
  const addressOf = (c: Context<Env>) => c.env.address ?? c.env.incoming.socket.remoteAddress ?? '';

  /** Asking for JSON keeps other sites' pages out: a browser would first ask leave, and get none. */
  async function readBody({ req }: Context<Env>): Promise<unknown> {
    const bad = () => new RoomError('bad-request', `Send JSON of at most ${limits.messageBytes} bytes.`);
    const { 'content-type': type, 'content-length': length } = req.header();
    if (!type?.startsWith('application/json') || !(Number(length) <= limits.messageBytes)) throw bad();
    return req.json().catch(() => Promise.reject(bad()));
  }

  const app = new Hono<Env>({ getPath })
    .use((c, next) => {
      c.header('cache-control', 'no-store');
      c.header('x-content-type-options', 'nosniff');
      if (allowances.size > MOST_ADDRESSES) allowances.clear();
      const allowed = allowances.get(addressOf(c)) ?? allowance(limits.requestsPerSecond, 10);
      allowances.set(addressOf(c), allowed);
      if (!allowed()) throw new RoomError('too-many-requests');
      return next();
    })
    .get('/', async (c) =>
      c.json<object>({
        games: shelf.all().map(({ info }) => info),
        rooms: await directory.list(),
        origin,
      } satisfies Lobby),
    )
    .post('/', async (c) => {
      const data = readNewRoom(await readBody(c));
      if (!data) throw new RoomError('bad-request', 'These are not the settings of a room.');
      return c.json({ code: await directory.create(data, addressOf(c), c.env.account) });
    })
    .get('/games/:file{[\\da-f]+\\.json}', async (c) => {
      const bytes = await readFile(shelf.pathOf(c.req.param('file').slice(0, -5))).catch(() => undefined);
      if (!bytes) return c.notFound();
      c.header('cache-control', 'private, max-age=86400, immutable');
      return c.body(bytes, 200, { 'content-type': 'application/json' });
    })
    .get('/art/:game{.+}', (c) => c.json<object>(house.artFor(c.req.param('game'))))
    .post('/:code{\\d+}/join', async (c) => {
      await readBody(c);
      return c.json(await directory.reserve(c.req.param('code'), c.env.account));
    })
    .get('/:code{\\d+}/replays/:file{\\d+\\.json}', async (c) =>
      c.json<object>(await directory.replay(c.req.param('code'), Number.parseInt(c.req.param('file'), 10))),
    )
    .notFound(() => {
      throw new RoomError('no-such-room');
    })
    .onError((error, c) => {
      if (!(error instanceof RoomError)) house.onError(error);
      const { problem, message } = error instanceof RoomError ? error : new RoomError('unavailable');
      // The rest of a refused body is not worth reading.
      if (!c.env.incoming.complete) c.header('connection', 'close');
      return c.json({ problem, message }, STATUS[problem] ?? 503);
    });

  // The rooms are a guest in their process, so they leave its `Request` and `Response` alone.
  const settings = { overrideGlobalObjects: false, hostname: 'localhost' };
  return (request: IncomingMessage, response: ServerResponse, visitor?: Visitor): Promise<void> =>
    getRequestListener((asked, env) => app.fetch(asked, { ...env, ...visitor }), settings)(request, response);
}
