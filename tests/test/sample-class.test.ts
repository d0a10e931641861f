import { execFileSync } from 'node:child_process';
import { repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';

test('the sample class scores as its README works out by hand', () => {
  const args = [repositoryPath('apps/cli/dist/bin.js'), 'score', repositoryPath('examples/class'), '--json'];
  const { students, findings } = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  expect(Object.fromEntries(students.map(({ id, total }) => [id, total]))).toEqual({
    lynx: 4.5,
    fox: 4,
    heron: 2,
    otter: 1.5,
    'barn-owl': 1.3,
    'snowy-owl': 1.3,
  });
  expect(findings).toEqual([]);
});
