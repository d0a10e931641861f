import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { issueCodes } from '@manyhands/class-server';
import { zipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { classFolder, client, PASSWORD } from '../../../apps/class-server/test/support/class.ts';
import { computer } from '../../../apps/class-server/test/support/computer.ts';
import { teacherAt } from '../../../apps/class-server/test/support/teacher.ts';
import { cloneShared, readUpload } from '../../../tools/workshop/src/git/engine/index.ts';
import { git, projectOf, zipOf } from './git-engine.ts';

const folder = classFolder();
const bare = (name) => join(folder, `server/shared/@owls/owls+${name}.git`);
const manifest = (name) => ({ 'package.json': `{ "name": "@owls/${name}" }\n` });
const serve = () => computer('').serve(folder, '--upstream', 'none');
let [server, noam, tal, sara] = [];

async function signIn({ id, code }) {
  const { token } = (await client(server.url).login(id, PASSWORD, code)).json;
  const headers = { authorization: `Bearer ${token}` };
  const classroom = {
    token,
    api: () => client(server.url, headers),
    student: (await client(server.url, headers).get('api/me')).json,
    async ask(path, init) {
      await classroom.before?.(path);
      const response = await fetch(new URL(path, server.url), { ...init, headers });
      if (response.ok) return response;
      throw new Error((await response.json()).message);
    },
  };
  return classroom;
}

beforeAll(async () => {
  const { codes } = await issueCodes(folder);
  server = await serve();
  [noam, tal, sara] = await Promise.all(
    ['noam', 'tal', 'sara'].map((id) => signIn(codes.find((one) => one.id === id))),
  );
});
afterAll(() => server.stop());

async function sharedBy(name) {
  const his = projectOf(manifest(name), noam);
  await his.commit({ 'src/a.js': 'a\n', 'a.png': Buffer.of(0xff, 0) });
  await his.does('push');
  return [his, projectOf(await cloneShared(tal, name), tal)];
}

test('of two pushes at once, one is refused, and what was acknowledged outlasts a kill', async () => {
  const both = await sharedBy('race');
  for (const [at, project] of both.entries()) await project.commit({ [`src/${at}.js`]: '' });
  const arrived = [];
  const together = (path) =>
    path.includes('/push') && new Promise((go) => arrived.push(go) === 2 && arrived.map((each) => each()));
  [noam.before, tal.before] = [together, together];
  const results = await Promise.all(
    both.map((project) => project.does('push').catch(({ message }) => message)),
  );
  [noam.before, tal.before] = [];
  expect(results.toSorted()).toEqual([expect.stringContaining('your partner has just pushed'), 'pushed']);

  await server.stop('SIGKILL');
  server = await serve();
  const late = both[1 - results.indexOf('pushed')];
  expect([await late.does('push'), await late.does('pull'), await late.does('push')]).toEqual([
    'behind',
    'pulled-and-merged',
    'pushed',
  ]);
  expect(git(bare('race'), 'fsck --strict')).toBe('');
  expect(git(bare('race'), 'ls-tree --name-only main:src')).toBe('0.js\n1.js\na.js');
});

test('a project stays shared when it is renamed, and after a trip to real git', async () => {
  const [his, hers] = await sharedBy('trip');
  await his.commit(manifest('journey'));
  const home = await his.download();
  for (const command of ['commit --allow-empty -m Home', 'gc']) git(home, command);
  await projectOf((await readUpload(zipOf(home), noam.student)).files, noam).does('push');
  expect([await hers.does('pull'), (await hers.look()).head.message]).toEqual(['pulled', 'Home']);
});

test.each(['merge-both', 'take-theirs'])('partners who began apart go on by %s', async (way) => {
  await sharedBy(way);
  const hers = projectOf(manifest(way), tal);
  await hers.commit({ 'hers.js': 'b\n' });
  expect([await hers.does('push'), await hers.does('pull')]).toEqual(['began-apart', 'began-apart']);
  await hers.does(way);
  expect([hers.text('src/a.js'), hers.text('hers.js')]).toEqual([
    'a\n',
    way === 'merge-both' ? 'b\n' : undefined,
  ]);
  if (way === 'merge-both') expect(await hers.does('push')).toBe('pushed');
  else expect((await hers.look()).tips.get('start-tal').message).toBe('A change');
});

test('only the team reaches its repositories', async () => {
  await sharedBy('private');
  for (const [method, path] of [
    ['GET', ''],
    ['POST', '/private/pull'],
    ['POST', '/private/push'],
  ]) {
    const body = method === 'POST' ? {} : undefined;
    expect((await sara.api().send(method, `api/shared/owls${path}`, body)).status).toBe(403);
    expect((await client(server.url).send(method, `api/shared/owls${path}`, body)).status).toBe(401);
  }
  expect((await sara.api().get('api/shared/sara')).json).toEqual([]);
});

test('a history with a part missing, or under a bad name, stores nothing', async () => {
  const body = `tree ${'1'.repeat(40)}\nauthor A <a@example.org> 1 +0000\n\nLost\n`;
  const object = `commit ${body.length}\0${body}`;
  const tip = createHash('sha1').update(object).digest('hex');
  const zip = Buffer.from(zipSync({ [tip]: deflateSync(object) }, { level: 0 }));
  const refusal = async (name, branch, sent = zip) =>
    (await noam.api().send('POST', `api/shared/owls/${name}/push?branch=${branch}&tip=${tip}`, sent)).json
      .message;
  expect(await refusal('lost', 'main')).toContain('missing or damaged');
  expect(await refusal('lost', 'main', Buffer.from('no zip'))).toContain('missing or damaged');
  expect(await refusal('lost', 'a%0Ab')).toContain('cannot hold a branch');
  expect(await refusal('Lost!', 'main')).toContain('cannot be shared');
  expect(existsSync(bare('lost'))).toBe(false);
});

test('the desk’s backup has the repositories, and restoring keeps later pushes unless told not to', async () => {
  const [his] = await sharedBy('kept');
  const { open } = await teacherAt(/http\S+desk\S+/.exec(server.printed)[0]);
  const { bytes } = await open('/desk/backup-file');
  await his.commit({ 'later.js': '' });
  await his.does('push');
  async function commitsAfter(choice) {
    await (await (await open('/desk/backup')).send('open-backup', {}, { 'b.tgz': bytes })).send(
      'restore',
      choice,
    );
    return git(bare('kept'), 'rev-list --count main');
  }
  expect([await commitsAfter({}), await commitsAfter({ work: 'exact' })]).toEqual(['2', '1']);
  expect(await his.does('push')).toBe('pushed');
});
