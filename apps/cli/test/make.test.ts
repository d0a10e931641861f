import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { repositoryPath } from '@manyhands/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ownCode } from '../../../tools/course/test/support/class-folder.ts';
import { OLD_ENGINE, STEPS, solve } from '../../../tools/scaffold/test/solutions/index.ts';

const cli = repositoryPath('apps/cli/dist/bin.js');
const root = mkdtempSync(join(tmpdir(), 'manyhands-make-'));
const KINDS = {
  engine: ['game'],
  sticks: ['game', '--start', 'full'],
  art: ['art'],
  renderer: ['renderer'],
  bot: ['bot'],
  tutorial: ['tutorial'],
  app: ['app'],
};
const IDS = ['sara', 'noam', 'omid', 'tal'];

/** Someone's own computer, whose npm knows no registry but the class's. */
function computer(id, registry = 'http://registry.invalid/') {
  const home = join(root, 'homes', id);
  mkdirSync(home, { recursive: true });
  // The test runner's NODE_PATH would find packages that a student's command cannot.
  const inherited = Object.entries(process.env).filter(
    ([key]) => !/^(npm_|git_|node_path$)|proxy$/i.test(key),
  );
  const env = {
    ...Object.fromEntries(inherited),
    HOME: home,
    USERPROFILE: home,
    npm_config_registry: registry,
    npm_config_update_notifier: 'false',
  };
  const run = (cwd, program, args, input) => spawnSync(program, args, { cwd, env, input, encoding: 'utf8' });
  const manyhands = (args, input) => run(home, process.execPath, [cli, ...args], input);
  function succeeds(args, input) {
    const { status, stdout, stderr } = manyhands(args, input);
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  }
  return { home, env, run, manyhands, succeeds };
}
const alone = computer('alone');

function classFolder(name) {
  const folder = join(root, name);
  mkdirSync(join(folder, 'submissions'), { recursive: true });
  writeFileSync(join(folder, 'course.yaml'), 'title: Sample class\ncodingLevels: { solo: 9, pair: 9 }\n');
  writeFileSync(
    join(folder, 'roster.csv'),
    `id,name,email\n${IDS.map((id) => `${id},${id},${id}@example.org`).join('\n')}`,
  );
  return folder;
}

