import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { OLD_ENGINE } from '../../../tools/scaffold/test/solutions/index.ts';
import {
  classFolder,
  client,
  PASSWORD,
  receiptsIn,
  tarball,
  writeFiles,
} from '../../class-server/test/support/class.ts';
import { computer } from '../../class-server/test/support/computer.ts';
import { eventually } from '../../class-server/test/support/serve.ts';

/** Never asked: each server here is told to have no upstream. */
const NO_REGISTRY = 'http://127.0.0.1:0/';

function laptop() {
  const made = computer(NO_REGISTRY);
  onTestFinished(() => rmSync(made.home, { recursive: true }));
  return made;
}

async function serve(folder: string) {
  const server = await laptop().serve(folder, '--upstream', 'none');
  onTestFinished(async () => void (await server.stop()));
  return server;
}

function sampleClass() {
  const folder = classFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

const codesIn = (folder: string) =>
  readFileSync(join(folder, 'codes.html'), 'utf8').match(/\w{4}-\w{4}-\w{4}(?=<)/g) ?? [];

test('a student signs in and out, and their own npm settings come back', async () => {
  const folder = sampleClass();
  const { url, printed, stop } = await serve(folder);
  expect(printed).toMatch(/^Sample class is at http:\/\/127\.0\.0\.1:\d+\/\nOnly this computer/);
  expect(printed).toContain('codes for 4 students');
  expect((await client(url).get('kit/')).status).toBe(200);

  const { home, attempt, run } = laptop();
  const own = '; a comment\n@owls:registry=http://127.0.0.1:0/\nfund=false\n';
  writeFiles(home, { '.npmrc': own, '.manyhands/account.json': '' });
  const address = `${new URL(url).host}/gallery/sign-in`;
  expect(
    await attempt('.', `manyhands login ${address} --id tal --code AAAA-AAAA-AAAA`, PASSWORD),
  ).toMatchObject({
    status: 1,
    output: expect.stringMatching(/^The id or the code is wrong.*\n$/),
  });
  expect(
    await run('.', `manyhands login ${address} --id tal --code ${codesIn(folder)[3]}`, `${PASSWORD}\r\n`),
  ).toContain('@owls/');
  const settings = readFileSync(join(home, '.npmrc'), 'utf8');
  for (const scope of ['owls', 'sara', 'manyhands'])
    expect(settings).toContain(`\n@${scope}:registry=${url}`);
  const authorization = `Bearer ${/_authToken=(.*)/.exec(settings)?.[1]}`;
  expect((await client(url).get('rooms/', { authorization })).text).toContain('duel');
  expect(await run('.', `npm whoami --registry ${url}`)).toBe('tal\n');
  expect((await attempt('.', 'manyhands login --id tal', 'not the password')).output).toMatch(
    /^The id or the password is wrong/,
  );

  await run('.', 'manyhands logout');
  expect(readFileSync(join(home, '.npmrc'), 'utf8')).toBe(own);
  expect((await client(url).get('api/me', { authorization })).status).toBe(401);

  expect((await stop()).status).toBe(0);
  expect(existsSync(join(folder, 'server', 'running.json'))).toBe(false);
  expect((await attempt('.', `manyhands login ${url} --id tal`, PASSWORD)).output).toContain(
    'does not answer',
  );
});

/** Runs a command as if in a terminal, and types each answer once its question is shown. */
function converse(
  { home, env, start, finish }: ReturnType<typeof laptop>,
  command: string,
  talk: [string, string][],
) {
  writeFiles(home, { 'terminal.mjs': 'Object.assign(process.stdin, { isTTY: true, setRawMode() {} });' });
  Object.assign(env, { NODE_OPTIONS: `--import ${pathToFileURL(join(home, 'terminal.mjs'))}` });
  const child = start('.', command);
  onTestFinished(() => void child.kill());
  let shown = '';
  child.stdout.on('data', (chunk) => {
    shown += chunk;
    if (!talk[0] || !shown.includes(talk[0][0])) return;
    child.stdin.write(`${talk.shift()?.[1]}\r`);
    if (talk.length === 0) child.stdin.end();
  });
  return finish(child);
}

test('login asks for the code until there is a password, on any computer', async () => {
  const folder = sampleClass();
  const { url } = await serve(folder);
  const login = (...talk: [string, string][]) => converse(laptop(), `manyhands login ${url}`, talk);
  expect(await login(['Your id', 'owls'], ['Your password', PASSWORD])).toMatchObject({
    status: 1,
    output: expect.stringContaining('The id or the password is wrong'),
  });
  const first = await login(
    ['Your id', ' Tal'],
    ['The code from your teacher', codesIn(folder)[3]],
    ['Choose a password', PASSWORD],
    ['The same password again', PASSWORD],
  );
  expect(first.output).toContain('You are signed in');
  expect((await login(['Your id', 'tal'], ['Your password', PASSWORD])).output).toContain(
    'You are signed in',
  );
});

test('publish tells what would cost the team points, until it is fixed', async () => {
  const folder = sampleClass();
  const { url } = await serve(folder);
  const { home, run } = laptop();
  await run('.', `manyhands login ${url} --id tal --code ${codesIn(folder)[3]}`, PASSWORD);
  await run('.', 'manyhands new game engine');
  writeFiles(home, { 'engine/index.js': OLD_ENGINE });
  const manifest = JSON.parse(readFileSync(join(home, 'engine/package.json'), 'utf8'));
  expect(manifest.author).toBe('נועם & טל');
  expect(await run('engine', 'manyhands publish --dry-run')).toContain('It has no git commits');

  /** Sending the same bytes again changes nothing, so a busy machine may take several tries. */
  async function publish() {
    let printed = '';
    await eventually(async () => {
      printed = await run('engine', 'manyhands publish');
      return printed;
    }).not.toContain('not scored yet');
    return printed;
  }
  expect(await publish()).toMatch(
    /Warning: @owls\/engine has no original file.*\nIt earns your team nothing/,
  );

  const sara = await client(url).login('sara', PASSWORD, codesIn(folder)[0]);
  const asSara = { authorization: `Bearer ${sara.json.token}` };
  expect((await client(url).get('api/findings', asSara)).json.findings).toEqual([]);
  expect((await client(url).get('api/findings')).status).toBe(401);

  writeFiles(join(home, 'engine'), {
    'package.json': JSON.stringify({ ...manifest, version: '1.0.1' }),
    'own.js': `export function twice(armies) {
  const doubled = new Map();
  for (const [side, soldiers] of Object.entries(armies)) {
    if (soldiers.length === 0) continue;
    const powers = soldiers.map((power) => power * 2);
    powers.sort((a, b) => b - a);
    doubled.set(side, powers);
  }
  if (doubled.size === 0) throw new Error('There are no soldiers.');
  return doubled;
}
`,
    'index.js': `${readFileSync(join(home, 'engine/index.js'), 'utf8')}export { twice } from './own.js';\n`,
  });
  const fixed = await publish();
  expect(fixed).not.toContain('earns your team nothing');
  expect(fixed.match(/Warning.*/g)).toEqual([expect.stringContaining('no git commits')]);
}, 300_000);

test('a team withdraws a package by its short name, and is asked first in a terminal', async () => {
  const folder = sampleClass();
  const { url } = await serve(folder);
  const own = laptop();
  expect(await own.attempt('.', 'manyhands withdraw spare')).toMatchObject({
    status: 1,
    output: expect.stringContaining('You are not signed in'),
  });
  await own.run('.', `manyhands login ${url} --id tal --code ${codesIn(folder)[3]}`, PASSWORD);
  const { token } = (await client(url).login('tal', PASSWORD)).json;
  await client(url, { authorization: `Bearer ${token}` }).upload(tarball('@owls/spare'));

  const answer = (text: string) =>
    converse(own, 'manyhands withdraw spare', [['Withdraw @owls/spare?', text]]);
  expect((await answer('')).output).toContain('Nothing was changed');
  expect(readdirSync(join(folder, 'submissions'))).toHaveLength(1);
  expect((await answer('y')).output).toContain('@owls/spare is withdrawn');
  expect(readdirSync(join(folder, 'submissions'))).toEqual([]);
});

test('a printed command works when its folder has a space, and codes never leave an untold sheet', async () => {
  const { home, start, finish, attempt } = laptop();
  expect((await finish(start('.', 'manyhands class init', 'class 9'))).output).toContain(
    'serve "class 9" --host',
  );
  writeFiles(home, { 'class 9/roster.csv': 'id,name\nsara,Sample\n' });
  const { stdout, output } = await attempt('class 9', 'manyhands class codes --json');
  expect(JSON.parse(stdout)).toMatchObject([{ id: 'sara' }]);
  expect(output).toContain('codes.html');
});

test('kill -9 during a burst loses nothing that was acknowledged, and leaves nothing by halves', async () => {
  const folder = sampleClass();
  const acknowledged = new Map<string, Buffer>();
  const sent = new Map<string, Buffer>();
  let headers: Record<string, string>[] = [];
  let server = await serve(folder);

  for (const [round, killAfter] of [1, 7].entries()) {
    const { url, stop } = server;
    const teams = ['sara', 'omid', 'owls', 'owls'];
    if (round === 0) {
      const logins = ['sara', 'omid', 'noam', 'tal'].map((id, n) =>
        client(url).login(id, PASSWORD, codesIn(folder)[n]),
      );
      headers = (await Promise.all(logins)).map(({ json }) => ({ authorization: `Bearer ${json.token}` }));
    }
    let answers = 0;
    // Each sender goes on until the server is dead, so the kill always falls among publishes.
    const senders = Array.from({ length: 12 }, async (_, n) => {
      for (let patch = 0; ; patch++) {
        const [name, version] = [`@${teams[n % 4]}/work-${n}`, `${round}.0.${patch}`];
        const bytes = tarball(name, { version }, { 'noise.bin': randomBytes(100_000) });
        sent.set(`${name} ${version}`, bytes);
        const answer = await client(url, headers[n % 4])
          .npmPublish(name, bytes, version)
          .catch(() => undefined);
        if (!answer) return;
        expect(answer.status).toBe(201);
        acknowledged.set(`${name} ${version}`, bytes);
        if (++answers === killAfter) stop('SIGKILL');
      }
    });
    await Promise.all(senders);
    await stop('SIGKILL');
    expect(receiptsIn(folder).map(([name, version]) => `${name} ${version}`)).toEqual(
      expect.arrayContaining([...acknowledged.keys()]),
    );

    server = await serve(folder);
    const receipts = receiptsIn(folder);
    expect(new Set(receipts.map(([name, version]) => name + version)).size).toBe(receipts.length);
    expect(readdirSync(join(folder, 'submissions'))).toHaveLength(receipts.length);
    for (const [name, version] of receipts) {
      const { dist } = (await client(server.url, headers[0]).get(name)).json.versions[version];
      expect(
        (await client(server.url, headers[0]).get(dist.tarball)).bytes.equals(sent.get(`${name} ${version}`)),
      ).toBe(true);
    }
  }
  const { findings, warnings } = JSON.parse(await laptop().run('.', `manyhands score ${folder} --json`));
  expect(findings.filter(({ rule }) => rule === 'broken-submission')).toEqual([]);
  expect(warnings.filter(({ code }) => /receipt|not-in-folder|other-version/.test(code))).toEqual([]);
}, 240_000);

test.each([
  ['class serve --port many', /^error: .*--port.*Give a number from 0/],
  ['tournament . --serve --port 99999', /^error: .*--port.*from 0 to 65535/],
  ['tournament . --players two', /^error: .*--players.*Give a whole number/],
  ['class codes nowhere', /^nowhere.course\.yaml: is missing/],
  ['login', /^There is no terminal to ask in\. Give the address/],
])('manyhands %s says what to fix', async (command, words) => {
  expect(await laptop().attempt('.', `manyhands ${command}`)).toMatchObject({
    status: 1,
    output: expect.stringMatching(words),
  });
});
