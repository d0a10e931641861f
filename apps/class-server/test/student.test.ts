import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { packWork } from '@manyhands/class-server/student';
import { scoreClass } from '@manyhands/course';
import { extract } from 'tar';
import { expect, onTestFinished, test } from 'vitest';
import { packageFiles, scratch, tarball, writeFiles } from './support/class.ts';
import { computer } from './support/computer.ts';
import { serveClass } from './support/serve.ts';

function laptop(url: string, email: string) {
  const made = computer(url, email);
  onTestFinished(() => rmSync(made.home, { recursive: true }));
  const commit = async (folder: string, files: Parameters<typeof writeFiles>[1], author = email) => {
    writeFiles(join(made.home, folder), files);
    await made.run(folder, 'git add --all --force');
    await made.run(folder, `git commit --message Work --author Sample<${author}>`);
  };
  return { ...made, commit };
}

const committers = async (folder: string) =>
  Object.fromEntries(
    (await scoreClass(folder)).submissions.map(({ name, committers }) => [name, committers]),
  );

test('the source, the build and patches are packed, and secrets are not', async () => {
  const files = [
    'src/a.ts',
    'dist/a.js',
    'patches/a.patch',
    '.yarn/patches/a.patch',
    'pnpm-workspace.yaml',
    'package-lock.json',
    'pnpm-lock.yaml',
  ];
  const left = [
    '.npmrc',
    '.env',
    'src/.env.local',
    'node_modules/x/a.js',
    'notes.txt',
    'old-1.0.0.tgz',
    '.yarn/cache/a.zip',
  ];
  const folder = scratch({
    ...packageFiles(
      '@sara/engine',
      { files: ['dist', '.env'] },
      { '.gitignore': 'dist\npatches\nnotes.txt\n.yarn\n' },
    ),
    ...Object.fromEntries([...files, ...left].map((path) => [path, 'x'])),
  });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const packed = await packWork(folder);
  expect(packed.paths).toEqual([...files, 'index.js', 'package.json'].sort());
  expect(packed.history).toBeUndefined();
  expect((await packWork(folder)).tarball.equals(packed.tarball)).toBe(true);

  writeFiles(folder, { 'photo.png': randomBytes(21 * 2 ** 20) });
  await expect(packWork(folder)).rejects.toThrow('over 20 MB. Its largest files are photo.png (21 MB)');
});

test('a lockfile is sent without a registry’s password or token', async () => {
  const lock = (user = '', query = '') =>
    `resolved "https://${user}registry.example/@sara/engine/-/engine-1.0.0.tgz${query}#5f"\nresolution: "@sara/engine@npm:1.0.0::__archiveUrl=${encodeURIComponent(`http://${user}registry.example/@sara/a.tgz${query}`)}"\n`;
  const folder = scratch(
    packageFiles('@omid/game', {}, { 'yarn.lock': lock('omid:se@cret@', '?token=secret') }),
  );
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(`${gunzipSync((await packWork(folder)).tarball)}`).toContain(lock());
});

