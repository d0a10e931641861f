import { describeInBrowser, faultsOf } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { appendToFile, codeOf, openFile, readFile, replaceInFile, shownText } from './editor.ts';
import { saved } from './store.ts';
import { openProject, useWorkshop } from './workshop.ts';

const roster = `id,name\n${['ada', 'bo', 'cy', 'di', 'eli', 'fay'].map((id) => `${id},Sample ${id}`).join('\n')}`;
const FILES = { 'package.json': '{"name":"@sample/notes"}', 'README.md': 'one\ntwo\nthree\nfour\nfive\n' };
const SAVES = '**/api/work/*/projects/*';

/** All that the browser stores, but for the workshop's own parts. */
const leftIn = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const left = [...Object.keys(localStorage), ...Object.keys(sessionStorage)];
    for (const { name } of await indexedDB.databases()) {
      if (name === 'manyhands-workshop-parts') continue;
      const database = await done(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        left.push(...(await done(database.transaction(store).objectStore(store).getAllKeys())));
      database.close();
    }
    return left;
  });

describeInBrowser('projects follow the student', () => {
  const school = useWorkshop({ 'roster.csv': roster });

  async function begin(id, options = {}) {
    const page = await school.sitDown(id, options);
    await openProject(page, FILES);
    await saved(page);
    return { page, url: page.url() };
  }
  async function elsewhere(id, url) {
    const page = await school.sitDown(id);
    await page.goto(url);
    await openFile(page, 'README.md');
    return page;
  }
  const unsaved = (page) => page.locator('.save-status summary');

  test('to another computer, where what both changed is merged or kept twice', async () => {
    const { page, url } = await begin('ada');
    const home = await elsewhere('ada', url);
    await replaceInFile(page, 'README.md', 'one', 'uno');
    await expect.poll(() => shownText(home)).toContain('uno');

    await home.context().setOffline(true);
    await replaceInFile(home, 'README.md', 'five', 'cinco');
    await replaceInFile(page, 'README.md', 'two', 'dos');
    await saved(page);
    expect(await unsaved(home).textContent()).toMatch(/Not saved to your class yet: .*README\.md/);
    await unsaved(home).click();
    expect(await faultsOf(home)).toEqual([]);
    await home.context().setOffline(false);
    for (const one of [page, home])
      await expect.poll(() => shownText(one)).toBe('uno\ndos\nthree\nfour\ncinco\n');

    await home.context().setOffline(true);
    await replaceInFile(home, 'README.md', 'three', 'at home');
    await replaceInFile(page, 'README.md', 'three', 'at school');
    await saved(page);
    await home.context().setOffline(false);
    for (const one of [page, home])
      expect(await one.getByRole('dialog').textContent()).toContain('README.other-version.md');
    // A student who is typing does not press its button by chance.
    await home.keyboard.type(' \n');
    expect(await faultsOf(home)).toEqual([]);
    await home.getByRole('button', { name: 'OK' }).click();
    expect(await readFile(home, 'README.md')).toContain('at school');
    expect(await readFile(home, 'README.other-version.md')).toContain('at home');
  });

  test('out of a tab that was closed with the network down, at the next visit', async () => {
    const { page, url } = await begin('bo');
    const context = page.context();
    await context.setOffline(true);
    await appendToFile(page, 'README.md', 'six');
    await unsaved(page).waitFor();
    await page.keyboard.type('ty');
    await page.close();
    await context.setOffline(false);

    const next = await context.newPage();
    await next.goto(url);
    expect(await readFile(next, 'README.md')).toMatch(/five\nsixty$/);
    await saved(next);
    await next.getByRole('button', { name: 'Sign out' }).click();
    await next.getByText('You are not signed in').waitFor();
    expect([await leftIn(next), next.url().includes('#')]).toEqual([[], false]);
    expect(await shownText(await elsewhere('bo', url))).toContain('sixty');
  });

  test('only to its own student, whose sign-out says what is unsent, and in the gallery sends it', async () => {
    const { page, url } = await begin('cy');
    await page.route(SAVES, (route) => route.abort());
    await appendToFile(page, 'README.md', 'private');
    const asked = [];
    page.on('dialog', (dialog) => asked.push(dialog.message()) && dialog.accept());
    await page.getByRole('button', { name: 'Sign out' }).click();
    await page.getByText('You are not signed in').waitFor();
    expect(asked).toEqual([expect.stringContaining('has not reached your class')]);
    await page.unroute(SAVES);

    await school.signIn(page, 'di');
    await page.goto(url);
    await page.reload();
    await page.getByText('You have no project at this address.').waitFor();
    expect(await page.content()).not.toContain('@sample/notes');

    await page.goto('about:blank');
    await school.signIn(page, 'cy');
    await page.goto(school.server.url);
    await page.getByRole('button', { name: 'Sign out' }).click();
    await page.getByRole('button', { name: 'Sign in' }).first().waitFor();
    expect([asked.length, await leftIn(page)]).toEqual([1, []]);
    expect(await shownText(await elsewhere('cy', url))).toContain('private');
  });

  test('with a status that does not flicker while they type', async () => {
    const { page } = await begin('eli');
    await openFile(page, 'README.md');
    await page.locator('.save-status').evaluate((status) => {
      const said = new MutationObserver(() => window.said.push(status.textContent));
      window.said = [];
      said.observe(status, { subtree: true, characterData: true, childList: true });
    });
    await page.keyboard.type('a few words, over several saves', { delay: 100 });
    await saved(page);
    expect(await page.evaluate(() => window.said)).toEqual(['Saving…', 'Saved']);
  });

  test('and the teacher reads one from the desk, with no student signed in', async () => {
    const { page } = await begin('fay');
    const desk = await school.newPage();
    await desk.goto(/http\S+\/desk\?key=\w+/.exec(school.server.printed)[0]);
    await desk.goto(`${school.server.url}desk/student?id=fay`);
    const [look] = await Promise.all([
      desk.context().waitForEvent('page'),
      desk.getByRole('link', { name: '@sample/notes' }).click(),
    ]);
    await look.getByText('Nothing can be changed here.').waitFor();
    await codeOf(look, 'README.md').click();
    await look.keyboard.type('the teacher');
    await appendToFile(page, 'README.md', 'six');
    await expect.poll(() => shownText(look)).toBe(`${FILES['README.md']}six`);
    expect(await leftIn(look)).toEqual([]);
  });
});
