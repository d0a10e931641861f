import { readdirSync, readFileSync } from 'node:fs';
import { sharedPath } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { manyhands } from './run.ts';

const cases = readdirSync(sharedPath('data/grading-cases'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

function scored(path: string) {
  const { status, stdout, stderr } = manyhands('score', sharedPath(path), '--json');
  expect(status, stderr).toBe(0);
  const { students, uses, findings } = JSON.parse(stdout);
  return {
    expected: JSON.parse(readFileSync(sharedPath(`${path}/expected.json`), 'utf8')),
    totals: Object.fromEntries(students.map(({ id, total }) => [id, total])),
    uses: uses.map(({ user, used, state }) => [user, used, state]),
    findings: findings.map((finding) => [finding.rule, finding.package]),
  };
}

test('the grading cases are all there', () => {
  expect(cases.length).toBeGreaterThanOrEqual(24);
});

test.each(cases)('%s', (name) => {
  const { expected, totals, findings } = scored(`data/grading-cases/${name}`);
  const isFound = ([rule, name]) => findings.some((one) => one[0] === rule && (!name || one[1] === name));
  expect(totals, expected.why).toMatchObject(expected.totals);
  expect(expected.findings.filter(isFound), expected.why).toEqual(expected.findings);
  expect(expected.never.filter(isFound), expected.why).toEqual([]);
});

test('the sample class gives its expected answers, and no others', () => {
  const { expected, totals, uses, findings } = scored('data/sample-class');
  expect(totals).toEqual(expected.totals);
  expect(uses.sort()).toEqual(expected.uses.sort());
  expect(findings.sort()).toEqual(expected.findings.sort());
});
