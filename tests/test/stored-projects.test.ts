import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { issueCodes, startClassServer } from '@manyhands/class-server';
import { expect, onTestFinished, test } from 'vitest';
import { classFolder, client, PASSWORD } from '../../apps/class-server/test/support/class.ts';
import { projectsAt, textsOf } from '../../apps/class-server/test/support/projects.ts';
import { cloneShared } from '../../tools/workshop/src/git/engine/index.ts';
import { projectOf } from './workshop/git-engine.ts';

test('a stored project keeps its files and its history, and a pair’s stored repository can be opened', async () => {
  const folder = classFolder();
  execFileSync('tar', ['xzf', join(import.meta.dirname, 'stored/workshop.tgz')], { cwd: folder });
  const { codes } = await issueCodes(folder, { ids: ['noam'] });
  const { url, close } = await startClassServer({ folder, port: 0 });
  onTestFinished(close);
  const { token } = (await client(url).login('noam', PASSWORD, codes[0].code)).json;
  const headers = { authorization: `Bearer ${token}` };
  const classroom = {
    student: (await client(url, headers).get('api/me')).json,
    ask: (path, init) => fetch(new URL(path, url), { ...init, headers }),
  };
  const workIn = (files) => textsOf([...files].filter(([path]) => path.endsWith('.js')));

  const { changes } = await projectsAt(url, 'noam', token).news('0123456789ab', '');
  expect(workIn(changes)).toEqual({ 'game.js': '// A sample, not committed\n' });
  expect((await projectOf(new Map(changes), classroom).look()).head.message).toBe('A sample commit');
  expect(workIn(await cloneShared(classroom, 'castle'))).toEqual({
    'game.js': '// A sample\n',
    'old.js': '// It is deleted later.\n',
  });
});
