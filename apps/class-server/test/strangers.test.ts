import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { issueCodes } from '@manyhands/class-server';
import { repositoryPath } from '@manyhands/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { client, PASSWORD, scratch, tarball } from './support/class.ts';
import { openClass } from './support/serve.ts';

const PAGE = { accept: 'text/html' };
const OF_THE_CLASS = /سارا|Omid|נועם|owls|example\.org|Top secret|A private game/;

/** Stands in for the rooms, and keeps what reaches it. */
const reached: { authorization?: string; cookie?: string }[] = [];
const rooms = async () => ({
  request({ headers }, response) {
    reached.push(headers);
    response.end('A private game');
  },
  upgrade({ headers }, socket) {
    reached.push(headers);
    socket.write('HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n');
  },
  async close() {},
});

let served: Awaited<ReturnType<typeof openClass>>;
let sara: Awaited<ReturnType<typeof served.as>>;
beforeAll(async () => {
  const pages = scratch({ 'together.html': 'A page', 'learn.html': 'A page', 'studio.html': 'A page' });
  served = await openClass({ 'announcements.md': '## 2020-01-01 Top secret' }, { rooms, pages });
  sara = await served.as('sara');
  for (const name of ['@sara/game', '@sara/other'])
    await sara.upload(tarball(name, { manyhands: { kind: 'app' } }, { 'dist/index.html': 'A private game' }));
});
afterAll(() => served.close());

const READS = [
  ...['api/packages', 'api/me', 'api/findings', 'api/mine', 'api/outlook', 'api/hashes'],
  ...['api/games', 'api/art/duel', 'api/contract', 'api/verdicts/@sara/game', 'api/class-file'],
  ...['api/work/sara/projects', 'api/work/sara/projects/000000000000'],
  ...['api/files/@sara/game/index.js', 'api/mine/@sara/game/1.0.0.tgz', 'play/@sara/game/'],
  ...['gallery/now', 'gallery/points', 'gallery/package/@sara/game', 'gallery/withdraw/@sara/game'],
  ...['@sara%2fgame', '@sara/game/1.0.0', '@sara/game/-/game-1.0.0.tgz', '-/package/@sara%2fgame/dist-tags'],
  ...[
    '-/whoami',
    'rooms/',
    'rooms/123456/replays/1.json',
    'kit/together.html',
    'kit/learn.html?package=@sara/x',
  ],
];
const OTHERS = [
  ...['api/games/@sara/game', 'api/pictures/@sara/game', 'api/shared/sara'],
  ...['api/accounts/sara', 'api/accounts/nobody', '@sara/missing', '@nobody/missing', 'library', '-/all'],
  ...['play/@sara/game', `play/${'0'.repeat(32)}/@sara/game/`, 'roster.csv', 'codes.html', '%61pi/packages'],
].map((path) => ['GET', path]);
const CHANGES = [
  ...['api/publish', 'api/withdraw', 'gallery/withdraw/@sara/game', 'rooms/'].map((path) => ['POST', path]),
  ...['news', 'texts', 'files/a.png', 'projects/000000000000'].map((path) => [
    'POST',
    `api/work/sara/${path}`,
  ]),
  ...['api/forecast', 'api/shared/sara/game/pull', 'api/shared/sara/game/push'].map((path) => ['POST', path]),
  ['PUT', '@sara%2fgame'],
  ['DELETE', '@sara%2fgame/-rev/1'],
];
const OPEN = ['GET /api/class', 'POST /api/sign-in', 'POST /api/sign-out'];

