import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkPackage, prepareChecks } from '@manyhands/checker';
import { afterAll, describe, expect, it } from 'vitest';
import { scratch, writeFiles } from '../../../apps/class-server/test/support/class.ts';
import { solution } from '../../../tools/scaffold/test/solutions/index.ts';
import { toolsIn } from './tools.ts';
import { templateFiles, useWorkshop } from './workshop.ts';

const STRONGER = { title: 'Stronger castles', options: { duel: { health: 25 } }, require: [] };
const TEACHERS = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { half } from 'submission';
test('halves', () => assert.equal(half(4), 2));
test('rounds down', () => assert.equal(half(5), 2));`;

describe('the checker in the workshop', { timeout: 480_000 }, () => {
  const school = useWorkshop();
  const root = scratch();
  afterAll(() => rmSync(root, { recursive: true }));
  let count = 0;

  /** Gives a function that checks a template with some files replaced, here and in Node, and tells the verdict. */
  async function comparer() {
    const run = await toolsIn(await school.sitDown('sara'));
    return async (template, changed = {}, settings = {}) => {
      const files = { ...(await templateFiles(template, '@sara/work', { isBare: true })), ...changed };
      const [{ stepTitles: _, ...here }, inNode] = await Promise.all([
        run(files, 'check', settings),
        checkPackage(writeFiles(join(root, `${++count}`), files), settings),
      ]);
      const plain = (list) => list.map(({ words: _, opens: __, ...problem }) => problem);
      expect({ ...here, problems: plain(here.problems), notes: plain(here.notes) }).toEqual(inNode);
      expect(here.problems.map(({ words }) => words.en)).toEqual(
        inNode.problems.map(({ message }) => message),
      );
      return inNode.ok ? 'ok' : inNode.problems[0].code;
    };
  }
  const solved = (name, done?) => ({
    'index.js': solution(name, done).replace('@sample/template', '@sara/work'),
  });

  it('gives Node’s report for every kind, right and wrong', async () => {
    const verdict = await comparer();
    for (const template of ['engine', 'renderer', 'bot']) {
      expect(await verdict(template, solved(template))).toBe('ok');
      expect(await verdict(template)).not.toBe('ok');
    }
    const slips = {
      cards: { 'index.js': '\nthrow new Error("Not yet");' },
      art: { 'duel-castle.svg': '' },
      tutorial: { 'tutorial.json': '{' },
      app: { 'config.js': "import './missing.js';" },
    };
    for (const [template, slip] of Object.entries(slips)) {
      expect(await verdict(template)).toBe('ok');
      expect(await verdict(template, slip), template).not.toBe('ok');
    }
  });

  it('gives it under a changed contract, a teacher’s check, and a hang', async () => {
    const verdict = await comparer();
    expect(await verdict('engine', solved('engine'), { contracts: [STRONGER] })).not.toBe('ok');
    expect(await verdict('engine', solved('engine'), { later: [STRONGER] })).toBe('ok');
    const kinds = ['filter'];
    const { checks } = await prepareChecks({ 'checks/filter.test.js': TEACHERS }, { kinds });
    const manifest = { name: '@sara/work', version: '1.0.0', manyhands: { kind: 'filter' } };
    const own = { 'package.json': JSON.stringify(manifest), 'index.js': 'export const half = (n) => n / 2;' };
    expect(await verdict('cards', own, { kinds, checks })).toBe('test-differs');
    const hangs = {
      'index.js': 'Array(2 ** 32 - 1).includes(1); Array.prototype.indexOf.call({ length: 2 ** 52 }, 1);',
    };
    expect(await verdict('cards', hangs, { patienceMs: 10_000 })).toBe('hung');
    expect(await verdict('cards')).toBe('ok');
  });

  it('builds TypeScript, refuses its mistakes by their line, and runs no other build', async () => {
    const run = await toolsIn(await school.sitDown('sara'));
    const files = await templateFiles('game', '@sara/work', { isBare: true });
    expect((await run(files, 'check', {})).ok).toBe(true);
    expect((await run(files, 'test', {})).results.map(({ outcome }) => outcome)).toEqual([
      'passed',
      'passed',
    ]);
    const wrong = { ...files, 'src/more.ts': "\nexport const count: number = 'one';" };
    await expect(run(wrong, 'test', {})).rejects.toThrow(
      "src/more.ts, line 2: Type 'string' is not assignable",
    );
    const other = { ...files, 'package.json': files['package.json'].replace('"tsc"', '"vite build"') };
    await expect(run(other, 'check', {})).rejects.toThrow('the workshop can build only with tsc');
  });
});
