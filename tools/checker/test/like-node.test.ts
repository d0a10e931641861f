import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageOf } from './packages.ts';
import { judge } from './teachers.ts';

const read = (name: string) => readFileSync(new URL(`like-node/${name}`, import.meta.url), 'utf8');

const REPORTER = `export default async function* (events) {
  for await (const { type, data } of events) {
    if (!/^test:(pass|fail)$/.test(type) || data.details.type === 'suite') continue;
    const outcome = data.todo ? 'todo' : type === 'test:fail' ? 'failed' : data.skip ? 'skipped' : 'passed';
    yield JSON.stringify([data.name, outcome]) + '\\n';
  }
}`;

function inNode(files: Record<string, string>) {
  const cwd = packageOf(
    'filter',
    {
      ...files,
      'reporter.js': REPORTER,
      'node_modules/submission/package.json': '{ "type": "module" }',
      'node_modules/submission/index.js': read('submission.js'),
    },
    { type: 'module' },
  );
  const flags = ['--test-reporter=./reporter.js', 'checks/filter.test.js'];
  const { stdout } = spawnSync(process.execPath, flags, { cwd, encoding: 'utf8' });
  return Object.fromEntries(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  );
}

test.each(['structure', 'mocks', 'assertions'])('the sandbox and Node agree on %s', async (name) => {
  const files = {
    'checks/filter.test.js': read(`${name}.js`),
    'checks/helper.js': read('helper.js'),
    'checks/cases.json': read('cases.json'),
  };
  const { verdicts } = await judge(files, read('submission.js'));
  const ours = Object.fromEntries(verdicts.map(({ name, outcome }) => [name.split(' › ').at(-1), outcome]));
  expect(ours).toEqual(inNode(files));
  const named = Object.keys(ours).filter((one) => !/(pair|throws|rejects) \d+$/.test(one));
  expect(named.filter((one) => ours[one] === 'failed')).toEqual(
    named.filter((one) => one.startsWith('fails')),
  );
});
