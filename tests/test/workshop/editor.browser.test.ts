import { readFileSync } from 'node:fs';
import { describeInBrowser, faultsOf } from '@manyhands/testing';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  appendToFile,
  filesWithErrors,
  newFile,
  openFile,
  readFile,
  replaceInFile,
  rowOf,
  shownText,
  uploadFiles,
  writeFile,
} from './editor.ts';
import { pressGit } from './git.ts';
import { openProject, templateFiles, useWorkshop } from './workshop.ts';

const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"><script>window.ran = 1</script></svg>';
/** A tenth of a second of silence. */
const WAV = Buffer.concat([
  Buffer.from(
    '524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000',
    'hex',
  ),
  Buffer.alloc(800, 128),
]);

describeInBrowser('the workshop’s editor', () => {
  const school = useWorkshop();
  const button = (page, name) => page.getByRole('button', { name, exact: true });

  async function start(id, template, more = {}, options = {}) {
    const page = await school.sitDown(id, options);
    await openProject(page, { ...(await templateFiles(template, `@${id}/work`)), ...more });
    return page;
  }

  test('keeps each file’s undo history and scroll, searches, and lets the keyboard out', async () => {
    const page = await start('sara', 'engine', {
      'long.txt': 'line\n'.repeat(300),
      'windows.js': '\ufeffone;\r\ntwo;\r\n',
    });
    await writeFile(page, 'levels/first.js', 'export const a = {\n  b: 1,\n};\n');
    await replaceInFile(page, 'levels/first.js', 'b: 1', 'c: 2');
    await appendToFile(page, 'long.txt', 'Mine.');
    const scrolled = () => page.locator('.cm-scroller').evaluate((element) => element.scrollTop);
    await expect.poll(scrolled).toBeGreaterThan(5000);
    expect(await readFile(page, 'levels/first.js')).toBe('export const a = {\n  c: 2,\n};\n');
    await expect.poll(scrolled).toBe(0);
    expect(await readFile(page, 'long.txt')).toMatch(/\nMine\.$/);
    await expect.poll(scrolled).toBeGreaterThan(5000);
    await page.keyboard.press('Control+z');
    expect(await shownText(page)).not.toContain('Mine.');

    await openFile(page, 'index.js');
    await page.keyboard.press('Control+f');
    await page.keyboard.type('listSoldiers');
    await expect.poll(() => page.locator('.cm-searchMatch').count()).toBeGreaterThan(0);
    expect(await faultsOf(page)).toEqual([]);
    for (const key of ['Escape', 'Escape', 'Tab']) await page.keyboard.press(key);
    expect(await page.locator('.cm-editor :focus').count()).toBe(0);

    // A change from elsewhere leaves the caret in its place, and is not undone. The file stays as Windows wrote it.
    await replaceInFile(page, 'windows.js', 'tw', 'TW');
    await uploadFiles(page, { 'windows.js': '\ufeffzero;\r\none;\r\nTWo;\r\nthree;\r\n' });
    await button(page, 'Replace').click();
    await page.locator('.cm-content:focus', { hasText: 'zero' }).waitFor();
    await page.keyboard.press('Control+z');
    await page.keyboard.insertText('\n');
    const [download] = await Promise.all([page.waitForEvent('download'), pressGit(page, 'download')]);
    const saved = unzipSync(readFileSync(await download.path()))['work/windows.js'];
    expect(`${Buffer.from(saved)}`).toBe('\ufeffzero;\r\none;\r\nTW\r\no;\r\nthree;\r\n');
  });

  test('finds errors, suggests names with their imports, explains them, and formats', async () => {
    const page = await start('omid', 'game');
    expect(await filesWithErrors(page)).toEqual([]);
    await newFile(page, 'extra.js');
    await page.keyboard.type('createMat');
    await page.getByRole('option', { name: /^createMatch/ }).waitFor();
    await page.locator('.cm-completionInfo').waitFor();
    await page.keyboard.press('Tab');
    await expect
      .poll(() => shownText(page))
      .toMatch(/^import { createMatch } from '@manyhands\/core';\s+createMatch$/);
    await page.keyboard.type('(');
    await expect.poll(() => page.locator('.editor-help b').textContent()).toMatch(/^game: /);
    await page.keyboard.type('  sticks  ');
    expect(await filesWithErrors(page)).toEqual(['extra.js']);

    await openFile(page, 'README.md');
    await page.keyboard.press('F8');
    await page.getByText('Nothing is called sticks here.').waitFor();
    await button(page, '1 error').click();
    await page.locator('.cm-lintRange-error').hover();
    await page.locator('.cm-diagnostic').waitFor();
    expect(await faultsOf(page)).toEqual([]);

    await button(page, 'Format').click();
    await expect.poll(() => shownText(page)).toMatch(/\ncreateMatch\(sticks\);\n$/);
    await page.keyboard.insertText('}');
    await page.keyboard.press('Control+Shift+F');
    await page.getByText('Fix the error in line 3 first.').waitFor();
    await page.keyboard.press('Control+z');

    await page
      .locator('.cm-line')
      .first()
      .getByText('createMatch')
      .click({ modifiers: ['Control'] });
    await page.getByText('Read only').waitFor();
    expect(await page.locator('.cm-activeLine').textContent()).toContain('function createMatch');
    expect(await button(page, 'Format').count()).toBe(0);

    // Pasted whole, it may be a classmate's.
    await writeFile(page, 'copied.js', 'export const a   = "b"');
    await button(page, 'Format').click();
    await page.getByText('formatting counts as editing it').waitFor();
    await button(page, 'Cancel').click();
    expect(await shownText(page)).toBe('export const a   = "b"');
  });

  test('says what to press for each command in a starter, and leaves its text alone', async () => {
    const page = await start('sara', 'bot');
    const labels = (where) => page.locator(`${where} .editor-here`).allInnerTexts();
    const given = await templateFiles('bot', '@sara/work');
    expect(await readFile(page, 'index.js')).toBe(`${given['index.js']}`);
    expect(await labels('.cm-content')).toEqual(['Here: Run my tests, under Check']);
    await openFile(page, 'README.md');
    await button(page, 'Read as a page').click();
    await page.getByRole('heading', { name: 'The steps' }).waitFor();
    expect(await labels('table')).toEqual([
      'Here: Run my tests, under Check',
      'Here: the Run tab',
      'Here: the Check tab',
      'Here: the Publish tab',
    ]);
    expect(await faultsOf(page)).toEqual([]);
    await button(page, 'Show the text').click();
    expect(await readFile(page, 'README.md')).toBe(`${given['README.md']}`);
  });

  test('puts an uploaded picture into an art pack, and copies a folder', async () => {
    const page = await start('sara', 'art');
    const before = await readFile(page, 'index.js');
    await uploadFiles(page, { 'My castle (2).svg': SVG });
    await button(page, 'Use in place of duel-castle.svg').click();
    await page.getByText('does not use this file').waitFor({ state: 'detached' });
    expect(await readFile(page, 'index.js')).toBe(before.replaceAll('duel-castle.svg', 'My castle (2).svg'));

    await rowOf(page, 'test').focus();
    await page.keyboard.press('F2');
    await page.getByRole('dialog').getByRole('textbox').fill('more');
    await page.getByLabel('Make a copy').check();
    await button(page.getByRole('dialog'), 'Rename').click();
    expect(await readFile(page, 'more/pack.test.js')).toBe(await readFile(page, 'test/pack.test.js'));
  });

  test('renames, deletes and uploads, with questions and refusals', async () => {
    const page = await start('noam', 'engine', { '.kit/a.txt': 'a' });
    const dialog = page.getByRole('dialog');
    expect(await rowOf(page, '.kit').count()).toBe(0);
    await openFile(page, 'test/clock.js');
    await rowOf(page, 'test').focus();
    await page.keyboard.press('F2');
    await dialog.getByRole('textbox').fill('readme.md');
    await page.keyboard.press('Enter');
    await dialog.getByText('The project already has README.md.').waitFor();
    expect(await faultsOf(page)).toEqual([]);
    await dialog.getByRole('textbox').fill('checks');
    await page.keyboard.press('Enter');
    await page.getByRole('textbox', { name: 'The text of checks/clock.js' }).waitFor();
    await button(page, 'Delete').click();
    await button(dialog, 'Delete').click();
    await rowOf(page, 'checks/clock.js').waitFor({ state: 'detached' });

    await uploadFiles(page, { 'hero.svg': SVG, 'big.png': Buffer.alloc(5 * 2 ** 20) });
    await dialog.getByText(/big\.png: A file may have at most/).waitFor();
    await button(dialog, 'Close').click();
    expect(await rowOf(page, 'hero.svg').count()).toBe(0);
    await uploadFiles(page, { 'hero.svg': SVG, 'jump.wav': WAV });
    const picture = page.getByRole('img', { name: 'hero.svg' });
    await expect
      .poll(() => picture.evaluate((one) => [one.src.slice(0, 5), one.naturalWidth, window.ran]))
      .toEqual(['data:', 20, undefined]);
    await uploadFiles(page, { 'hero.svg': SVG.replace('"20"', '"30"') });
    await button(dialog, 'Replace').click();
    await expect.poll(() => picture.evaluate((one) => one.naturalWidth)).toBe(30);
    await rowOf(page, 'jump.wav').click();
    await expect.poll(() => page.locator('audio').evaluate((one) => one.duration)).toBeCloseTo(0.1);

    const dataTransfer = await page.evaluateHandle((text) => {
      const held = new DataTransfer();
      held.items.add(new File([text], 'dropped.svg'));
      return held;
    }, SVG);
    await rowOf(page, 'checks').dispatchEvent('drop', { dataTransfer });
    await rowOf(page, 'checks/dropped.svg').waitFor();
  });

  test('in Persian, code runs left to right and prose right to left', async () => {
    const page = await start(
      'tal',
      'engine',
      {
        'notes.md':
          '# بازی من\n\nاین بازی با `teach(team, id)` شروع می‌شود.\n\n- یک مورد\n\nEnglish.\n\nשלום, עולם!\n\n```js\nسلام(); // یک توضیح.\n```\n',
        'index.js':
          "// این تابع get_status را صدا می‌زند.\nexport const words = ['سلام!', 'دنیا', 3];\nconst count = ۱۲;\n",
      },
      { locale: 'fa' },
    );
    await openFile(page, 'index.js');
    const leftOf = async (text) => (await page.locator('.cm-content').getByText(text).last().boundingBox()).x;
    expect(await leftOf('سلام!')).toBeLessThan(await leftOf('دنیا'));
    expect(await filesWithErrors(page)).toEqual(['index.js']);
    await page.keyboard.press('F8');
    await page.locator('.editor-foot code', { hasText: '12' }).waitFor();
    await page.keyboard.press('Control+f');
    await openFile(page, 'notes.md');
    expect(await page.locator('.cm-line[dir=rtl]').count()).toBe(4);
    expect(await faultsOf(page)).toEqual([]);
  });
});
