import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { manyhands } from './run.ts';

function classFolder(files: Record<string, string | Buffer> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'manyhands-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const all = {
    'course.yaml': 'title: Sample',
    'roster.csv': 'id,name,email,team\nsara,سارا,,\nnoam,נועם,,owls\ntal,טל,,owls\n',
    'submissions/sara/package.json': '{ "name": "@sara/engine", "manyhands": { "kind": "game" } }',
    'submissions/sara/index.js': 'export const coins = 3;',
    'submissions/owls/package.json':
      '{ "name": "@owls/app", "manyhands": { "kind": "app" }, "dependencies": { "@sara/engine": "1" } }',
    'submissions/owls/index.js': 'import "@sara/engine";',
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

test('a wrong roster gets one line with the file, the line and the mend', () => {
  const { status, stdout, stderr } = manyhands('score', classFolder({ 'roster.csv': 'id,name\na,A\na,B' }));
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(
    /^.*roster\.csv, line 3: the id "a" is also on line 2\. Give each student their own\.\n$/,
  );
});
