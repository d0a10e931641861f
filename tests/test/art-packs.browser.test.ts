import { readFileSync } from 'node:fs';
import { issueCodes } from '@manyhands/class-server';
import { describeInBrowser, faultsOf, repositoryPath, useBrowser } from '@manyhands/testing';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import {
  classFolder,
  client,
  PASSWORD,
  receiptsIn,
  tarball,
} from '../../apps/class-server/test/support/class.ts';
import { computer } from '../../apps/class-server/test/support/computer.ts';
import { fromTarball } from '../../tools/art-import/dist/index.js';
import { png, sample } from '../../tools/art-import/test/make.ts';
import {
  download,
  downloaded,
  drop,
  openStudio,
  press,
  settled,
  tile,
} from '../../tools/art-studio/test/studio.ts';

const ALONE = [
  'sara',
  'omid',
  'dana',
  'reza',
  'mina',
  'yael',
  'adam',
  'lior',
  'arya',
  'gili',
  'nora',
  'kian',
  'maya',
  'roya',
];
const ROSTER = [
  'id,name,team',
  ...ALONE.map((id) => `${id},${id} (sample),`),
  'noam,נועם,owls',
  'tal,טל,owls',
];

// Several of these sit down at two computers.
vi.setConfig({ testTimeout: 300_000 });

