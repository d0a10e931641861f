import { readFileSync } from 'node:fs';
import { scoreClass } from '@manyhands/course';
import { sharedPath } from '@manyhands/testing';
import { expect, test } from 'vitest';

test('the sample class gives its expected answers', async () => {
  const expected = JSON.parse(readFileSync(sharedPath('data/sample-class/expected.json'), 'utf8'));
  const { students, uses, findings } = await scoreClass(sharedPath('data/sample-class'));
  expect(Object.fromEntries(students.map(({ id, total }) => [id, total]))).toEqual(expected.totals);
  expect(uses.map(({ user, used, state }) => [user, used, state]).sort()).toEqual(expected.uses.sort());
  expect(findings.map((finding) => [finding.rule, finding.package]).sort()).toEqual(expected.findings.sort());
});
