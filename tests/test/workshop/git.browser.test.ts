import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeInBrowser, faultsOf } from '@manyhands/testing';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { ROSTER, scratch, writeFiles } from '../../../apps/class-server/test/support/class.ts';
import { computer } from '../../../apps/class-server/test/support/computer.ts';
import { readFile, writeFile } from './editor.ts';
import { answer, commit, control, keep, openShared, pressGit, pull, push, showGit } from './git.ts';
import { saved } from './store.ts';
import { openProject, useWorkshop } from './workshop.ts';

const project = (name) => ({
  'package.json': JSON.stringify({ name, version: '1.0.0', manyhands: { kind: 'engine' } }),
  'castle.js': 'export const health = 10;\n',
});

describeInBrowser('the workshop’s Git panel', () => {
  const school = useWorkshop({ 'roster.csv': `${ROSTER}dana,Dana,,\n` });

  test('commits, asks before it discards, goes back, and hands the project to real git and back', async () => {
    const page = await school.sitDown('sara');
    await openProject(page, project('@sara/castle'));
    await showGit(page);
    await control(page, 'message').fill('Build the castle');
    await control(page, 'commit').dblclick({ delay: 200 });
    await showGit(page);
    expect(await control(page, 'notice').innerText()).toContain('Committed to main');
    await writeFile(page, 'castle.js', 'export const health = 20;\n');
    await commit(page, 'Strengthen it');

    await writeFile(page, 'castle.js', 'a slip\n');
    await page.locator('[data-discard="castle.js"]').click();
    await page.keyboard.press('Enter');
    expect(await readFile(page, 'castle.js')).toBe('a slip\n');
    await page.locator('[data-commit="Build the castle"]').click();
    expect(await pressGit(page, 'visit')).toContain('Commit or discard them first');
    expect(await faultsOf(page)).toEqual([]);
    await page.locator('[data-discard="castle.js"]').click();
    await answer(page, 'Discard');
    await pressGit(page, 'visit');
    expect(await readFile(page, 'castle.js')).toContain('10');
    await control(page, 'switch').selectOption('main');
    await expect.poll(() => readFile(page, 'castle.js')).toContain('20');

    const [download] = await Promise.all([page.waitForEvent('download'), pressGit(page, 'download')]);
    const files = Object.entries(unzipSync(readFileSync(await download.path())));
    const laptop = computer('');
    writeFiles(laptop.home, Object.fromEntries(files.filter(([path]) => !path.endsWith('/'))));
    expect(await laptop.run('castle', 'git log --format=%an|%ae|%s')).toBe(
      'سارا|sara@example.org|Strengthen it\nسارا|sara@example.org|Build the castle\n',
    );
    await laptop.run('castle', 'git commit --allow-empty -m At-home');

    await page.getByRole('link', { name: 'My projects' }).click();
    await page.locator('#upload-folder').setInputFiles(join(laptop.home, 'castle'));
    await page.getByRole('dialog').getByText('You already have a project called @sara/castle.').waitFor();
    await page.getByRole('button', { name: 'Keep both' }).click();
    await showGit(page);
    expect(await page.locator('.subject').allInnerTexts()).toEqual([
      'At-home',
      'Strengthen it',
      'Build the castle',
    ]);
  });

  test('a pair shares a project, and settles a conflict', async () => {
    const [noam, tal] = [await school.sitDown('noam'), await school.sitDown('tal')];
    await openProject(noam, project('@owls/castle'));
    await commit(noam, 'Build the castle');
    expect(await push(noam)).toContain('now has your commits');
    await openShared(tal, '@owls/castle');
    await writeFile(tal, 'castle.js', 'export const health = 30;\n');
    await commit(tal, 'Make it 30');
    await writeFile(noam, 'castle.js', 'export const health = 20;\n');
    await commit(noam, 'Make it 20');
    await push(noam);

    await control(tal, 'notice').getByText('Your partner has pushed').waitFor();
    expect(await push(tal)).toContain('Pull first');
    expect(await pull(tal)).toContain('A conflict');
    await saved(tal);
    await tal.reload();
    await showGit(tal);
    expect(await tal.locator('.git-sides pre').allInnerTexts()).toEqual([
      'export const health = 30;\n',
      'export const health = 20;\n',
    ]);
    expect(await faultsOf(tal)).toEqual([]);
    expect(await commit(tal, '')).toContain('still a conflict marker');
    await keep(tal, 'castle.js', 'current');
    await commit(tal, '');
    await push(tal);
    await pull(noam);
    expect(await readFile(noam, 'castle.js')).toBe('export const health = 30;\n');
  });

  test('tells a student with no email what that costs, and says why a folder is refused', async () => {
    const page = await school.sitDown('dana');
    await page.locator('#upload-folder').setInputFiles(scratch({ 'notes.txt': 'Hello' }));
    await page.getByRole('alert').getByText('There is no package.json in it.').waitFor();
    await openProject(page, project('@dana/castle'));
    await showGit(page);
    expect(await page.locator('.git-panel').innerText()).toContain(
      'Ask your teacher to add dana@class.invalid',
    );
  });
});