test('every route refuses a stranger in the same words, and answers a student', async () => {
  const all = [...READS.map((path) => ['GET', path]), ...OTHERS, ...CHANGES];
  for (const headers of [{}, { authorization: 'Bearer sara.1234' }]) {
    for (const [method, path] of all) {
      const { status, json } = await served.guest.send(method, path, undefined, headers);
      expect([method, path, status, json?.code]).toEqual([method, path, 401, 'signed-out']);
    }
  }
  for (const path of READS) {
    expect([path, (await served.guest.send('HEAD', path).catch(() => ({ status: 401 }))).status]).toEqual([
      path,
      401,
    ]);
    const { status, text } = await served.guest.get(path, PAGE);
    expect([path, status]).toEqual([path, path.startsWith('rooms') ? 401 : 303]);
    expect(text).not.toMatch(OF_THE_CLASS);
  }
  expect(reached).toEqual([]);
  for (const path of READS) expect([path, (await sara.get(path)).status]).toEqual([path, 200]);
  expect(reached.map(({ authorization }) => authorization)).toEqual([undefined, undefined]);

  const manual = readFileSync(repositoryPath('apps/class-server/README.md'), 'utf8');
  const documented = [...manual.matchAll(/^\| `((?:GET|POST) \/api\/[a-z-]+)/gm)].map(([, route]) => route);
  const walked = [...all.map(([method, path]) => `${method} /${path.split('/', 2).join('/')}`), ...OPEN];
  expect(walked).toEqual(expect.arrayContaining(['GET /api/me', ...documented]));
});

test('a stranger sees the title, the sign-in form and the kit’s own pages', async () => {
  expect((await served.guest.get('api/class')).json).toEqual({ name: 'Sample class' });
  expect((await sara.get('api/class')).json.scopes).toContain('owls');
  for (const path of ['', '?q=a', 'gallery/sign-in']) {
    const { status, text } = await served.guest.get(path, PAGE);
    expect([status, text]).toEqual([200, expect.stringMatching(/Sample class.*type="password"/)]);
    expect(text).not.toMatch(OF_THE_CLASS);
  }
  expect((await served.guest.get('kit/studio.html')).text).toBe('A page');
});

test('signing in does not tell which ids are on the roster, or who has a password', async () => {
  await served.as('tal');
  const answersFor = async (id: string) => {
    const answers = [
      await served.guest.login(id, 'short', 'AAAA'),
      await served.guest.login(id, PASSWORD, 'AAAA'),
    ];
    for (let n = 0; n < 10; n++) answers.push(await served.guest.login(id, 'not the password'));
    return answers.map(({ status, json }) => [status, json]);
  };
  const nobody = await answersFor('nobody');
  expect(nobody.at(-1)?.[0]).toBe(429);
  expect(await answersFor('tal')).toEqual(nobody);
  expect(await answersFor('noam')).toEqual(nobody);
});

test.each(['//other.example/', '/\\other.example', '/\t/other.example', 'http://other.example/'])(
  'the sign-in form does not lead on to %j',
  async (next) => {
    const { headers } = await served.guest.send('POST', 'gallery/sign-in', {
      id: 'sara',
      password: PASSWORD,
      next,
    });
    expect(headers.get('location')).toBe('/gallery/points');
  },
);

test('a game’s pass opens that game alone, until its student signs out', async () => {
  const player = await served.as('sara');
  const address = (await player.get('play/@sara/game/', PAGE)).headers.get('location') ?? '';
  const sandbox = client(served.url);
  expect((await sandbox.get(address)).text).toBe('A private game');
  expect((await sandbox.get(address.replace('/game/', '/other/'))).status).toBe(401);
  expect((await sandbox.get(`${address}..%2findex.js`)).status).toBe(404);
  await player.send('POST', 'api/sign-out');
  expect((await sandbox.get(address)).status).toBe(401);
  expect((await sandbox.get(address, PAGE)).headers.get('location')).toBe('/play/@sara/game/');
});

test('a socket needs a sign-in from the class’s own page, and ends with it', async () => {
  const upgrade = (headers: object) => {
    const request = get(`${served.url}rooms/a/123456`, {
      headers: { connection: 'Upgrade', upgrade: 'websocket', ...headers },
    });
    return Promise.race([once(request, 'response'), once(request, 'upgrade')]);
  };
  const authorization = `Bearer ${(await served.as('omid')).token}`;
  for (const headers of [
    {},
    { authorization, origin: 'null' },
    { authorization, origin: 'http://127.0.0.1:1' },
  ])
    expect((await upgrade(headers))[0].statusCode).toBe(401);
  const [{ statusCode }, socket] = await upgrade({ authorization, origin: new URL(served.url).origin });
  expect(statusCode).toBe(101);
  await issueCodes(served.folder, { ids: ['omid'] });
  await once(socket.resume(), 'close');
});
