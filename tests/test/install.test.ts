import { execFile, spawn } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { repositoryPath } from '@manyhands/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { classFolder, client, PASSWORD } from '../../apps/class-server/test/support/class.ts';
import { computer } from '../../apps/class-server/test/support/computer.ts';
import { solve } from '../../tools/scaffold/test/solutions/index.ts';

const checkout = repositoryPath('.');
const outside = mkdtempSync(join(tmpdir(), 'manyhands-install-'));
afterAll(() => rmSync(outside, { recursive: true, force: true }));

// The test runner's NODE_PATH would let a package find what it forgot to depend on.
const { NODE_PATH, ...env } = process.env;
async function run(cwd, program, ...args) {
  const running = promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 });
  running.child.stdin.end();
  return (await running).stdout;
}
const install = (folder, ...specs) =>
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...specs);

function emptyProject(name) {
  mkdirSync(join(outside, name));
  writeFileSync(join(outside, name, 'package.json'), '{ "private": true }');
  return join(outside, name);
}

const WAYS = {
  async tarballs(project) {
    const folder = join(outside, 'packed');
    await run(checkout, 'npm', 'run', 'pack', '--', folder);
    await install(
      project,
      ...readdirSync(folder)
        .filter((name) => name.endsWith('.tgz'))
        .map((name) => join(folder, name)),
    );
  },
  /** Of the last commit. The checkout's build cache spares compiling it all again. */
  async git(project) {
    const repository = resolve(
      checkout,
      (await run(checkout, 'git', 'rev-parse', '--git-common-dir')).trim(),
    );
    env.TURBO_CACHE_DIR ??= join(dirname(repository), '.turbo', 'cache');
    const commit = (await run(checkout, 'git', 'rev-parse', 'HEAD')).trim();
    await install(
      project,
      '--allow-git=root',
      `git+${pathToFileURL(checkout).href.replace(/\/$/, '')}#${commit}`,
    );
  },
};

describe.each(Object.keys(WAYS))('installed from %s, manyhands', (way) => {
  let project = '';
  const command = () => join(project, 'node_modules', '.bin', 'manyhands');
  const manyhands = (...args) => run(project, command(), ...args);

  function serve(...args) {
    const server = spawn(command(), [...args, '--port', '0'], { cwd: project, env });
    onTestFinished(() => void server.kill());
    let said = '';
    return new Promise((found, failed) => {
      server.on('exit', () => failed(new Error(said)));
      server.stderr.on('data', (text) => {
        said += text;
      });
      server.stdout.on('data', (text) => `${text}`.replace(/http:\/\/127\.0\.0\.1:\d+/, found));
    });
  }
  const get = async (url) => (await fetch(url)).text();

  beforeAll(async () => {
    project = emptyProject(way);
    await WAYS[way](project);
    const filter = (path) => !/node_modules$/.test(path);
    cpSync(repositoryPath('examples/class'), join(project, 'class'), { recursive: true, filter });
  });

  test('scores a class as the checkout does', async () => {
    const score = async (...program) =>
      JSON.parse(await run(project, ...program, 'score', 'class', '--json')).students;
    const students = await score(command());
    expect(students.some(({ total }) => total > 0)).toBe(true);
    expect(students).toEqual(await score(process.execPath, repositoryPath('apps/cli/dist/bin.js')));
  });

  test('plays', async () => {
    expect(await manyhands('play', 'island', '--demo', '--plain', '--pace', '0')).toMatch(/settlement/i);
  });

  test('makes a package that passes its test and the check, and an app that builds', async () => {
    await manyhands('new', 'bot', 'bot', '--name', '@fox/bot');
    solve(join(project, 'bot'), 'bot');
    expect(await run(join(project, 'bot'), 'npm', 'test')).toContain('All the steps are done');
    expect(JSON.parse(await manyhands('check', 'bot', '--json'))).toMatchObject({ ok: true, kind: 'bot' });
    await manyhands('new', 'app', 'app', '--name', '@fox/app');
    await manyhands('build', 'app');
    expect(readFileSync(join(project, 'app/dist/credits.html'), 'utf8')).toContain('@manyhands/game-duel');
  });

  test('composes an app that Yarn 1 installs', async () => {
    await manyhands('compose', 'with-yarn', '--game', 'island', '--name', '@fox/app', '--no-install');
    const app = join(project, 'with-yarn');
    const registry = (await run(app, 'npm', 'config', 'get', 'registry')).trim();
    const yarn = [process.execPath, repositoryPath('tests/node_modules/yarn/bin/yarn.js')];
    await run(app, ...yarn, 'install', '--registry', registry, '--cache-folder', join(outside, 'yarn'));
    expect(await run(app, ...yarn, 'test')).toMatch(/pass 1/);
  });

  test('makes a TypeScript game that installs its compiler and passes its test', async () => {
    await manyhands('new', 'game', 'sticks', '--start', 'full', '--name', '@fox/sticks');
    expect(await run(join(project, 'sticks'), 'npm', 'test')).toMatch(/pass 2/);
  });

  test('serves its pages', async () => {
    const url = await serve('learn');
    const script = /src="\.\/(assets\/[^"]+\.js)"/.exec(await get(`${url}/learn.html`))[1];
    expect((await fetch(`${url}/${script}`)).status).toBe(200);
  });

  test('starts a class server, from which npm installs the kit', async () => {
    const [{ id, code }] = JSON.parse(await manyhands('class', 'codes', 'class', '--json'));
    const url = await serve('class', 'serve', 'class', '--upstream', 'none');
    expect(JSON.parse(await get(`${url}/api/class`)).name).toBe('Sample class');
    const { token } = (await client(url).login(id, PASSWORD, code)).json;
    const student = emptyProject(`${way}-student`);
    writeFileSync(
      join(student, '.npmrc'),
      `@manyhands:registry=${url}/\n${url.slice('http:'.length)}/:_authToken=${token}\n`,
    );
    await install(student, '@manyhands/core');
    expect(existsSync(join(student, 'node_modules/@manyhands/core/dist/index.js'))).toBe(true);
  });
});

