import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { issueCodes } from '@manyhands/class-server';
import { expect, onTestFinished, test } from 'vitest';
import { classFolder, PASSWORD } from '../../../apps/class-server/test/support/class.ts';
import { computer } from '../../../apps/class-server/test/support/computer.ts';
import { readUpload } from '../../../tools/workshop/src/git/engine/index.ts';
import { projectOf, SARA, zipOf } from './git-engine.ts';
import { templateFiles } from './workshop.ts';

test('a downloaded project goes on with npm, git and the command, and comes back', async () => {
  const folder = classFolder();
  const { code } = (await issueCodes(folder)).codes.find(({ id }) => id === 'sara');
  const server = await computer('').serve(folder, '--upstream', 'none');
  onTestFinished(() => server.stop());
  const project = projectOf(await templateFiles('cards', '@sara/cards'));
  await project.does({ commit: 'Begin' });

  const { home, run, attempt } = computer(server.url, SARA.email);
  cpSync(await project.download(), join(home, 'cards'), { recursive: true });
  await run('.', `manyhands login ${server.url} --id sara --code ${code}`, PASSWORD);
  await run('cards', 'npm install');
  expect(await run('cards', 'git status --porcelain')).toBe('?? package-lock.json\n');
  expect(await run('cards', 'manyhands check .')).toContain('It keeps its contract.');
  const { output } = await attempt('cards', 'manyhands publish');
  expect(output).not.toContain('No commit is by');
  expect(readdirSync(join(folder, 'submissions'))).toEqual([expect.stringContaining('sara+cards+1.0.0')]);

  for (const command of ['manyhands update', 'git add .', 'git commit -m Update'])
    await run('cards', command);
  const back = projectOf((await readUpload(zipOf(join(home, 'cards')), SARA)).files);
  expect([(await back.look()).head.message, await back.does({ commit: 'More' })]).toEqual([
    'Update',
    'nothing-changed',
  ]);
});
