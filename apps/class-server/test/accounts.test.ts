import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { issueCodes } from '@manyhands/class-server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { client, PASSWORD, ROSTER, tarball } from './support/class.ts';
import { eventually, serveClass } from './support/serve.ts';

test('a code chooses one password, however it is typed and even on a double click, and then the password does', async () => {
  const { guest, codes } = await serveClass();
  expect((await guest.login('sara', codes.sara)).json.code).toBe('needs-password');
  expect((await guest.login('sara', PASSWORD, codes.omid)).json.code).toBe('wrong-code');
  expect((await guest.login('sara', 'short', codes.sara)).json.code).toBe('weak-password');
  expect((await guest.login('sara', codes.sara, codes.sara)).json.code).toBe('weak-password');

  const typed = codes.sara
    .toLowerCase()
    .replaceAll('-', ' ')
    .replace(/\d/g, (digit) => '۰۱۲۳۴۵۶۷۸۹'[+digit]);
  const both = await Promise.all([
    guest.login('Sara', PASSWORD, typed),
    guest.login('@sara', PASSWORD, typed),
  ]);
  expect(both.map(({ status }) => status).sort()).toEqual([201, 201]);
  expect((await guest.login('sara', 'another password', codes.sara)).json.code).toBe('wrong-code');
  expect((await guest.login('sara', PASSWORD)).status).toBe(201);
  expect(await guest.login('sara', 'not the password')).toMatchObject({
    status: 401,
    json: { code: 'wrong-password', message: expect.stringContaining('ask your teacher for a new code') },
  });
});

test('nobody signs up, and no secret is stored', async () => {
  const { guest, codes, folder, as } = await serveClass();
  for (const id of ['stranger', 'owls', 'manyhands'])
    expect((await guest.login(id, PASSWORD)).status).toBe(401);
  expect((await guest.upload(tarball('@sara/engine'))).json.code).toBe('signed-out');
  expect((await guest.get('api/me', { authorization: 'Bearer sara.1234' })).status).toBe(401);

  const { token } = await as('sara');
  const accounts = join(folder, 'server', 'accounts');
  const stored = readdirSync(accounts).map((name) => readFileSync(join(accounts, name), 'utf8'));
  expect(stored).toHaveLength(4);
  for (const secret of [PASSWORD, token.slice(5), ...Object.values(codes)])
    expect(stored.join()).not.toContain(secret);
  const sheet = readFileSync(join(folder, 'codes.html'), 'utf8');
  for (const code of Object.values(codes)) expect(sheet).toContain(code);
  expect(sheet).not.toContain('<b>Omid');
});

test('a new code ends the old password and sign-ins, while the server runs', async () => {
  const { guest, folder, as, codes } = await serveClass();
  const [sara, omid] = [await as('sara'), await as('omid')];
  expect((await issueCodes(folder)).codes).toEqual([]);
  await expect(issueCodes(folder, { ids: ['sarah'] })).rejects.toThrow('"sarah" is not on the roster');

  const issued = await issueCodes(folder, { ids: ['Sara'] });
  expect(issued.sheet).toBe(join(folder, 'codes-2.html'));
  expect([(await sara.get('api/me')).status, (await omid.get('api/me')).status]).toEqual([401, 200]);
  expect((await guest.login('sara', PASSWORD)).status).toBe(401);
  expect((await guest.login('sara', PASSWORD, codes.sara)).status).toBe(401);
  expect((await guest.login('sara', 'another password', issued.codes[0].code)).status).toBe(201);
  expect((await issueCodes(folder, { unused: true })).codes.map(({ id }) => id)).toEqual(['noam', 'tal']);
});

test('guessing stops after ten tries, for that id alone, and for ten minutes', async () => {
  const { guest, as } = await serveClass();
  const sara = await as('sara');
  const guesses = await Promise.all(Array.from({ length: 14 }, (_, n) => guest.login('sara', `guess ${n}`)));
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
  expect((await guest.login('sara', PASSWORD)).json.code).toBe('too-many-tries');
  expect((await sara.upload(tarball('@sara/engine'))).status).toBe(201);
  expect((await (await as('omid')).get('api/me')).json.id).toBe('omid');

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 10 * 60_000 });
  onTestFinished(() => void vi.useRealTimers());
  expect((await guest.login('sara', PASSWORD)).status).toBe(201);
});

test('a cookie signs in until sign-out, and other origins cannot use it', async () => {
  const { guest, codes, url } = await serveClass();
  const own = { origin: new URL(url).origin };
  const answer = await guest.send(
    'POST',
    'api/sign-in',
    { id: 'tal', code: codes.tal, password: PASSWORD },
    own,
  );
  expect(answer.json).toEqual({
    id: 'tal',
    name: 'טל',
    team: 'owls',
    scope: 'owls',
    email: 'tal@example.org',
    emails: ['tal@example.org'],
    members: ['נועם', 'טל'],
  });
  const [cookie, ...flags] = answer.headers.getSetCookie()[0].split('; ');
  expect(flags).toEqual(['Path=/', 'HttpOnly', 'SameSite=Strict']);

  const page = client(url, { cookie });
  for (const foreign of [
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'same-site' },
  ]) {
    for (const path of ['api/publish', 'api/sign-out', 'api/sign-in', 'gallery/sign-out']) {
      expect((await page.send('POST', path, tarball('@owls/art'), foreign)).json.code).toBe('cross-site');
    }
  }
  expect((await page.get('api/me')).headers.get('access-control-allow-origin')).toBeNull();
  expect((await page.send('POST', 'api/publish', tarball('@owls/art'), own)).status).toBe(201);
  await page.send('POST', 'api/sign-out', undefined, own);
  expect((await page.get('api/me')).status).toBe(401);
});

test('the roster is followed while the server runs, and a broken one changes nothing', async () => {
  const { folder, as, guest, log } = await serveClass();
  const [sara, omid] = [await as('sara'), await as('omid')];
  writeFileSync(join(folder, 'roster.csv'), 'id,name\nnot an id,Sample\n');
  await eventually(() => log.join()).toContain('roster.csv, line 2');
  expect((await omid.get('api/me')).status).toBe(200);

  writeFileSync(join(folder, 'roster.csv'), `${ROSTER.replace(/omid.*\n/, '')}con,Sample,,\n`);
  await eventually(async () => (await omid.get('api/me')).status).toBe(401);
  const [{ code }] = (await issueCodes(folder)).codes;
  expect((await guest.login('con', PASSWORD, code)).status).toBe(201);
  expect((await sara.get('api/me')).status).toBe(200);
});