test('the history earns git points, carries no secret, and does not hinder those who install or patch', async () => {
  const { url, as, folder } = await serveClass();
  const sara = laptop(url, 'sara@example.org');
  await sara.run('.', 'git init engine');
  await sara.commit('engine', packageFiles('@sara/engine', {}, { '.env': 'a secret' }));
  const secret = (await sara.run('engine', 'git rev-parse HEAD:.env')).trim();
  await sara.run('engine', 'git checkout --detach');
  await sara.commit('engine', { 'README.md': 'Hello' }, 'Helper@example.org');
  const packed = await packWork(join(sara.home, 'engine'));
  expect(packed.history).toEqual({
    emails: ['helper@example.org', 'sara@example.org'],
    hasUncommitted: false,
  });
  expect((await packWork(join(sara.home, 'engine'))).tarball.equals(packed.tarball)).toBe(true);
  await (await as('sara')).upload(packed.tarball);

  const omid = laptop(url, 'omid@example.org');
  writeFiles(omid.home, {
    '.npmrc': `${url.slice('http:'.length)}:_authToken=${(await as('omid')).token}\n`,
  });
  writeFiles(join(omid.home, 'npm'), { 'package.json': '{}' });
  await omid.run('npm', 'npm install @sara/engine');
  await omid.run('npm', 'git init');
  await omid.run('npm', 'git add node_modules');
  const installed = (await omid.run('npm', 'git ls-files node_modules/@sara')).trim().split('\n');
  expect(installed.map((path) => path.split('/').at(-1))).toEqual(['README.md', 'index.js', 'package.json']);
  expect(existsSync(join(omid.home, 'npm/node_modules/@sara/engine/.git'))).toBe(false);
  writeFiles(omid.home, { 'sent.tgz': packed.tarball });
  extract({ file: join(omid.home, 'sent.tgz'), cwd: omid.home, sync: true });
  const carried = writeFiles(join(omid.home, 'package/.git'), {
    HEAD: 'ref: refs/heads/line-1\n',
    'refs/.keep': '',
  });
  const objects = await omid.run('.', `git --git-dir ${carried} cat-file --batch-all-objects --batch-check`);
  expect(objects).toContain('commit');
  expect(objects).not.toMatch(new RegExp(`blob|${secret}`));

  const game = (name: string, spec: string, files = {}) =>
    [
      name,
      { manyhands: { kind: 'app' }, dependencies: { '@sara/engine': spec } },
      { 'index.js': `import { from } from '@sara/engine';\nconsole.log('${name}', from);\n`, ...files },
    ] as const;
  writeFiles(join(omid.home, 'game'), packageFiles(...game('@omid/game', '^1.0.0')));
  await omid.run('game', 'pnpm install');
  await omid.run('game', 'pnpm patch @sara/engine --edit-dir ../edit');
  writeFiles(join(omid.home, 'edit'), { 'index.js': 'export const from = "a patch";\n' });
  await omid.run('game', 'pnpm patch-commit ../edit');
  expect(readFileSync(join(omid.home, 'game/node_modules/@sara/engine/index.js'), 'utf8')).toContain(
    'a patch',
  );
  await (await as('omid')).upload((await packWork(join(omid.home, 'game'))).tarball);
  await (await as('tal')).upload(
    tarball(...game('@owls/game', 'file:engine.tgz', { 'engine.tgz': packed.tarball })),
  );

  expect(await committers(folder)).toEqual({ '@sara/engine': ['sara'], '@omid/game': [], '@owls/game': [] });
  expect((await scoreClass(folder)).uses.map(({ user, state }) => [user, state])).toEqual([
    ['@omid/game', 'edited'],
    ['@owls/game', 'unmodified'],
  ]);
}, 240_000);

test('of a repository with several packages, each carries its own commits alone', async () => {
  const { url, as, folder } = await serveClass();
  const owls = laptop(url, 'noam@example.org');
  await owls.run('.', 'git init --initial-branch main work');
  await owls.commit('work', { 'diary.txt': 'Private' }, 'parent@example.org');
  await owls.commit('work/engine', packageFiles('@owls/engine'));
  await owls.run('work', 'git checkout -b side');
  await owls.commit('work/engine', { 'side.js': 'export const side = 1;' }, 'tal@example.org');
  await owls.run('work', 'git checkout main');
  await owls.commit('work/engine', { 'main.js': 'export const main = 2;' });
  await owls.commit('work/art', packageFiles('@owls/art', { manyhands: { kind: 'art' } }), 'tal@example.org');
  await owls.run('work', 'git merge side --no-edit');
  writeFiles(join(owls.home, 'work/new'), packageFiles('@owls/new'));

  const noam = await as('noam');
  const histories = [];
  for (const name of ['engine', 'art', 'new']) {
    const { tarball, history } = await packWork(join(owls.home, 'work', name));
    histories.push(history?.emails);
    await noam.upload(tarball);
  }
  expect(histories).toEqual([['noam@example.org', 'tal@example.org'], ['tal@example.org'], undefined]);
  expect(await committers(folder)).toEqual({
    '@owls/engine': ['noam', 'tal'],
    '@owls/art': ['tal'],
    '@owls/new': [],
  });
});
