import { randomBytes } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@manyhands/languages';
import { describe, expect, test, vi } from 'vitest';
import { scratch, writeFiles } from '../../../apps/class-server/test/support/class.ts';
import { readUpload } from '../../../tools/workshop/src/git/engine/index.ts';
import { git, MANIFEST, projectOf, realRepository, SARA, zipOf } from './git-engine.ts';

const picture = (last) => Buffer.from([0x89, 0x50, 13, 10, 0xff, 0, last]);
const gitFiles = (project) => [...project.files().keys()].filter((path) => path.startsWith('.git/'));

describe('a project’s repository', () => {
  test('begins at the first commit, holds folders and pictures, and is clean for real git', async () => {
    const project = projectOf({
      ...MANIFEST,
      '.gitignore': 'dist/\n*.log\n',
      'dist/out.js': '',
      'dist/.gitignore': '!out.js\n',
      'src/.gitignore': '!kept.log\n',
      'src/kept.log': '',
      'src/a.js': '\ufeffa\r\n',
      'src/a/قلعه.png': picture(1),
      'lost.log': '',
    });
    expect(await project.does({ commit: '' })).toBe('no-message');
    expect(gitFiles(project)).toEqual([]);
    await project.does({ commit: 'Begin' });
    expect(project.changes).toBe(2);
    const folder = await project.download();
    expect(git(folder, 'status --porcelain') + git(folder, 'fsck --strict')).toBe('');
    expect(git(folder, '-c core.quotepath=off ls-files').split('\n')).toEqual([
      '.gitignore',
      'package.json',
      'src/.gitignore',
      'src/a.js',
      'src/a/قلعه.png',
      'src/kept.log',
    ]);
    expect(Number(git(folder, 'log --format=%at')) * 1000).toBeCloseTo(Date.now(), -6);
  });

  test('keeps what is typed during an action, and does not write over an ignored file', async () => {
    const project = projectOf(MANIFEST);
    await project.commit({ 'a.js': '1', 'secret.txt': 'old' });
    await project.does({ branch: 'other' });
    project.write({ 'a.js': '2', 'secret.txt': undefined, '.gitignore': 'secret.txt' });
    const committing = project.does({ commit: 'Two' });
    project.write({ 'a.js': '23' });
    await committing;
    expect([(await project.look()).head.files.get('a.js'), project.text('a.js')]).toEqual(['2', '23']);

    await project.does({ discard: 'a.js' });
    const switching = project.does({ switch: 'main' });
    project.write({ 'a.js': '24' });
    expect([await switching, project.text('a.js')]).toEqual(['uncommitted', '24']);

    project.write({ 'a.js': '2', 'secret.txt': 'new' });
    await expect(project.does({ switch: 'main' })).rejects.toThrow('This would replace secret.txt');
  });

  test('a half-done merge is in the files, with pictures and deleted files among its conflicts', async () => {
    const first = projectOf(MANIFEST);
    await first.commit({ 'a.png': picture(1), 'b.js': 'b\n', 'c.js': 'c\n' });
    await first.does({ branch: 'art' });
    await first.commit({ 'a.png': picture(2), 'b.js': undefined, 'c.js': 'theirs\n' });
    await first.does({ switch: 'main' });
    await first.commit({ 'a.png': picture(3), 'b.js': 'changed\n', 'c.js': 'mine\n' });
    expect(await first.does({ merge: 'art' })).toBe('conflict');
    await expect(first.download()).rejects.toThrow('A merge is half done');

    const project = projectOf(first.files());
    expect(await project.does({ commit: '' })).toBe('choose-side');
    const resolving = ['a.png', 'b.js', 'c.js'].map((resolve) => ({ resolve, keep: 'incoming' }));
    expect(await project.does(...resolving, { commit: '' })).toBe('committed');
    const folder = await project.download();
    expect(git(folder, 'diff art main') + git(folder, 'status --porcelain')).toBe('');
    expect(git(folder, 'log --merges --format=%s')).toBe("Merge branch 'art'");
    expect(readFileSync(join(folder, 'a.png'))).toEqual(picture(2));
  });

  test('merges rightly though the clock runs backwards, and packs a long history', async () => {
    const project = projectOf(MANIFEST);
    const now = vi.spyOn(Date, 'now');
    for (let at = 0; at < 110; at++) {
      now.mockReturnValue(2e12 - at * 1e6);
      await project.commit({ 'a.js': `${at}\n` }, `Step ${at}`);
    }
    now.mockRestore();
    await project.does({ branch: 'other' });
    await project.commit({ 'a.js': 'other\n' });
    await project.does({ switch: 'main' });
    await project.commit({ 'b.js': '' });
    expect(gitFiles(project).length).toBeLessThan(60);

    const reopened = projectOf(project.files());
    expect(await reopened.does({ merge: 'other' })).toBe('merged');
    const folder = await reopened.download();
    expect([git(folder, 'fsck --strict'), git(folder, 'rev-list --count main')]).toEqual(['', '113']);
    await reopened.does({ visit: 'Step 3' });
    expect(reopened.text('a.js')).toBe('3\n');
  });
});

