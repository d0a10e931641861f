import { describeInBrowser, violations } from '@manyhands/testing';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { button } from '../../../tools/app-shell/test/app.ts';
import { check, codeIn, download, editor, kit, lessonOf, useLearning, write } from './learn.ts';

const { starter, solution } = (await lessonOf('engine', 'status')).exercise;
const ANSWER = `${solution['status.js']}// mine`;
const keyOf = (lesson) => `manyhands:learn:${JSON.stringify([kit.name, 'engine', lesson])}`;

const work = (lesson, text, at, more = {}) => ({
  package: kit.name,
  topic: 'engine',
  lesson,
  drafts: { 'status.js': { text, at } },
  hints: 0,
  ...more,
});
const passing = (text, at) => ({ passed: { at, files: { 'status.js': text } } });

async function go(page, lesson, file = '') {
  await page.goto(page.url().replace(/#.*|$/, lesson ? `#engine/${lesson}` : '#'));
  if (!lesson) return;
  const { prose } = await lessonOf('engine', lesson);
  await page.getByRole('heading', { level: 1, name: prose.en.title.replaceAll('`', '') }).waitFor();
  if (file) await page.getByRole('tab', { name: file, exact: true }).click();
}

async function expectStatus(page, lesson, code) {
  await go(page, lesson, 'status.js');
  await expect.poll(() => codeIn(page)).toBe(code);
}

async function importLessons(page, ...lessons) {
  const buffer = Buffer.from(
    JSON.stringify({ kind: 'manyhands-progress', format: 1, lessons, followed: [] }),
  );
  await page.locator('[type=file]').setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer });
  return page.locator('[role=status] p').innerText();
}

async function useVersion(page, text) {
  await page.getByText('Other versions of status.js').click();
  await page.locator('.versions .box', { hasText: text }).getByRole('button').click();
}

