import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  explain,
  initClass,
  saveReport,
  scoreClass,
  toCsv,
  toHtml,
  toJson,
  toTable,
  toXlsx,
} from '@manyhands/course';
import excel from 'exceljs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { submission } from './support/class-folder.ts';
import { classFolder, ENGINE, onSara, sara, score } from './support/score.ts';

const CLASS = [
  sara,
  submission('@owls/app', 'app', {}, onSara),
  submission('@omid/app', 'app', { 'logic.js': `${ENGINE}//` }),
  { 'roster.csv': 'id,name,email,team\nsara,سارا,,\nomid,=1+1,,\nnoam,נועם,,owls\ntal,<b>x</b>,,owls' },
];

test('the table ranks the class, with names last so that no column depends on them', async () => {
  expect(
    toTable((await score(...CLASS)).scores)
      .split('\n')
      .slice(3, 8),
  ).toEqual([
    '#  tutorials  core  art  plugins  final  total  id    name',
    '1          -  3.00    -        -      -   3.00  sara  سارا',
    '2          -     -    -        -   0.98   0.98  noam  נועם',
    '2          -     -    -        -   0.98   0.98  tal   <b>x</b>',
    '4          -     -    -        -      -   0.00  omid  =1+1',
  ]);
});

test('a file’s name cannot send commands to the terminal', async () => {
  const { scores } = await score({ 'submissions/a\x1b[2J/package.json': '' });
  expect(toTable(scores)).toContain('submissions/a�[2J');
});

test('an explanation gives each line with its evidence and working', async () => {
  const { scores } = await score(...CLASS);
  expect(explain(scores, 'TAL')).toMatch(
    /0\.975 {2}@owls\/app uses @sara\/engine without change\n.*index\.js, line 1\n.*1\.5 × 0\.65.*\n.*\n +0\.98 {2}total/,
  );
  expect(explain(scores, 'سارا')).toContain(
    'logic.js in @omid/app 1.0.0 contains 100% of the structure of index.js in @sara/engine 1.0.0',
  );
  expect(() => explain(scores, 'zed')).toThrow('not on the roster. Give one of these ids: sara, omid');
});

test('a name that looks like a formula stays text in both gradebooks', async () => {
  const { scores } = await score(...CLASS);
  expect(toCsv(scores).split('\r\n').slice(0, 3)).toEqual([
    '\ufeffid,name,email,team,total,tutorials,core,art,plugins,final,added,held',
    'sara,سارا,,,3,0,3,0,0,0,0,',
    'omid,"\'=1+1",,,0,0,0,0,0,0,0,',
  ]);
  const [sheet] = (await new excel.Workbook().xlsx.load(await toXlsx(scores))).worksheets;
  expect([sheet.getCell('B3').value, sheet.getCell('E4').value]).toEqual(['=1+1', 0.98]);
});

test('the same class gives the same bytes, wherever and whenever it is scored', async () => {
  const everything = async (parts: typeof CLASS) => {
    const { scores } = await score(...parts);
    return [toJson(scores), toTable(scores), toHtml(scores), toCsv(scores), await toXlsx(scores)];
  };
  const first = await everything(CLASS);
  vi.setSystemTime('2031-05-05');
  onTestFinished(() => void vi.useRealTimers());
  expect(await everything(CLASS.toReversed())).toEqual(first);
});

test('a report never replaces the roster', () => {
  const roster = join(classFolder(), 'roster.csv');
  expect(() => saveReport(roster, 'grades')).toThrow('Give the report another name');
  expect(readFileSync(roster, 'utf8')).toContain('sara');
});

test.each(['gregorian', 'persian'] as const)(
  'a new %s class has the default rules, and is never overwritten',
  async (calendar) => {
    const folder = join(classFolder(), 'new');
    expect(initClass(folder, { calendar, timeZone: 'asia/tehran' })).toHaveLength(3);
    await expect(scoreClass(folder)).rejects.toThrow('lists no students');
    writeFileSync(join(folder, 'roster.csv'), 'id,name\nsara,Sara');
    expect(initClass(folder)).toEqual([]);

    const defaults = (await score()).scores.course;
    expect((await scoreClass(folder)).course).toEqual({
      ...defaults,
      title: 'My class',
      calendar,
      timeZone: 'Asia/Tehran',
    });
    const file = join(folder, 'course.yaml');
    writeFileSync(file, readFileSync(file, 'utf8').replace(/# (opens|closes):/g, '$1:'));
    expect((await scoreClass(folder)).course.levels[0].closes).toBeGreaterThan(Date.UTC(2026, 9));
  },
);
