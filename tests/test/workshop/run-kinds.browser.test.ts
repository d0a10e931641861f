import { describeInBrowser } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { openFile, replaceInFile, writeFile } from './editor.ts';
import { appOf, consoleOf, lineWith, noteOf, previewOf } from './run.ts';
import { openProject, templateFiles, useWorkshop } from './workshop.ts';

const caretLine = (page) => page.locator('.cm-activeLine').first().innerText();

describeInBrowser('each kind in the workshop’s Run panel', () => {
  const school = useWorkshop({
    'announcements.md': '## 2020-01-01 Stronger castles\n\n```contract\nduel: { health: 25 }\n```\n',
  });
  async function open(files, options) {
    const page = await school.sitDown('sara', options);
    await openProject(page, files);
    return page;
  }

  test('starts every other template with no error', async () => {
    const page = await school.sitDown('omid');
    const drawn = { 'app-canvas': '#buttons button', 'app-own': 'ul' };
    for (const template of [
      'game',
      'art',
      'bot',
      'renderer',
      'app',
      'app-presenter',
      ...Object.keys(drawn),
    ]) {
      await openProject(page, await templateFiles(template, `@omid/${template}`));
      await previewOf(page)
        .locator(drawn[template] ?? '.menu')
        .first()
        .waitFor({ state: 'attached' });
      expect(await consoleOf(page).locator('.run-error').allInnerTexts(), template).toEqual([]);
      await page.getByRole('link', { name: 'My projects' }).click();
    }
  }, 400_000);

  test('plays by the contract that the teacher has announced', async () => {
    const page = await open(
      appOf(
        "import { classOptions } from '@manyhands/game-duel';\nconsole.log('health', classOptions().health);",
      ),
    );
    expect(await lineWith(page, 'health').locator('span').innerText()).toBe('health 25');
  });

  test('shows a kind of the teacher’s own by its preview.js', async () => {
    const page = await open({ 'package.json': '{ "name": "@sara/map", "manyhands": { "kind": "map" } }' });
    await noteOf(page).getByText('nothing to show').waitFor();
    await writeFile(page, 'preview.js', "document.body.append('a map');");
    await previewOf(page).getByText('a map').waitFor();
  });

  test('shows the lesson whose file is open, and runs it', async () => {
    const files = await templateFiles('tutorial', '@sara/lessons', { topic: 'oop' });
    const page = await open({
      ...files,
      'tutorial.json': `${files['tutorial.json']}`.replace('["total"]', '["total", "second"]'),
      'second/code.md': files['total/code.md'],
      'second/en.md': `${files['total/en.md']}`.replace(/^# .*/, '# The second\n\n![A dot](dot.svg)'),
      'second/dot.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
    });
    const player = previewOf(page);
    await openFile(page, 'total/en.md');
    await player.getByRole('heading', { name: 'How strong is the army?' }).waitFor();
    await openFile(page, 'second/en.md');
    await expect.poll(() => player.getByAltText('A dot').evaluate((one) => one.naturalWidth)).toBe(7);
    await replaceInFile(page, 'second/en.md', 'The second', 'A new title');
    await player.getByRole('heading', { name: 'A new title' }).waitFor();

    await player.locator('.cm-content').click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText('export const totalPower = (all) => all.reduce((a, b) => a + b, 0);');
    await player.getByRole('button', { name: 'Check' }).click();
    await player.getByText('The same loop adds up any list.').waitFor();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('reduce');

    await replaceInFile(page, 'second/en.md', '## Hint', '## Hints');
    await lineWith(page, 'second/en.md:9').getByRole('button').click();
    await expect.poll(() => caretLine(page)).toBe('## Hints');
    expect(await noteOf(page).innerText()).toContain('older version');
  });
});
