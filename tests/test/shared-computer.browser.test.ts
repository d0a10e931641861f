import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { issueCodes } from '@manyhands/class-server';
import { buildApp } from '@manyhands/scaffold';
import { describeInBrowser, faultsOf, repositoryPath, useBrowser } from '@manyhands/testing';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import {
  classFolder,
  PASSWORD,
  packageFiles,
  scratch,
  tarball,
} from '../../apps/class-server/test/support/class.ts';
import { computer } from '../../apps/class-server/test/support/computer.ts';
import { check, codeIn, editor, write } from '../../apps/demo/test/learn.ts';
import { giveName, makeRoom, startMatch } from '../../apps/demo/test/together.ts';
import { button, loaded, statusOf, target } from '../../tools/app-shell/test/app.ts';
import { hand } from '../../tools/app-shell/test/island.ts';

const LESSON = 'learn.html#engine/status';
const stored = (name) => repositoryPath('tests/test/stored', name);

vi.setConfig({ testTimeout: 120_000 });

describeInBrowser('two students at one computer', () => {
  const newPage = useBrowser();
  const pairs = Array.from({ length: 24 }, (_, at) => [`ali${at}`, `ben${at}`]);
  const rows = pairs.map(([ali, ben]) => `${ali},Ali\n${ben},Ben\n`);
  const folder = classFolder({ 'roster.csv': `id,name\n${rows.join('')}` });
  let [server, codes, ali, ben] = [];
  // Work follows its student, so each test has students of its own.
  beforeEach(() => {
    [ali, ben] = pairs.shift();
  });
  beforeAll(async () => {
    ({ codes } = await issueCodes(folder));
    mkdirSync(join(folder, 'server/rooms'), { recursive: true });
    cpSync(stored('room.jsonl'), join(folder, 'server/rooms/123456.jsonl'));
    server = await computer('').serve(folder, '--upstream', 'none');
  });
  afterAll(() => server?.stop());

  const signOut = (page) => page.request.post(`${server.url}api/sign-out`);
  const signIn = (page, id) =>
    page.request.post(`${server.url}api/sign-in`, {
      data: { id, code: codes.find((one) => one.id === id).code, password: PASSWORD },
    });
  async function visit(page, path) {
    await page.goto('about:blank');
    await page.goto(`${server.url}kit/${path}`);
  }
  async function visitAs(page, id, path) {
    await page.goto('about:blank');
    await signOut(page);
    await signIn(page, id);
    await visit(page, path);
  }
  async function sitDown(localStorage = []) {
    const origins = [{ origin: new URL(server.url).origin, localStorage }];
    const page = await newPage({ storageState: { cookies: [], origins } });
    page.setDefaultTimeout(20_000);
    return page;
  }
  const sample = (name) => JSON.parse(readFileSync(stored(name), 'utf8')).localStorage;
  const heading = (page, name) => page.getByRole('heading', { name }).waitFor();
  const company = (page) => page.locator('.company').textContent();
  const keptIn = (page) =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('@')));
  const sent = (page) => expect.poll(() => keptIn(page), { timeout: 20_000 }).toEqual([]);
  const inClass = async (page, id, start) =>
    (
      await page.request.post(`${server.url}api/work/${id}/news`, { data: { under: [start], has: {} } })
    ).json();
  async function answer(page) {
    await editor(page).waitFor();
    return codeIn(page);
  }

  test('each has their own lessons, and a visitor who is signed out sees neither’s', async () => {
    const page = await sitDown();
    await visitAs(page, ali, LESSON);
    await write(page, '// by Ali');
    await visitAs(page, ben, LESSON);
    expect(await answer(page)).not.toContain('Ali');
    await write(page, '// by Ben');

    await signOut(page);
    await visit(page, LESSON);
    await heading(page, 'You are not signed in');
    expect([await page.getByRole('button').count(), await faultsOf(page)]).toEqual([0, []]);
    await page.getByRole('link', { name: 'Sign in' }).click();
    const form = page.locator('form.panel').first();
    await form.getByLabel('Id').fill(ali);
    await form.getByLabel('Password').fill(PASSWORD);
    await form.getByRole('button').click();
    expect(await answer(page)).toBe('// by Ali');
  });

  test('a tab that was left open closes, and opens the next student’s work only when they ask', async () => {
    const left = await sitDown();
    await visitAs(left, ali, LESSON);
    await write(left, '// by Ali');
    await signOut(left);
    await heading(left, 'You are not signed in');

    const next = await left.context().newPage();
    await visitAs(next, ben, LESSON);
    await write(next, '// by Ben');
    await heading(left, /Ben.* is signed in now/);
    expect(await editor(left).count()).toBe(0);
    await left.getByRole('button', { name: 'Go on as' }).click();
    expect(await answer(left)).toBe('// by Ben');
    await visitAs(next, ali, LESSON);
    expect(await answer(next)).toBe('// by Ali');
  });

  test('a lesson goes on while the server is away, and a page that cannot ask shows nobody’s work', async () => {
    const page = await sitDown();
    await visitAs(page, ali, LESSON);
    await editor(page).waitFor();
    await page.route('**/api/**', (route) => route.abort());
    await page.waitForEvent('requestfailed');
    await write(page, '// with no server');
    await page.getByText(/Not saved to your class yet: .?engine \/ status/).waitFor();
    await button(page, 'OK').click();
    expect(await page.getByText('Not saved').count()).toBe(0);
    await visit(page, LESSON);
    await heading(page, 'The class server does not answer');
    await page.unroute('**/api/**');
    expect(await answer(page)).toBe('// with no server');
    await sent(page);
  });

  test.each([
    [1366, 640],
    [360, 640],
  ])('the notice about unsent work leaves Check and Run in sight, at %i by %i', async (width, height) => {
    const page = await sitDown();
    await page.setViewportSize({ width, height });
    await visitAs(page, ali, LESSON);
    await editor(page).waitFor();
    await page.route('**/api/**', (route) => route.abort());
    await page.waitForEvent('requestfailed');
    await write(page, '// with no server');
    const notice = page.locator('.manyhands-unsent');
    await notice.waitFor();
    const actions = page.locator('.actions');
    await actions.evaluate((row) => row.scrollIntoView({ block: 'nearest' }));
    const [above, below] = [await notice.boundingBox(), await actions.boundingBox()];
    expect([above.y, above.y + above.height < below.y, below.y + below.height < height + 1]).toEqual([
      0,
      true,
      true,
    ]);
  });

  test('lessons with no account wait, whole, for whoever says that they are theirs', async () => {
    const followed = { format: 1, tutorials: [{ package: '@tal/pixels', version: '1.0.0', topic: 'art' }] };
    const page = await sitDown([
      ...sample('browser.json'),
      { name: 'manyhands:followed', value: JSON.stringify(followed) },
    ]);
    await visitAs(page, ben, LESSON);
    await heading(page, 'Did you do these lessons?');
    expect(await faultsOf(page)).toEqual([]);
    await button(page, 'No, leave it').click();
    await page.reload();
    expect(await answer(page)).not.toContain('A sample answer');

    await visitAs(page, ali, LESSON);
    await button(page, 'No, leave it').click();
    await write(page, '// by Ali');
    await visit(page, 'learn.html');
    await button(page, 'Work left on this computer').click();
    await button(page, 'Yes, it is mine').click();
    await page.locator('[data-topic=engine]', { hasText: /1 of \d+ passed/ }).waitFor();
    await visit(page, LESSON);
    expect(await answer(page)).toMatch(/^\/\/ A sample answer\n/);
    expect(await page.locator('.versions').textContent()).toContain('// by Ali');
    expect(Object.values(await inClass(page, ali, 'manyhands:followed'))).toEqual([JSON.stringify(followed)]);

    await visitAs(page, ben, 'learn.html');
    await button(page, 'Import a file').waitFor();
    expect(await button(page, 'Work left on this computer').count()).toBe(0);
  });

  test('a full browser keeps work that it cannot move to the account', async () => {
    const [lesson] = sample('browser.json');
    const page = await sitDown([lesson]);
    await visitAs(page, ali, LESSON);
    await page.evaluate(() => {
      for (let [size, count] = [2 ** 20, 0]; size >= 1; )
        try {
          localStorage.setItem(`f${count++}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
    });
    await button(page, 'Yes, it is mine').click();
    expect(await page.getByRole('alert').textContent()).toContain('no room');
    expect(await page.evaluate((key) => localStorage[key], lesson.name)).toBe(lesson.value);
  });

  test('work that the browser kept under an account moves to the class, and is there at another address', async () => {
    const kept = [...sample('browser.json'), ...sample('browser-unfinished.json')];
    const school = await sitDown(
      kept
        .filter(({ name }) => name !== 'manyhands:language')
        .map(({ name, value }) => ({ name: `@${ali}:${name}`, value })),
    );
    await visitAs(school, ali, LESSON);
    await editor(school).waitFor();
    await sent(school);

    await school.close();
    await server.stop();
    server = await computer('').serve(folder, '--upstream', 'none');
    const home = await sitDown();
    await visitAs(home, ali, LESSON);
    expect(await answer(home)).toMatch(/^\/\/ A sample answer\n/);
    await visit(home, '');
    await home.getByRole('radio', { name: 'Island' }).check();
    await button(home, 'Resume').click();
    await expect.poll(() => hand(home)).toEqual(['1', '0', '2', '2', '1']);
  });

  test('a student who leaves a lesson at once and signs out leaves nothing in the browser', async () => {
    const page = await sitDown();
    await visitAs(page, ali, LESSON);
    await editor(page).waitFor();
    await page.route('**/texts', (route) => route.abort());
    await write(page, '// by Ali');
    await page.goto('about:blank');
    await page.unroute('**/texts');
    await page.goto(server.url);
    await page.getByRole('button', { name: 'Sign out' }).click();
    await page.locator('form.panel').first().waitFor();
    expect(await keptIn(page)).toEqual([]);
    await visitAs(page, ali, LESSON);
    expect(await answer(page)).toBe('// by Ali');
  });

  test('tabs and computers follow each other, and of two edits at once both are kept', async () => {
    const [school, home] = [await sitDown(), await sitDown()];
    for (const page of [school, home]) await visitAs(page, ali, LESSON);
    const tab = await school.context().newPage();
    await visit(tab, LESSON);
    await write(school, '// first');
    await school.keyboard.type(' and typed', { delay: 150 });
    for (const page of [tab, home])
      await expect.poll(() => answer(page), { timeout: 20_000 }).toBe('// first and typed');
    expect(await school.locator('.versions, .manyhands-unsent').count()).toBe(0);
    await tab.close();

    await school.route('**/api/**', (route) => route.abort());
    await write(school, '// at school');
    await write(home, '// at home');
    await sent(home);
    await school.unroute('**/api/**');
    await school.getByText('also changed on another computer').waitFor();
    for (const page of [school, home]) {
      await page.locator('.versions', { hasText: '// at school' }).waitFor();
      expect(await answer(page)).toBe('// at home');
    }
  });

  test('two unfinished matches in one slot are both kept', async () => {
    const [school, home] = [await sitDown(), await sitDown()];
    for (const page of [school, home]) {
      await visitAs(page, ali, '');
      await page.getByLabel('Tic-tac-toe').waitFor();
      await page.route('**/api/work/**', (route) => route.abort());
    }
    for (const [page, cell] of [
      [school, 'cell-0'],
      [home, 'cell-8'],
    ]) {
      await page.getByLabel('Tic-tac-toe').check();
      await page.getByRole('radiogroup', { name: 'Player 2' }).getByLabel('Person').check();
      await loaded(page);
      await button(page, 'Play').click();
      await target(page, cell).click();
      await page.unroute('**/api/work/**');
      await sent(page);
    }
    await home.keyboard.press('Escape');
    await button(home, 'Open your other unfinished game').waitFor();
    const matches = Object.values(await inClass(home, ali, 'manyhands:')).filter((text) =>
      text.includes('"replay"'),
    );
    expect(matches.map((text) => JSON.parse(text).replay.actions[0].at(-1)).sort()).toEqual([0, 8]);
  });

  test('a classmate’s game in the gallery’s sandbox is saved for each player, on any computer', async () => {
    const main = `import { startApp } from '@manyhands/app-shell';
      import { secretsConfig } from ${JSON.stringify(repositoryPath('tools/app-shell/test/site/secrets.ts'))};
      startApp(secretsConfig('open'));`;
    const app = scratch(packageFiles('@ben/game', { manyhands: { kind: 'app' } }, { 'main.js': main }));
    const { folder: built } = await buildApp(app);
    const files = Object.fromEntries(
      readdirSync(built).map((name) => [`dist/${name}`, readFileSync(join(built, name))]),
    );
    const [school, home] = [await sitDown(), await sitDown()];
    await signIn(school, ben);
    await school.request.post(`${server.url}api/publish`, {
      data: tarball(`@${ben}/game`, { manyhands: { kind: 'app' } }, files),
    });
    async function play(page, id) {
      await signIn(page, id);
      await page.goto(`${server.url}play/@${ben}/game/`);
      await button(page, 'Play').or(button(page, 'Resume')).waitFor();
    }

    await play(school, ali);
    await button(school, 'Play').click();
    await school.locator('#word').click();
    await expect
      .poll(async () => JSON.stringify(await inClass(school, ali, 'play ')), { timeout: 20_000 })
      .toMatch(/actions\\":\[\[/);
    await play(home, ben);
    expect(await button(home, 'Resume').count()).toBe(0);
    await play(home, ali);
    await button(home, 'Resume').click();
    expect(await home.locator('#word').textContent()).toBe('berry 1');
  });

  test('saved games go to whoever claims them, beside a game of their own', async () => {
    const page = await sitDown(sample('browser-unfinished.json'));
    await visitAs(page, ali, '');
    await heading(page, 'Did you play these games?');
    await button(page, 'No, leave it').click();
    await page.getByLabel('Tic-tac-toe').check();
    await page.getByRole('radiogroup', { name: 'Player 2' }).getByLabel('Person').check();
    await loaded(page);
    await button(page, 'Play').click();
    await target(page, 'cell-8').click();
    await page.keyboard.press('Escape');
    await button(page, 'Work left on this computer').click();
    await button(page, 'Yes, it is mine').click();
    await button(page, 'Open your other unfinished game').waitFor();
    await page.getByLabel('Island').check();
    await button(page, 'Resume').click();
    await expect.poll(statusOf(page)).toBe('Blue, roll the dice.');
    expect(await hand(page)).toEqual(['1', '0', '2', '2', '1']);

    await visitAs(page, ben, '');
    await page.getByLabel('Tic-tac-toe').check();
    await loaded(page);
    expect(await button(page, 'Resume').count()).toBe(0);
  });

  test('a seat and a name follow their account to any computer, and stay with it even if another account brings the key', async () => {
    const page = await sitDown();
    await signIn(page, ali);
    const link = await makeRoom(page, `${server.url}kit/together.html`, 'Ali', 'Island');
    const room = `together.html${new URL(link).hash}`;
    await startMatch(page);
    expect(await company(page)).toContain('Aliyou');
    await sent(page);
    const { 'manyhands:rooms:key': key } = await inClass(page, ali, 'manyhands:rooms:');

    await visitAs(page, ben, 'together.html');
    expect(await page.locator('.field input').inputValue()).toBe('');
    expect(await page.getByText('Go back in').count()).toBe(0);
    await page.evaluate(([ben, key]) => localStorage.setItem(`@${ben}:manyhands:rooms:key`, key), [ben, key]);
    await visit(page, room);
    await giveName(page, 'Ben');
    await page.locator('.mh-game').waitFor();
    expect(await company(page)).toContain('You are watching');

    const second = await sitDown();
    await visitAs(second, ali, 'together.html');
    await second.getByText('Go back in').click();
    expect(await company(second)).toContain('Aliyou');
  });

  test('a seat with no account goes to whoever claims it, and then to nobody else', async () => {
    const seat = (prefix) =>
      Object.entries({ key: 'the key of a sample player', name: 'Sample', seat: '123456' }).map(
        ([part, value]) => ({ name: `${prefix}manyhands:rooms:${part}`, value }),
      );
    const page = await sitDown([...seat(''), ...seat(`@${ben}:`)]);
    await visitAs(page, ali, 'together.html');
    await heading(page, 'Is this your seat in a room?');
    await button(page, 'Yes, it is mine').click();
    await page.getByText('Go back in').click();
    await expect.poll(() => hand(page)).toEqual(['1', '0', '0', '0', '1']);

    await visitAs(page, ben, 'together.html#123456');
    await page.locator('.mh-game').waitFor();
    expect(await company(page)).toContain('You are watching');
    expect(await hand(page)).not.toEqual(['1', '0', '0', '0', '1']);
  });

  // This one comes last, since it stops the server.
  test('a lesson is still saved and checked after the server has stopped', async () => {
    const page = await sitDown();
    await visitAs(page, ali, LESSON);
    await check(page);
    await server.stop();
    await page.waitForEvent('requestfailed');
    await write(page, '// after the stop');
    await check(page);
    const kept = await page.evaluate(() => Object.entries(localStorage));
    expect(kept.filter(([, text]) => text.includes('after the stop')).map(([key]) => key)).toEqual([
      `@${ali}:manyhands:learn:["@manyhands/tutorials","engine","status"]`,
    ]);
  });
});
