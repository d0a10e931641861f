import { repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { manyhands } from './run.ts';

test('a package that keeps its contract exits 0', () => {
  const { status, stdout } = manyhands('check', repositoryPath('examples/class/submissions/fox-engine'));
  expect(status).toBe(0);
  expect(stdout).toMatch(/^@fox\/engine 1.0.0 \(game\)\n {4}engine {5}duel\n\n✓ It keeps its contract.\n/);
});

test('any other exits 1, with a report in the language asked for', () => {
  const { status, stdout, stderr } = manyhands('check', repositoryPath('docs'), '--json', '--language', 'he');
  expect([status, stderr]).toEqual([1, '']);
  expect(JSON.parse(stdout)).toEqual({
    ok: false,
    problems: [{ code: 'no-package', message: expect.stringContaining('אין כאן') }],
    notes: [],
    provides: [],
  });
});
