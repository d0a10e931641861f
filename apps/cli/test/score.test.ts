import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { repositoryPath } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { ownCode, using } from '../../../tools/course/test/support/class-folder.ts';
import { manyhands } from './run.ts';

function classFolder(files: Record<string, string | Buffer> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'manyhands-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const all = {
    'course.yaml': 'title: Sample',
    'roster.csv': 'id,name,email,team\nsara,سارا,,\nnoam,נועם,,owls\ntal,טל,,owls\n',
    'submissions/sara/package.json': '{ "name": "@sara/engine", "manyhands": { "kind": "game" } }',
    'submissions/sara/index.js': ownCode('sara'),
    'submissions/owls/package.json':
      '{ "name": "@owls/app", "manyhands": { "kind": "app" }, "dependencies": { "@sara/engine": "1" } }',
    'submissions/owls/index.js': using('@sara/engine') + ownCode('owls'),
    ...files,
  };
  for (const [path, content] of Object.entries(all)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

test('--json prints the scores, and exits 0 even with findings', () => {
  const { status, stdout, stderr } = manyhands(
    'score',
    classFolder({ 'submissions/x/package.json': '{' }),
    '--json',
  );
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toMatchObject({
    students: [
      { id: 'sara', name: 'سارا', total: 2 },
      { id: 'noam', total: 0.98 },
      { id: 'tal', total: 0.98 },
    ],
    uses: [{ user: '@owls/app', used: '@sara/engine', state: 'unmodified' }],
    findings: [{ rule: 'broken-submission', message: expect.stringContaining('package.json') }],
  });
});

test('a wrong roster gets one line with the file, the line and the fix', () => {
  const { status, stdout, stderr } = manyhands('score', classFolder({ 'roster.csv': 'id,name\na,A\na,B' }));
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(
    /^.*roster\.csv, line 3: the id "a" is also on line 2\. Give each student their own\.\n$/,
  );
});

test('a teacher goes from an empty folder to the gradebook', () => {
  const work = classFolder();
  const folder = join(work, 'class-9');
  expect(manyhands('class', 'init', folder, '--language', 'fa').stdout).toContain('course.yaml');
  expect(manyhands('score', folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('هیچ دانش‌آموزی ندارد'),
  });

  for (const entry of ['roster.csv', 'submissions'])
    cpSync(join(work, entry), join(folder, entry), { recursive: true });
  const reports = ['csv', 'xlsx', 'html'].flatMap((form) => [`--${form}`, join(folder, `grades.${form}`)]);
  expect(manyhands('score', folder, ...reports)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2.00  sara  سارا'),
  });
  expect(readFileSync(join(folder, 'grades.csv'), 'utf8')).toContain('tal,טל,,owls,0.98');
  expect(readFileSync(join(folder, 'grades.xlsx'), 'latin1')).toContain('xl/workbook.xml');
  expect(readFileSync(join(folder, 'grades.html'), 'utf8')).toContain('<html lang="fa" dir="rtl">');
  expect(manyhands('score', folder, '--explain', 'tal', '--language', 'en').stdout).toContain('0.98  total');
});

test('code that two students took from the kit is nobody’s', () => {
  const code = readFileSync(repositoryPath('packages/game-duel/src/battle.ts'), 'utf8');
  const folder = classFolder({
    'submissions/sara/index.js': using('./duel.ts') + ownCode('sara', 20),
    'submissions/owls/index.js': using('./duel.ts', '@sara/engine') + ownCode('owls'),
    'submissions/sara/duel.ts': code,
    'submissions/owls/duel.ts': `${code}// Ours`,
  });
  expect(JSON.parse(manyhands('score', folder, '--json').stdout)).toMatchObject({
    uses: [{ state: 'unmodified' }],
    findings: [],
  });
});

test('a classmate’s short program is pointed out, though the kit’s lessons have most of its lines', () => {
  const code = readFileSync(repositoryPath('tools/course/test/answers/shutter.js'), 'utf8');
  const folder = classFolder({
    'submissions/sara/index.js': code,
    'submissions/owls/index.js': code.replaceAll('left', 'rest').replace('Count', 'Timer'),
  });
  const { findings } = JSON.parse(manyhands('score', folder, '--json').stdout);
  expect(findings).toContainEqual(expect.objectContaining({ rule: 'possible-copy' }));
});

test('a teacher’s short starter with one line more is no original file', () => {
  const code = readFileSync(
    repositoryPath('tools/course/courses/photo-booth/starter/filter/index.js'),
    'utf8',
  );
  const folder = classFolder({
    'starter/index.js': code,
    'submissions/sara/index.js': code
      .replace('My filter', 'Black')
      .replace(/\/\/ Your.*/, 'changed.fill(0);'),
  });
  const { findings } = JSON.parse(manyhands('score', folder, '--json').stdout);
  expect(findings).toMatchObject([{ rule: 'no-original-file', package: '@sara/engine' }]);
});

test('the kit’s art is nobody’s too', () => {
  const art = repositoryPath('packages/assets/dist');
  const drawing = readdirSync(art, { recursive: true }).find((path) => /castle.*\.svg$/.test(path));
  const castle = readFileSync(join(art, drawing));
  const folder = classFolder({ 'submissions/sara/a.svg': castle, 'submissions/owls/b.svg': `${castle}\n` });
  expect(JSON.parse(manyhands('score', folder, '--json').stdout).uses).toMatchObject([
    { state: 'unmodified' },
  ]);
});

test('--encoding reads a roster that is not UTF-8', () => {
  const folder = classFolder({ 'roster.csv': Buffer.from('id,name\ntal,\xe8\xec', 'latin1') });
  expect(manyhands('score', folder, '--encoding', 'windows-1255').stdout).toContain('tal  טל');
});

test('remembers the last classes in the home folder, and writes nothing into a class', () => {
  const [folder, home] = [classFolder(), classFolder()];
  const cache = join(home, '.manyhands', 'cache', 'scoring');
  const others = Array.from({ length: 20 }, (_, at) => `${at}`.padStart(32, '0'));
  for (const name of [...others, 'mine']) mkdirSync(join(cache, name), { recursive: true });
  const scoreAt = (HOME: string) =>
    spawnSync(process.execPath, [repositoryPath('apps/cli/dist/bin.js'), 'score', folder, '--json'], {
      env: { ...process.env, HOME, USERPROFILE: HOME },
      encoding: 'utf8',
    }).stdout;
  const before = readdirSync(folder, { recursive: true });

  const first = scoreAt(home);
  expect(JSON.parse(first).uses).toHaveLength(1);
  expect(readdirSync(cache).filter((name) => others.includes(name))).toHaveLength(12);
  expect(readdirSync(cache, { recursive: true })).toEqual(
    expect.arrayContaining(['mine', expect.stringMatching(/\.pack$/)]),
  );
  expect(scoreAt(home)).toBe(first);
  // No folder can be made inside a file.
  expect(scoreAt(join(home, 'course.yaml'))).toBe(first);
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
});