describeInBrowser('a learner’s work', () => {
  const { open } = useLearning();

  async function having(...works) {
    const page = await open();
    for (const each of works)
      await page.evaluate(
        (entry) => localStorage.setItem(...entry),
        [keyOf(each.lesson), JSON.stringify(each)],
      );
    return page;
  }

  test('a later one-space edit replaces no answer, whichever side it is on', async () => {
    const [real, idle] = [work('status', ANSWER, 1), work('status', ` ${starter['status.js']}`, 2)];
    const idleLater = work('package', ` ${solution['status.js']}`, 3);
    for (const [here, file, lesson] of [
      [real, idle, 'status'],
      [idle, real, 'status'],
      [idleLater, { ...real, ...passing(ANSWER, 1) }, 'package'],
    ]) {
      const page = await having(here);
      await importLessons(page, file);
      await expectStatus(page, lesson, ANSWER);
    }
  });

  test('a later try does not replace an answer that passed', async () => {
    const page = await having(work('status', ANSWER, 1, passing(ANSWER, 1)));
    expect(await importLessons(page, work('status', '// a try', 2))).toContain('had passed and was kept');
    await expectStatus(page, 'status', ANSWER);
  });

  test('an imported edit under a later lesson does not hide a carried answer unseen', async () => {
    const passed = work('status', ANSWER, 1, passing(ANSWER, 1));
    const page = await having(passed);
    expect(await importLessons(page, work('fight', '// a try', 2))).toContain('had passed and was kept');
    for (const lesson of ['status', 'fight', 'package']) await expectStatus(page, lesson, ANSWER);

    const other = await having(passed);
    const later = work('fight', '// better', 2, passing('// better', 2));
    expect(await importLessons(other, later)).toContain('replaced the work here');
    await button(other, 'Undo: bring back my work').click();
    await expectStatus(other, 'package', ANSWER);
  });

  test('an import says what it replaced and can be undone, and both versions stay', async () => {
    const page = await having(work('status', '// here', 1));
    expect(await importLessons(page, work('status', '// there', 2))).toContain('replaced the work here');
    await expect.poll(() => importLessons(page, work('status', '// there', 2))).not.toContain('replaced');
    await button(page, 'Undo: bring back my work').click();
    await page.reload();
    await expectStatus(page, 'status', '// here');
    await useVersion(page, '// there');
    await expect.poll(() => codeIn(page)).toBe('// there');
    expect(await page.locator('.versions pre').allTextContents()).toEqual(['// here']);
    expect(await violations(page)).toEqual([]);
  });

  test('a reset can be taken back after a reload, and leaves other lessons their answer', async () => {
    const page = await having(work('status', `${ANSWER} 2`, 2, passing(ANSWER, 1)));
    await go(page, 'income', 'status.js');
    await page.locator('.actions .last').dblclick();
    await expect.poll(() => codeIn(page)).toBe(solution['status.js']);
    await expectStatus(page, 'status', `${ANSWER} 2`);
    await page.locator('.actions .last').dblclick();
    await page.reload();
    await expectStatus(page, 'status', starter['status.js']);
    await useVersion(page, '// mine 2');
    await expectStatus(page, 'package', `${ANSWER} 2`);
  });

  test('a carried file is one file, whichever lesson it is fixed in', async () => {
    const page = await having(work('status', ANSWER, 1, passing(ANSWER, 1)), work('package', '// stale', 2));
    await go(page, 'fight', 'status.js');
    await write(page, '// fixed in 6');
    await expectStatus(page, 'package', '// fixed in 6');
    await editor(page).press('End');
    await page.keyboard.type(' and 7');
    for (const lesson of ['fight', 'status']) await expectStatus(page, lesson, '// fixed in 6 and 7');
  });

  test('an answer that has not passed is not carried, and is not written over', async () => {
    const page = await having(work('status', '// half done', 1));
    await expectStatus(page, 'fight', solution['status.js']);
    await write(page, '// changed in 6');
    await expectStatus(page, 'teach', '// changed in 6');
    await expectStatus(page, 'status', '// half done');
  });

  test('Download gives the code in the editor, and says when it has not been checked', async () => {
    const page = await open('#engine/package');
    const engine = (await lessonOf('engine', 'package')).exercise.solution['engine.js'];
    await write(page, engine);
    await check(page);
    const note = page.getByText('after your last check');
    expect(await note.count()).toBe(0);
    await write(page, `${engine}// later`);
    await write(page, ANSWER, 'status.js');
    await page.getByLabel('Your id').fill('ada');
    const files = unzipSync(await download(page, button(page, 'Download')));
    expect(['engine', 'status'].map((name) => strFromU8(files[`ada-engine/${name}.js`]))).toEqual([
      `${engine}// later`,
      ANSWER,
    ]);
    expect(await note.count()).toBe(1);
  });

  test('a tab that missed another’s edit, or cannot read the record, does not erase it', async () => {
    const page = await open('#engine/status');
    await write(page, '// this tab');
    // A tab hears nothing of its own writes.
    const put = (text) => page.evaluate((entry) => localStorage.setItem(...entry), [keyOf('status'), text]);
    await put(JSON.stringify(work('status', '// other tab', Date.now())));
    await page.keyboard.type('!');
    await useVersion(page, '// other tab');
    await expect.poll(() => codeIn(page)).toBe('// other tab');

    await put('{"drafts":{"status.js":{"text":"// cut sh');
    await write(page, '// anew');
    expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('// cut sh');
  });

  test('a git lesson that was started again can be had back', async () => {
    const steps = JSON.stringify({ version: 1, steps: [{ step: { write: 'a.txt', text: 'a' }, time: 1 }] });
    const page = await open();
    const record = {
      ...work('commit', '', 1),
      topic: 'git',
      drafts: { 'steps.json': { text: steps, at: 1 } },
    };
    await importLessons(page, record);
    await page.goto(`${page.url()}#git/commit`);
    await page.locator('[data-git=restart]').click();
    await page.locator('[data-git=restart-form] [type=submit]').click();
    await page.getByText('Other versions').click();
    await button(page, 'Use this version').click();
    expect(
      await page.evaluate(() =>
        Object.values(localStorage).map((text) => JSON.parse(text).drafts?.['steps.json'].text),
      ),
    ).toContain(steps);
  });
});