function serve(...args) {
  const server = spawn(process.execPath, [cli, ...args, '--port', '0'], { env: alone.env });
  onTestFinished(() => void server.kill());
  return new Promise((found, failed) => {
    server.on('exit', () => failed(new Error(`${server.stderr.read()}`)));
    server.stdout.on('data', (text) => `${text}`.replace(/http:\/\/127\.0\.0\.1:\d+\//, found));
  });
}

const kept = classFolder('kept');
const saras = (name) => join(kept, 'submissions', `sara-${name}`);
beforeAll(async () => {
  const { buildApp, createPackage } = await import('@manyhands/scaffold');
  for (const [name, [kind, ...flags]] of Object.entries(KINDS)) {
    alone.succeeds(['new', kind, saras(name), '--name', `@sara/${name}`, '--no-install', ...flags]);
    const template = { engine: 'engine', sticks: 'game' }[name] ?? kind;
    await createPackage(join(kept, 'submissions', `noam-${name}`), { template, name: `@noam/my-${name}` });
  }
  for (const id of ['sara', 'noam']) {
    const app = join(kept, 'submissions', `${id}-app`);
    expect(alone.run(app, 'npm', ['install', '--offline']).status).toBe(0);
    await buildApp(app);
  }
}, 600_000);
afterAll(() => rmSync(root, { recursive: true, force: true }));

test.each(['engine', 'renderer', 'bot'])('a new %s is not finished, and is told its first step', (name) => {
  const { status, stdout } = alone.manyhands(['check', saras(name)]);
  expect([status, stdout]).toEqual([1, expect.stringContaining(`Step 1 of ${STEPS[name]}:`)]);
});

test.each(Object.keys(KINDS).filter((name) => !(name in STEPS)))('a new %s passes the check', (name) => {
  expect(JSON.parse(alone.manyhands(['check', saras(name), '--json']).stdout)).toMatchObject({
    ok: true,
    problems: [],
  });
});

test('two students who keep every template have no use, no copy and no file of their own, with the kit, lockfiles and builds inside', () => {
  const { uses, findings, warnings } = JSON.parse(alone.succeeds(['score', kept, '--json']));
  expect(uses).toEqual([]);
  expect(findings.map((finding) => `${finding.rule} ${finding.package}`).sort()).toEqual(
    Object.keys(KINDS)
      .flatMap((name) => [`no-original-file @sara/${name}`, `no-original-file @noam/my-${name}`])
      .concat('unlisted-topic @sara/tutorial', 'unlisted-topic @noam/my-tutorial')
      .sort(),
  );
  expect(warnings.filter((warning) => /\.kit|dist\//.test(JSON.stringify(warning)))).toEqual([]);
});

test('with no terminal and no login, new has defaults and compose says what it lacks', () => {
  expect(alone.succeeds(['new', 'art'])).toMatch(/@me\/my-art is ready.*cd my-art.*change @me/s);
  for (const [args, words] of [
    [['new'], 'Say what to make'],
    [['new', 'art'], 'not an empty folder'],
    [['compose', '--engine', '@sara/engine'], 'run "manyhands login" first'],
    [['build', 'my-art'], 'Only an app is built'],
    [['dev', 'nowhere'], 'There is no package.json'],
  ]) {
    const { status, stderr } = alone.manyhands(args);
    expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});

test('compose picks anew in an app that carries the kit', () => {
  alone.succeeds(['compose', 'twice', '--game', 'duel', '--no-install']);
  expect(alone.succeeds(['compose', 'twice', '--game', 'island', '--no-install'])).toContain(
    'Choose other packages',
  );
  const { devDependencies } = JSON.parse(readFileSync(join(alone.home, 'twice/package.json'), 'utf8'));
  for (const name of ['game-island', 'replays'])
    expect(devDependencies[`@manyhands/${name}`]).toMatch(/^file:\.kit/);
});

test('compose names the packages that it cannot offer yet', async () => {
  const bot = { name: '@noam/bot', kind: 'bot', users: 0, check: null, provides: [] };
  const levels = [{ id: 'plugins', rank: 2, kinds: ['bot'] }];
  const course = { points: { unmodified: { user: 1.5, author: 2 } }, levels };
  const server = createServer(({ url }, response) =>
    response.end(JSON.stringify(url === '/api/packages' ? [bot] : course)),
  );
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { home, env } = computer('early');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const account = {
    format: 1,
    url,
    id: 'tal',
    name: 'tal',
    team: 'tal',
    scope: 'tal',
    email: '',
    scopes: [],
  };
  mkdirSync(join(home, '.manyhands'));
  writeFileSync(join(home, '.manyhands/account.json'), JSON.stringify(account));
  const { stdout } = await promisify(execFile)(process.execPath, [cli, 'compose', '--list'], { env });
  expect(stdout).toContain('until the class server has checked them: @noam/bot');
});

test('dev opens a tutorial in the lesson page, and serves no hidden file', async () => {
  const response = await fetch(await serve('dev', saras('tutorial')));
  const folder = new URL(new URL(response.url).searchParams.get('folder'), response.url);
  expect(await response.text()).toMatch(/live\.js.*assets\//s);
  expect(await (await fetch(new URL('total/en.md', folder))).text()).toContain('# How strong');
  for (const path of ['.npmrc', '..%2Fsara-app%2Fconfig.js'])
    expect((await fetch(`${folder}${path}`)).status).toBe(404);
});

test('what compose promises from the gallery is what score gives, and a patch makes a use edited', async () => {
  const folder = classFolder('served');
  const codes = JSON.parse(alone.succeeds(['class', 'codes', folder, '--json']));
  const url = await serve('class', 'serve', folder, '--upstream', 'none');
  const [sara, omid] = ['sara', 'omid'].map((id) => {
    const own = computer(id, url);
    own.succeeds(
      ['login', url, '--id', id, '--code', codes.find((one) => one.id === id).code],
      'a sample password\n',
    );
    return own;
  });
  writeFileSync(join(saras('engine'), 'index.js'), OLD_ENGINE);
  solve(saras('renderer'), 'renderer');
  for (const name of ['engine', 'renderer']) {
    writeFileSync(join(saras(name), 'own.js'), `export function own() {\n${ownCode(name)}}\n`);
    appendFileSync(join(saras(name), 'index.js'), "import './own.js';\n");
    const { status, stderr } = sara.run(saras(name), 'npm', ['publish']);
    expect(status, stderr).toBe(0);
  }

  const promised = omid.succeeds([
    'compose',
    'wars',
    '--engine',
    '@sara/engine',
    '--renderer',
    'sara/renderer',
  ]);
  expect(promised).toMatch(
    /@sara\/engine +2 for sara, 1\.5 for you\n@sara\/renderer +2 for sara, 1\.5 for you/,
  );
  expect(omid.succeeds(['build', 'wars'])).toContain('@sara/engine, by sara');
  const [wars, tals] = [join(omid.home, 'wars'), join(folder, 'submissions', 'tal')];
  expect(omid.run(wars, 'npm', ['publish']).status).toBe(0);

  omid.succeeds(['compose', tals, '--name', '@tal/game', '--engine', '@sara/engine', '--no-install']);
  cpSync(join(wars, 'node_modules/@sara'), join(tals, 'node_modules/@sara'), { recursive: true });
  mkdirSync(join(tals, 'patches'));
  const path = 'node_modules/@sara/engine/index.js';
  appendFileSync(
    join(tals, 'patches/@sara+engine+1.0.0.patch'),
    `--- a/${path}\n+++ b/${path}\n@@ -17 +17 @@\n-let steps = 0;\n+let steps = 123456;\n`,
  );
  expect(omid.succeeds(['build', tals])).toContain('edited by your patch');
  expect(readFileSync(join(tals, 'dist/app.js'), 'utf8')).toContain('123456');

  const { uses, findings } = JSON.parse(alone.succeeds(['score', folder, '--json']));
  expect(uses.map(({ user, used, state }) => `${user} ${used} ${state}`)).toEqual([
    '@omid/wars @sara/engine unmodified',
    '@omid/wars @sara/renderer unmodified',
    '@tal/game @sara/engine edited',
  ]);
  const others = findings.filter((finding) => !finding.package.startsWith('@sara/'));
  expect(others.map((finding) => `${finding.rule} ${finding.package}`)).toEqual([
    'no-original-file @omid/wars',
    'no-original-file @tal/game',
  ]);
}, 600_000);