describe('an upload', () => {
  const open = async (chosen) => projectOf((await readUpload(chosen, SARA)).files);
  const whyNoHistory = async (chosen) => {
    const { files, whyNoHistory } = await readUpload(chosen, SARA);
    expect([...files.keys()]).toEqual(['package.json']);
    return messageOf(whyNoHistory);
  };

  test.each([
    ['no top folder', (path) => path],
    ['a top folder', (path) => `My work/castle/${path}`],
    ['backslashes', (path) => `castle/${path}`.replaceAll('/', '\\')],
  ])('with %s keeps the history and the modes, and nothing else of .git', async (_, rename) => {
    const folder = realRepository({
      'src/a.js': 'one\ntwo\n',
      'dos.txt': 'dos\r\n',
      'run.sh': 'ls\n',
      'a.png': picture(1),
    });
    git(folder, 'remote add origin https://sara:a-sample-secret@example.org/castle.git');
    git(folder, 'update-ref refs/remotes/origin/main HEAD');
    git(folder, 'tag -a v1 -m One');
    git(folder, 'gc');
    // As git checks it out on Windows.
    writeFiles(folder, { 'src/a.js': 'one\r\ntwo\r\n', '.git/hooks/pre-commit': 'exit 1' });
    const clutter = [
      '__MACOSX/._package.json',
      rename('node_modules/x/package.json'),
      rename('src/.DS_Store'),
    ];
    const project = await open(
      zipOf(folder, rename, Object.fromEntries(clutter.map((path) => [path, Buffer.of(1)]))),
    );
    expect([...project.files().keys()].filter((path) => !path.includes('/objects/')).sort()).toEqual([
      '.git/HEAD',
      '.git/config',
      '.git/packed-refs',
      'a.png',
      'dos.txt',
      'package.json',
      'run.sh',
      'src/a.js',
    ]);
    expect(project.text('.git/config') + project.text('.git/packed-refs')).not.toMatch(/secret|origin/);
    expect(await project.does({ commit: 'Nothing' })).toBe('nothing-changed');

    await project.commit({ 'run.sh': 'ls -l\n' }, 'Second');
    const back = await project.download();
    expect(git(back, 'status --porcelain') + git(back, 'fsck --strict')).toBe('');
    expect(git(back, 'log --format=%s')).toBe('Second\nFirst');
    expect(git(back, 'ls-tree HEAD run.sh')).toMatch(/^100755/);
  });

  test('gives commits on no branch a branch, and reads a shallow clone', async () => {
    const folder = realRepository({});
    git(folder, 'commit --allow-empty -m Second');
    const shallow = scratch();
    git(shallow, `clone --depth 1 file://${folder} .`);
    git(shallow, 'checkout --detach');
    git(shallow, 'commit --allow-empty -m Lone');
    const { branch, head } = await (await open(zipOf(shallow))).look();
    expect([branch, head.message, head.parents[0].parents]).toEqual([
      `uploaded-${head.id.slice(0, 7)}`,
      'Lone',
      [],
    ]);
  });

  test('offers the files alone when the history cannot be held', async () => {
    expect(await whyNoHistory(zipOf(realRepository({}, ' --object-format=sha256')))).toContain('SHA-256');
    const reftable = writeFiles(realRepository({}), {
      '.git/config': '[extensions]\n\trefStorage = reftable\n',
    });
    expect(await whyNoHistory(zipOf(reftable))).toContain('reftable');
    const large = writeFiles(realRepository({}), {
      '.git/objects/pack/pack-a.pack': Buffer.alloc(21 * 2 ** 20),
    });
    expect(await whyNoHistory(zipOf(large))).toContain('too large');
    const damaged = realRepository({});
    rmSync(join(damaged, '.git/objects'), { recursive: true });
    expect(await whyNoHistory(zipOf(damaged))).toContain('missing or damaged');
    expect(await whyNoHistory(zipOf(scratch({ ...MANIFEST, '.git': 'gitdir: ../other' })))).toContain(
      'outside',
    );
  });

  test('refuses what is no project', async () => {
    await expect(open([new File([randomBytes(99)], 'a.zip')])).rejects.toThrow('a.zip: This is not a zip');
    const two = scratch({ 'a/package.json': '{}', 'b/package.json': '{}' });
    await expect(open(zipOf(two))).rejects.toThrow('more than one project: a/ and b/');
  });
});
