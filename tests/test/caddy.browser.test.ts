import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { issueCodes } from '@manyhands/class-server';
import { describeInBrowser, repositoryPath, useBrowser } from '@manyhands/testing';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { classFolder, PASSWORD, tarball, writeFiles } from '../../apps/class-server/test/support/class.ts';
import { computer } from '../../apps/class-server/test/support/computer.ts';
import { describeWith } from '../../apps/class-server/test/support/needs.ts';
import { giveName, makeRoom, startMatch } from '../../apps/demo/test/together.ts';

const documented = (name) => readFileSync(repositoryPath('docs/internet', name), 'utf8');

/** Caddy stays on this computer, signs with an authority of its own, and does not install that. */
const ALONE = `{
admin off
local_certs
skip_install_trust
auto_https disable_redirects
default_bind 127.0.0.1
}
`;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

describeWith(['caddy'], 'a class behind Caddy, set up as in the manual', () => {
  let [folder, host, url, root, codes, server, caddy] = [];

  /** Every address in 127.0.0.0/8 is this computer's, so each can stand for another student's home. */
  const ask = (localAddress, path, { body, headers } = {}) =>
    new Promise((resolve, reject) => {
      const method = body ? 'POST' : 'GET';
      const settings = {
        method,
        localAddress,
        ca: readFileSync(root),
        headers: { 'content-type': 'application/json', ...headers },
      };
      request(url + path, settings, (answer) => resolve(answer.resume()))
        .on('error', reject)
        .end(JSON.stringify(body));
    });

  beforeAll(async () => {
    folder = classFolder({ 'submissions/omid-engine.tgz': tarball('@omid/engine') });
    host = computer('http://127.0.0.1:0/');
    const name = `127.0.0.1:${await freePort()}`;
    url = `https://${name}/`;
    codes = Object.fromEntries((await issueCodes(folder)).codes.map(({ id, code }) => [id, code]));
    const [, flags] = /^ExecStart=.* manyhands class serve \S+ (.*)/m.exec(documented('manyhands.service'));
    server = await host.serve(
      folder,
      '--upstream',
      'none',
      ...flags.replace('class.example.org', name).split(' '),
    );
    const inner = /http:\/\/(\S+)\//.exec(server.printed)[1];
    const site = documented('Caddyfile')
      .replace('127.0.0.1:4873', inner)
      .replace('class.example.org', url.slice(0, -1));
    writeFiles(host.home, { Caddyfile: ALONE + site });
    const env = { ...host.env, XDG_DATA_HOME: host.home };
    caddy = spawn('caddy', ['run', '--config', 'Caddyfile'], { cwd: host.home, env, stdio: 'ignore' });
    root = join(host.home, 'caddy/pki/authorities/local/root.crt');
    await vi.waitFor(() => ask('127.0.0.1', '-/ping'), { timeout: 60_000, interval: 200 });
  });
  afterAll(async () => {
    if (caddy?.kill('SIGKILL')) await once(caddy, 'close');
    await server?.stop();
    for (const made of [folder, host.home]) rmSync(made, { recursive: true, maxRetries: 5 });
  });

  test('a student signs in with no fingerprint, and installs a classmate’s package', async () => {
    expect(server.url).toBe(url);
    Object.assign(host.env, { NODE_EXTRA_CA_CERTS: root });
    await host.run('.', `manyhands login ${url} --id noam --code ${codes.noam}`, PASSWORD);
    writeFiles(host.home, { 'app/package.json': '{}' });
    await host.run('app', 'npm install --no-audit @omid/engine');
    expect(existsSync(join(host.home, 'app/node_modules/@omid/engine'))).toBe(true);
    expect(readFileSync(join(host.home, 'app/package-lock.json'), 'utf8')).toContain(`${url}@omid/engine`);
  });

  test('wrong tries and rooms are counted by the real address, whatever its sender claims', async () => {
    const signIn = (address, code, headers) =>
      ask(address, 'api/sign-in', { body: { id: 'tal', password: PASSWORD, code }, headers });
    for (let tries = 0; tries < 10; tries++)
      expect((await signIn('127.0.0.2', 'wrong', { 'x-forwarded-for': `10.0.0.${tries}` })).statusCode).toBe(
        401,
      );
    expect((await signIn('127.0.0.2', codes.tal)).statusCode).toBe(429);
    const [cookie] = (await signIn('127.0.0.3', codes.tal)).headers['set-cookie'];
    expect(cookie).toContain('; Secure');

    const room = {
      body: { key: 'a sample key for a room', game: 'duel' },
      headers: { cookie: cookie.split(';')[0] },
    };
    const open = async (address) => (await ask(address, 'rooms/', room)).statusCode;
    for (let rooms = 0; rooms < 50; rooms++) expect(await open('127.0.0.2')).toBe(200);
    expect([await open('127.0.0.2'), await open('127.0.0.3')]).toEqual([429, 200]);
  });

  describeInBrowser('in a browser', () => {
    const newPage = useBrowser();

    test('two students meet in a room', async () => {
      const [sara, omid] = [
        await newPage({ ignoreHTTPSErrors: true }),
        await newPage({ ignoreHTTPSErrors: true }),
      ];
      for (const [id, page] of Object.entries({ sara, omid }))
        await page.request.post(`${url}api/sign-in`, { data: { id, code: codes[id], password: PASSWORD } });
      const invitation = await makeRoom(sara, `${url}kit/together.html`, 'Sara');
      expect(invitation).toContain(url);
      await omid.goto(invitation);
      await giveName(omid, 'Omid');
      await startMatch(sara, omid);
    });
  });
});
