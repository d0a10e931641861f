import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { describeGame } from '../games.ts';
import { allowance } from '../limits.ts';
import { type Lobby, type Problem, RoomError } from '../protocol.ts';
import { newRoomRequest } from '../room/requests.ts';
import type { Directory } from './directory.ts';
import type { House } from './socket-room.ts';

const STATUS: Partial<Record<Problem, number>> = {
  'bad-request': 400,
  'not-over': 403,
  'no-such-room': 404,
  damaged: 409,
  'too-many-rooms': 429,
  'too-many-requests': 429,
};

/** Past this many addresses, all are forgotten. */
const MOST_ADDRESSES = 10_000;

function answer(response: ServerResponse, status: number, body: string, type = 'application/json') {
  response.writeHead(status, {
    'content-type': `${type}; charset=utf-8`,
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
  response.end(body);
}

/** Asking for JSON keeps other sites' pages out: a browser would first ask leave, and get none. */
async function readBody(request: IncomingMessage, mostBytes: number): Promise<unknown> {
  const { 'content-type': type, 'content-length': length } = request.headers;
  const bad = () => new RoomError('bad-request', `Send JSON of at most ${mostBytes} bytes.`);
  if (!type?.startsWith('application/json') || !(Number(length) <= mostBytes)) throw bad();
  return json(request).catch(() => Promise.reject(bad()));
}

export function httpHandler(house: House, directory: Directory, origin: string | undefined) {
  const { games, limits } = house;
  const allowances = new Map<string, () => boolean>();

  function admit(address: string) {
    if (allowances.size > MOST_ADDRESSES) allowances.clear();
    const allowed = allowances.get(address) ?? allowance(limits.requestsPerSecond, 10);
    allowances.set(address, allowed);
    if (!allowed()) throw new RoomError('too-many-requests');
  }

  async function route(
    request: IncomingMessage,
    path: string,
    address: string,
    account?: string,
  ): Promise<object> {
    const asked = `${request.method} ${path}`;
    if (asked === 'GET /')
      return { games: games.map(describeGame), rooms: await directory.list(), origin } satisfies Lobby;
    if (asked === 'POST /') {
      const { data } = newRoomRequest.safeParse(await readBody(request, limits.messageBytes));
      if (!data) throw new RoomError('bad-request', 'These are not the settings of a room.');
      return { code: await directory.create(data, address, account) };
    }
    const [, joined] = /^POST \/(\d{6})\/join$/.exec(asked) ?? [];
    if (joined) return readBody(request, limits.messageBytes).then(() => directory.reserve(joined, account));
    const [, code, round] = /^GET \/(\d{6})\/replays\/(\d{1,6})\.json$/.exec(asked) ?? [];
    if (code) return directory.replay(code, Number(round));
    throw new RoomError('no-such-room');
  }

  return async (request: IncomingMessage, response: ServerResponse, account?: string): Promise<void> => {
    // Some routers take the mount point off, and some leave it on.
    const path = (request.url ?? '').replace(/^\/rooms\b|\?.*/g, '') || '/';
    const address = request.socket.remoteAddress ?? '';
    try {
      admit(address);
      const module = games[Number(/^\/games\/(\d+)\.js$/.exec(path)?.[1])]?.module;
      if (module !== undefined) answer(response, 200, module, 'text/javascript');
      else answer(response, 200, JSON.stringify(await route(request, path, address, account)));
    } catch (error) {
      if (!(error instanceof RoomError)) house.onError(error);
      const { problem, message } = error instanceof RoomError ? error : new RoomError('unavailable');
      // The rest of a refused body is not worth reading.
      if (!request.complete) response.setHeader('connection', 'close');
      answer(response, STATUS[problem] ?? 503, JSON.stringify({ problem, message }));
    }
  };
}