describeInBrowser('an artist’s packs on the class’s page', () => {
  const newPage = useBrowser();
  const folder = classFolder({ 'roster.csv': ROSTER.join('\n') });
  let [server, codes] = [];
  beforeAll(async () => {
    ({ codes } = await issueCodes(folder));
    server = await computer('').serve(folder, '--upstream', 'none');
  });
  afterAll(() => server?.stop());

  const codeOf = (id) => codes.find((one) => one.id === id).code;
  const received = (scope) =>
    receiptsIn(folder)
      .filter((row) => row.some((cell) => cell.startsWith(`@${scope}/`)))
      .map((row) => row.filter((cell) => /^(@|\d+\.\d+\.\d+$)/.test(cell)).join(' '));
  const visit = (page) => openStudio(page, new URL('kit/studio.html', server.url).href);
  const signInElsewhere = (page, id) =>
    page.request.post(`${server.url}api/sign-in`, { data: { id, code: codeOf(id), password: PASSWORD } });
  async function signIn(page, id) {
    await page.goto('about:blank');
    await signInElsewhere(page, id);
    await visit(page);
  }
  async function signOut(page) {
    await press(page, 'Sign out');
    await page.getByText('You are not signed in').waitFor();
  }
  /** A browser of its own, as on another computer. */
  async function sitDown(id?, options?) {
    const page = await newPage({ viewport: { width: 1366, height: 768 }, ...options });
    await (id ? signIn(page, id) : page.goto(server.url));
    return page;
  }
  const inClass = (page) => page.getByText('Saved to your class', { exact: true }).waitFor();
  /** How many things the browser holds for any account. */
  const leftIn = (page) =>
    page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      let count = Object.keys(localStorage).filter((key) => key.startsWith('@')).length;
      for (const { name } of await indexedDB.databases()) {
        const database = await done(indexedDB.open(name));
        for (const table of database.objectStoreNames)
          count += await done(database.transaction(table).objectStore(table).count());
      }
      return count;
    });
  const draw = (page, slot, drawing) =>
    drop(page, `.shelf ${tile(`duel/${slot}`)}`, { 'a.png': png(drawing, 8) });
  const yours = (page) =>
    page
      .locator('.shelf .yours')
      .evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.slot.slice(5)).sort());
  const button = (page) => page.getByRole('button', { name: 'Publish', exact: true });
  async function confirm(page) {
    await button(page).click();
    const receipt = await page.locator('dialog .done').textContent();
    await page.keyboard.press('Escape');
    return receipt.replace(/\p{Cf}|Published /gu, '');
  }
  async function publish(page) {
    await press(page, 'Publish…');
    return confirm(page);
  }
  const losses = (page) => page.locator('.losses li').allTextContents();

  test('a second pack gets its own name, and a new version shows what it would drop', async () => {
    const school = await sitDown('sara');
    await school.getByLabel('Pack’s title').fill('جنگل');
    await draw(school, 'castle', 'RG');
    await draw(school, 'coin', 'GB');
    expect(await publish(school)).toBe('@sara/jngl 1.0.0');
    await press(school, 'New pack');
    await draw(school, 'heart', 'R');
    await school.getByLabel('Pack’s title').fill('دریا');
    expect(await publish(school)).toBe('@sara/dria 1.0.0');
    await inClass(school);
    await school.close();

    const home = await sitDown('sara');
    expect(await yours(home)).toEqual(['heart']);
    await press(home, 'New pack');
    await home.getByLabel('Pack’s title').fill('جنگل');
    await draw(home, 'castle', 'BW');
    await press(home, 'Publish…');
    expect(await home.getByText('Your class will get').textContent()).toContain('@sara/jngl-2');
    await home.getByLabel('Publish as').selectOption('@sara/jngl');
    await expect.poll(() => losses(home)).toEqual(['Coin', 'Castle']);
    expect([await button(home).isDisabled(), await faultsOf(home)]).toEqual([true, []]);
    await press(home, 'Add them to my pack');
    await expect.poll(() => losses(home)).toEqual(['Castle']);
    expect(await button(home).isDisabled()).toBe(true);
    await home.getByLabel('I want the new version').check();
    expect(await confirm(home)).toBe('@sara/jngl 1.1.0');
    const newer = await downloaded(home);
    expect([newer.version, Object.keys(newer.pictures)]).toEqual(['1.1.0', ['duel/castle', 'duel/coin']]);

    await press(home, 'My packs');
    await home.getByLabel(/Version of .?@sara\/jngl/).selectOption('1.0.0');
    await home
      .getByRole('listitem')
      .filter({ has: home.getByLabel(/Version of .?@sara\/jngl/) })
      .getByRole('button')
      .click();
    await home.getByText(/^Opened/).waitFor();
    const older = await downloaded(home);
    expect(older.version).toMatch(/^1\.1\.[1-9]/);
    expect(await home.getByText('has work that this file lacks').textContent()).toMatch(/1\.1\.0.*Castle/);
    expect(older.pictures['duel/coin']).toEqual(newer.pictures['duel/coin']);
    expect(older.pictures['duel/castle']).not.toEqual(newer.pictures['duel/castle']);
    await press(home, 'My packs');
    expect(await home.getByRole('button', { name: 'Delete' }).count()).toBe(3);
    expect(received('sara')).toEqual(['@sara/jngl 1.0.0', '@sara/dria 1.0.0', '@sara/jngl 1.1.0']);
  });

  test('a shared computer keeps each student’s packs apart, even when another tab signs in', async () => {
    const page = await sitDown('omid');
    await draw(page, 'castle', 'RG');
    await signOut(page);
    await expect.poll(() => leftIn(page)).toBe(0);
    expect([await page.locator('.shelf').count(), await faultsOf(page)]).toEqual([0, []]);
    await signIn(page, 'dana');
    expect([await yours(page), await page.getByLabel('Undo').isDisabled()]).toEqual([[], true]);
    await draw(page, 'coin', 'GB');

    for (const [id, slot] of [
      ['omid', 'castle'],
      ['dana', 'coin'],
    ]) {
      await inClass(page);
      await signInElsewhere(page, id);
      await page.getByRole('button', { name: 'Go on as' }).click();
      await expect.poll(() => yours(page), { timeout: 30_000 }).toEqual([slot]);
    }
    expect([...received('omid'), ...received('dana')]).toEqual([]);
  });

  test('a pack that two computers changed is kept twice, and work waits while the server is away', async () => {
    const school = await sitDown('kian');
    await school.getByLabel('Pack’s title').fill('Forest');
    await draw(school, 'castle', 'RG');
    await inClass(school);
    const home = await sitDown('kian');
    expect(await yours(home)).toEqual(['castle']);

    await school.route('**/api/work/**', (route) => route.abort());
    await draw(school, 'coin', 'GB');
    await school.getByText(/Not saved to your class yet: .?Forest/).waitFor();
    expect(await faultsOf(school)).toEqual([]);
    await draw(home, 'heart', 'R');
    await inClass(home);
    await school.goto('about:blank');
    await school.unroute('**/api/work/**');
    await visit(school);
    await school.getByText('also changed on another computer').waitFor();
    for (const page of [school, home]) {
      await expect.poll(() => yours(page), { timeout: 30_000 }).toEqual(['castle', 'coin']);
      await press(page, 'My packs');
      await page.getByRole('button', { name: 'Delete' }).waitFor();
    }
    await press(home, 'Open');
    await expect.poll(() => yours(home)).toEqual(['castle', 'heart']);
    await expect.poll(() => leftIn(school), { timeout: 30_000 }).toBe(0);
  });

  test('the gallery sends a picture whose tab was closed, and asks before a sign-out leaves it behind', async () => {
    const school = await sitDown('roya');
    await school.context().route('**/api/work/*/files/*', (route) => route.abort());
    await draw(school, 'coin', 'GB');
    await school.goto(server.url);
    const signOut = () => school.getByRole('button', { name: 'Sign out' }).click();
    const asked = school
      .waitForEvent('dialog')
      .then((dialog) => dialog.dismiss().then(() => dialog.message()));
    await signOut();
    expect(await asked).toContain('Some of your work has not reached your class.');
    expect(await leftIn(school)).toBeGreaterThan(0);

    await school.context().unroute('**/api/work/*/files/*');
    await signOut();
    await school.getByText('I have a code from my teacher').waitFor();
    expect(await leftIn(school)).toBe(0);
    expect(await yours(await sitDown('roya'))).toEqual(['coin']);
  });

  test('the gallery’s link to a student’s points can be read', async () => {
    const page = await sitDown('roya');
    await page.goto(server.url);
    const colours = await page.getByRole('link', { name: 'My points' }).evaluate((link) => {
      const { color, backgroundColor } = getComputedStyle(link);
      return [color, backgroundColor];
    });
    expect(colours).toEqual(['rgb(43, 33, 0)', 'rgb(255, 210, 77)']);
  });

  test('packs that the browser kept under an account move to the class', async () => {
    const page = await withOlderWork({}, {}, 'manyhands-studio maya');
    await signIn(page, 'maya');
    await inClass(page);
    await expect.poll(() => leftIn(page)).toBe(0);
    const home = await sitDown('maya');
    expect(await downloaded(home)).toMatchObject({
      pictures: { 'duel/castle': { author: 'A sample artist' } },
    });
  });

  test('a double click is one click, and a download of newer work has a newer number', async () => {
    const page = await sitDown('reza');
    const posts = [];
    page.on(
      'request',
      (request) => request.url().endsWith('/publish') && posts.push(new URL(request.url()).pathname),
    );
    const clickTwice = (locator) =>
      locator.evaluate((element) => {
        element.click();
        element.click();
      });
    await draw(page, 'castle', 'RG');
    await press(page, 'Publish…');
    await clickTwice(button(page));
    await page.locator('dialog .done').waitFor();
    await page.keyboard.press('Escape');
    await inClass(page);
    expect(posts).toEqual(['/api/publish']);

    expect((await downloaded(page)).version).toBe('1.0.0');
    await draw(page, 'castle', 'GB');
    await page.route('**/api/**', (route) => route.abort());
    expect((await downloaded(page)).version).toMatch(/^1\.0\.[1-9]/);
    // The class has not heard of that download, and what is published later is still above it.
    const home = await sitDown('reza');
    await draw(home, 'coin', 'R');
    expect(await publish(home)).toBe('@reza/art 1.1.0');
  });

  test('files are still taken when the server goes away before the first one', async () => {
    const page = await sitDown('nora');
    await page.waitForLoadState('networkidle');
    await page.context().setOffline(true);
    await draw(page, 'castle', 'RG');
    expect(await downloaded(page)).toMatchObject({
      name: '@nora/art',
      version: expect.stringMatching(/^0\.0\./),
    });
    await press(page, 'Sign out');
    await page.getByText('you are still signed in').waitFor();
  });

  test('a retry after a lost answer makes no second version, even after a reload', async () => {
    const page = await sitDown('mina');
    async function loseAnswer(arrives) {
      const lose = async (route) => {
        if (arrives) await route.fetch();
        await route.abort();
      };
      await page.route('**/api/publish', lose, { times: 1 });
      await press(page, 'Publish…');
      await button(page).click();
      expect(await page.getByRole('alert').textContent()).toContain('does not answer');
    }
    await draw(page, 'castle', 'RG');
    await loseAnswer(true);
    expect(await confirm(page)).toBe('@mina/art 1.0.0');
    await draw(page, 'castle', 'GB');
    await loseAnswer(true);
    await visit(page);
    expect(await publish(page)).toBe('@mina/art 1.1.0');
    await draw(page, 'castle', 'BW');
    await loseAnswer(false);
    expect(await confirm(page)).toBe('@mina/art 1.2.0');
    expect(received('mina')).toEqual(['1.0.0', '1.1.0', '1.2.0'].map((version) => `@mina/art ${version}`));
  });

  test('what a partner published a moment ago is not dropped unseen', async () => {
    const noam = await sitDown('noam');
    await draw(noam, 'castle', 'RG');
    await publish(noam);
    const tal = await sitDown('tal');
    await press(tal, 'Open');
    await tal.getByText(/^Opened/).waitFor();
    await draw(tal, 'coin', 'GB');
    await draw(noam, 'heart', 'R');
    await press(noam, 'Publish…');
    await noam.getByText('Your class will get').waitFor();
    expect(await publish(tal)).toBe('@owls/art 1.1.0');
    await button(noam).click();
    expect(await noam.getByRole('alert').textContent()).toContain('just published another version');
    await expect.poll(() => losses(noam)).toEqual(['Coin']);
    await press(noam, 'Add them to my pack');
    expect(await confirm(noam)).toBe('@owls/art 1.2.0');
    const { pictures } = await downloaded(noam);
    expect(['castle', 'coin'].map((slot) => pictures[`duel/${slot}`].author)).toEqual(['נועם', 'טל']);
  });

  test('a package of another kind is never replaced, and a pack written in code only when asked', async () => {
    const { json } = await client(server.url).login('gili', PASSWORD, codeOf('gili'));
    const { upload } = client(server.url, { authorization: `Bearer ${json.token}` });
    await upload(tarball('@gili/art'));
    await upload(tarball('@gili/coded', { manyhands: { kind: 'art' } }));
    const page = await sitDown('gili');
    await press(page, 'Close');
    await draw(page, 'castle', 'RG');
    await press(page, 'Publish…');
    expect(await page.getByText('Your class will get').textContent()).toContain('@gili/art-2');
    for (const [name, words] of [
      ['art', 'another kind of package'],
      ['coded', 'would replace everything'],
    ]) {
      await page.getByRole('dialog').getByLabel('Short name').fill(name);
      await page.getByText(words).waitFor();
      expect(await button(page).isDisabled()).toBe(true);
    }
  });

  /** A browser in which the first studio saved its work, with some of that work changed. */
  async function withOlderWork(changes = {}, files = {}, name = 'manyhands-studio') {
    const kept = JSON.parse(readFileSync(repositoryPath('tests/test/stored/browser.json'), 'utf8'));
    const storageState = {
      cookies: [],
      origins: [
        {
          localStorage: [],
          indexedDB: kept.indexedDB.map((one) => ({ ...one, name })),
          origin: new URL(server.url).origin,
        },
      ],
    };
    const page = await sitDown(undefined, { storageState });
    await page.evaluate(
      async ([changes, files, name]) => {
        const done = (request) =>
          new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
        const database = await done(indexedDB.open(name));
        const table = database.transaction('work', 'readwrite').objectStore('work');
        const work = await done(table.get('work'));
        for (const [name, bytes] of Object.entries(files)) table.put(Uint8Array.from(bytes), `file ${name}`);
        await done(table.put({ ...work, ...changes, files: [...work.files, ...Object.keys(files)] }, 'work'));
      },
      [changes, files, name],
    );
    return page;
  }

  test('older work with no class id waits until its artist claims it', async () => {
    const page = await withOlderWork();
    await signIn(page, 'yael');
    await page.getByText('Did you make this pack?').waitFor();
    await press(page, 'Close');
    expect(await yours(page)).toEqual([]);
    await signOut(page);
    await signIn(page, 'adam');
    await press(page, 'Yes, it is mine');
    await expect.poll(() => yours(page)).toEqual(['castle']);
    await settled(page);
    await visit(page);
    expect(await yours(page)).toEqual(['castle']);
    await signOut(page);
    await signIn(page, 'yael');
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('older work with a class id goes to that student, keeps its name, and has its Ogg converted', async () => {
    const sounds = { 'duel/hit': { src: 'hit.ogg', author: '', licence: 'CC0-1.0', volume: 0.5 } };
    const page = await withOlderWork(
      { scope: 'arya', title: { en: 'جنگل' }, sounds },
      { 'hit.ogg': [...sample('sounds/vorbis.ogg')] },
    );
    await signIn(page, 'lior');
    expect([await yours(page), await page.getByRole('dialog').count()]).toEqual([[], 0]);
    await signOut(page);
    await signIn(page, 'arya');
    expect(await downloaded(page)).toMatchObject({
      name: '@arya/art',
      version: expect.stringMatching(/^1\.0\.[1-9]/),
      pictures: { 'duel/castle': { author: 'A sample artist' } },
      sounds: { 'duel/hit': { volume: 0.5 } },
    });
    const names = (await fromTarball(await download(page))).map(({ name }) => name);
    expect(names).toContain('duel-hit.wav');
  });
});
