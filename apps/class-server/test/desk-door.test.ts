import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DESK_ROUTES } from '@manyhands/class-server';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PASSWORD, tarball } from './support/class.ts';
import { openClass, serveClass } from './support/serve.ts';
import { atDesk } from './support/teacher.ts';

const OF_THE_CLASS = /سارا|Omid|נועם|owls|example\.org|name="token"|key=/;

let served: Awaited<ReturnType<typeof openClass>>;
beforeAll(async () => {
  served = await openClass();
});
afterAll(() => served.close());

const teachersFiles = () =>
  readdirSync(served.folder)
    .filter((name) => statSync(join(served.folder, name)).isFile())
    .map((name) => [name, readFileSync(join(served.folder, name), 'utf8')]);

test('every route of the desk refuses all but the teacher’s own tab', async () => {
  const { url, guest } = served;
  const { token: bearer } = await served.as('sara');
  const signIn = await guest.send('POST', 'api/sign-in', { id: 'sara', password: PASSWORD });
  const students = signIn.headers.getSetCookie()[0]?.split(';')[0] ?? '';
  const teacher = await served.teacher();
  const { cookie } = teacher;
  const { token = '' } = (await teacher.open('/desk/roster')).fields('roster');
  const tab = atDesk(url);
  const { 'sec-fetch-dest': _, ...unmarked } = tab;
  const visitors: Record<string, Record<string, string>> = {
    'a stranger': tab,
    'a student’s cookie': { ...tab, cookie: students },
    'a student’s token': { ...tab, authorization: `Bearer ${bearer}` },
    'a student’s token as the desk’s cookie': { ...tab, cookie: cookie.replace(/=.*/, `=${bearer}`) },
    'a form’s token as the desk’s cookie': { ...tab, cookie: cookie.replace(/=.*/, `=${token}`) },
    // All of these come from the teacher's own browser.
    'a script of this origin': { ...tab, cookie, 'sec-fetch-dest': 'empty' },
    'a frame': { ...tab, cookie, 'sec-fetch-dest': 'iframe' },
    'a page of the kit': { ...tab, cookie, referer: `${url}kit/learn.html` },
    'a page that hides its address': { ...tab, cookie, referer: '' },
    'a student’s app': { ...tab, cookie, 'sec-fetch-site': 'cross-site' },
    'another port': { ...tab, cookie, 'sec-fetch-site': 'same-site' },
    'an unsafe connection': { ...unmarked, cookie },
  };
  const before = teachersFiles();
  expect(DESK_ROUTES.length).toBeGreaterThan(40);
  for (const { method, path } of [...DESK_ROUTES, { method: 'GET', path: '/desk/later' }]) {
    const body = method === 'POST' ? `${new URLSearchParams({ token, id: 'sara' })}` : undefined;
    for (const [who, headers] of Object.entries(visitors)) {
      const type = { 'content-type': 'application/x-www-form-urlencoded' };
      const { status, text } = await guest.send(method, `${path}?key=wrong`, body, { ...type, ...headers });
      expect([who, method, path, [401, 403].includes(status)]).toEqual([who, method, path, true]);
      expect(text).not.toMatch(OF_THE_CLASS);
    }
    if (method === 'POST')
      expect([path, (await teacher.post(path.slice(6), { id: 'sara' })).status]).toEqual([path, 403]);
  }
  expect(teachersFiles()).toEqual(before);
  expect((await guest.get('api/me', { authorization: `Bearer ${bearer}` })).status).toBe(200);
});

test('the teacher gets every page, none of which can be framed, and is no student', async () => {
  const teacher = await served.teacher();
  for (const { path } of DESK_ROUTES.filter(({ method }) => method === 'GET')) {
    const { status, headers, said } = await teacher.open(`${path}?id=sara`);
    // A page for one preview or one package says that it is not there.
    expect([path, status === 200 || (status === 409 && !said.includes('did not work'))]).toEqual([
      path,
      true,
    ]);
    if (headers.has('content-disposition')) continue;
    expect(headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
    expect(headers.get('cross-origin-opener-policy')).toBe('same-origin');
  }
  expect((await served.guest.get('api/me', { cookie: teacher.cookie })).status).toBe(401);
  const entered = await served.guest.get(served.deskUrl(), atDesk(served.url));
  expect(entered.headers.get('set-cookie')).toMatch(/Path=\/desk; HttpOnly; SameSite=Strict/);
  // npm has a package of that name.
  expect((await (await served.as('sara')).get('desk')).json.code).toBe('not-found');
});

test('the link outlasts a restart, and a new one ends it and every sign-in', async () => {
  const own = await serveClass();
  const link = own.deskUrl();
  const [laptop, shared] = [await own.teacher(), await own.teacher()];
  await own.restart();
  expect(own.deskUrl()).toBe(link);
  await (await laptop.open('/desk/backup')).send('new-link');
  expect((await shared.open('/desk')).status).toBe(401);
  expect((await own.guest.get(link, atDesk(link))).status).toBe(401);
  await own.restart();
  expect((await (await own.teacher()).open('/desk')).status).toBe(200);
});

test('an app that the teacher opens gets a pass for its own files alone, and its files are only text at the desk', async () => {
  const sara = await served.as('sara');
  const files = { 'dist/index.html': '<script>alert(1)</script>' };
  for (const name of ['@sara/one', '@sara/two'])
    await sara.upload(tarball(name, { manyhands: { kind: 'app' } }, files));
  const { html } = await (await served.teacher()).open('/desk/package?name=@sara/one&file=dist/index.html');
  expect(html).toMatch(/&lt;script(>|&gt;)alert/);
  const [address = ''] = /\/gallery\/shown\/[^"]+/.exec(html) ?? [];
  const { status, headers } = await served.guest.get(address);
  expect([status, headers.get('content-security-policy')]).toEqual([
    200,
    expect.stringMatching(/^sandbox allow-scripts(?!.*same-origin)/),
  ]);
  expect((await served.guest.get(address.replace('/one', '/two'))).status).toBe(401);
  expect((await served.guest.get(address.replace('@sara/one', 'tournament'))).status).toBe(401);
  expect((await served.guest.get(`${address}..%2findex.js`)).status).toBe(404);
});