test('the line that a class server shows installs the command, with its own certificate or none', async () => {
  const teacher = computer('http://127.0.0.1:0/');
  onTestFinished(() => rmSync(teacher.home, { recursive: true }));
  const folder = classFolder();
  const project = emptyProject('global');
  const type = (line) =>
    run(project, 'sh', '-c', `export npm_config_prefix="$PWD" npm_config_prefer_offline=true; ${line}`);
  const manyhands = (...args) => run(project, join(project, 'bin', 'manyhands'), ...args);
  async function lineAt(url) {
    const { text } = await client(url).get('gallery/sign-in', { accept: 'text/html' });
    return /<pre dir="ltr">(.*?)<\/pre>/.exec(text)[1].replaceAll('&quot;', '"').replaceAll('&amp;', '&');
  }
  const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));

  const plain = await teacher.serve(folder, '--upstream', 'none');
  const { port } = new URL(plain.url);
  await type(await lineAt(plain.url)).finally(plain.stop);
  expect(await manyhands('--version')).toBe(`${version}\n`);
  await run(project, 'npm', 'uninstall', '--global', '--prefix', project, 'manyhands');

  const secure = await teacher.serve(
    folder,
    '--upstream',
    'none',
    '--port',
    port,
    '--origin',
    `https://127.0.0.1:${port}`,
  );
  onTestFinished(async () => void (await secure.stop()));
  const line = await lineAt(plain.url);
  // What another computer sent in the server's place would not have the hash.
  expect(await type(line.replace(/(?<=startsWith\(')\w+/, '0'.repeat(16)))).toBe('');
  expect(existsSync(join(project, 'bin', 'manyhands'))).toBe(false);
  await type(line);

  expect(await manyhands('--version')).toBe(`${version}\n`);
  await manyhands('new', 'app', 'app', '--name', '@fox/app');
  await manyhands('build', 'app');
  expect(readFileSync(join(project, 'app/dist/credits.html'), 'utf8')).toContain('@manyhands/game-duel');
  await manyhands('new', 'bot', 'bot', '--name', '@fox/bot');
  solve(join(project, 'bot'), 'bot');
  expect(JSON.parse(await manyhands('check', 'bot', '--json'))).toMatchObject({ ok: true, kind: 'bot' });
  expect(JSON.parse(await manyhands('score', folder, '--json')).students).not.toEqual([]);
});

test('in a checkout, prepare does nothing', async () => {
  const copy = join(outside, 'checkout');
  for (const name of ['package.json', 'scripts'])
    cpSync(join(checkout, name), join(copy, name), { recursive: true });
  await run(copy, 'npm', 'run', 'prepare');
  expect(existsSync(join(copy, 'dist')) || existsSync(join(copy, 'node_modules'))).toBe(false);
});
