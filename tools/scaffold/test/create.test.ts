import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { createPackage } from '@manyhands/scaffold';
import { repositoryPath } from '@manyhands/testing';
import { afterAll, expect, test } from 'vitest';
import { edit, finished, listen, make, read, scratch, write } from './support.ts';

const asked = [];
const registry = await listen(({ url }, response) => {
  asked.push(url);
  response.writeHead(404).end();
});
afterAll(registry.close);

const home = scratch();
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([key]) => !/^(npm_|pnpm_|xdg_|git_|ci$)|proxy$/i.test(key)),
  ),
  HOME: home,
  USERPROFILE: home,
  npm_config_registry: registry.url,
  npm_config_update_notifier: 'false',
};
const pnpm = [
  process.execPath,
  join(dirname(createRequire(import.meta.url).resolve('pnpm')), 'bin', 'pnpm.cjs'),
];
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;
const passes = async (folder) =>
  expect(await run(folder, 'npm', 'test')).toMatch(/pass [1-9]|All the steps are done/);

test.each(['engine', 'art', 'tutorial'])(
  'a new %s passes its test with nothing installed',
  async (template) => {
    await passes(await finished(template));
  },
);

test.each([
  ['bot', ['npm']],
  ['arcade', ['npm']],
  ['cards', ['npm']],
  ['app', ['npm']],
  ['renderer', pnpm],
  ['app', pnpm],
])(
  'a partner’s clone of a new %s installs with no registry (%#), and passes its test',
  async (template, manager) => {
    const [folder, clone] = [await finished(template), scratch()];
    await run(folder, ...manager, 'install');
    await run(folder, 'git', 'add', '.');
    await run(
      folder,
      'git',
      '-c',
      'user.name=Sample',
      '-c',
      'user.email=sample@example.org',
      'commit',
      '-m',
      'Start',
    );
    await run(clone, 'git', '-c', 'core.autocrlf=true', 'clone', folder, '.');
    expect(existsSync(join(clone, 'node_modules'))).toBe(false);
    await run(clone, ...manager, 'install');
    await passes(clone);
    expect(asked).toEqual([]);
  },
);

test('a new TypeScript game passes strict tsc and its test, and is published without the kit', async () => {
  const folder = await make('game');
  // The checkout's TypeScript stands in for the one download that this template needs.
  edit(
    folder,
    'package.json',
    /"typescript": "[^"]+"/.exec(read(folder, 'package.json'))[0],
    `"typescript": ${JSON.stringify(`file:${repositoryPath('node_modules/typescript')}`)}`,
  );
  await run(folder, 'npm', 'install', '--ignore-scripts');
  await passes(folder);
  const [{ files }] = JSON.parse(await run(folder, 'npm', 'pack', '--dry-run', '--json', '--ignore-scripts'));
  const paths = files.map(({ path }) => path);
  expect(paths).toEqual(
    expect.arrayContaining(['dist/index.js', 'dist/index.d.ts', 'src/game.ts', 'README.md']),
  );
  expect(paths.filter((path) => path.startsWith('.'))).toEqual([]);
  expect(JSON.parse(read(folder, 'package.json')).dependencies).toBeUndefined();
});

test('it has a repository with no commit, and none where git is missing', async () => {
  expect(await run(await make('engine'), 'git', 'rev-list', '--all', '--count')).toBe('0\n');
  const path = process.env.PATH;
  process.env.PATH = scratch();
  const created = await createPackage(scratch(), { template: 'engine' }).finally(() => {
    process.env.PATH = path;
  });
  expect(created.git).toBe(false);
  expect(readdirSync(created.folder)).toEqual(
    expect.arrayContaining(['.gitignore', 'index.js', 'package.json']),
  );
});

test.each([
  ['My Café Engine', {}, '@me/my-cafe-engine'],
  ['موتور', { scope: '@Sara' }, '@sara/engine'],
  ['x', { name: ' Owls/Fast ', scope: 'sara' }, '@owls/fast'],
  ['x', { name: 'fast', scope: 'sara' }, '@sara/fast'],
])('the folder %s with %j is named %s', async (folder, naming, name) => {
  const created = await createPackage(join(scratch(), folder), { template: 'engine', ...naming });
  expect(JSON.parse(read(created.folder, 'package.json')).name).toBe(name);
  expect(read(created.folder, 'README.md')).toContain(`from '${name}'`);
});

test.each(["@sara/it's", '@sara/a/b', '@/x', '@manyhands/core', '@sara/..'])(
  'the name %s is refused',
  async (name) => {
    await expect(make('engine', name)).rejects.toMatchObject({ name: 'InputError' });
  },
);

test('a folder with work in it is never written over', async () => {
  const folder = scratch();
  write(folder, 'index.js', 'mine');
  for (const place of [folder, join(folder, 'index.js')])
    await expect(make('engine', '@sara/x', place)).rejects.toThrow('not an empty folder');
  await expect(make('engine', '@sara/x', join(folder, 'index.js', 'inside'))).rejects.toThrow(
    'Could not write',
  );
  expect(readdirSync(folder)).toEqual(['index.js']);
});

test.each(['arcade', 'cards'])('the %s start is under 150 lines', async (template) => {
  const folder = await make(template);
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  expect(scripts.flatMap((name) => read(folder, name).trimEnd().split('\n')).length).toBeLessThan(150);
});
