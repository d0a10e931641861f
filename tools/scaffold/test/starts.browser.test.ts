import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildApp, createApp } from '@manyhands/scaffold';
import { describeInBrowser, faultsOf, repositoryPath, useBrowser } from '@manyhands/testing';
import { readLesson, readTutorial } from '@manyhands/tutorial-player/format';
import { readKitTutorial } from '@manyhands/tutorials';
import { expect, onTestFinished, test } from 'vitest';
import { play } from './playing.ts';
import { edit, galleryOf, listen, listing, make, scratch, write } from './support.ts';

/** Of the sample class, Fox exports its functions, and Heron is a class with no add_event. */
async function appOn(start, team) {
  const [engine, art] = [`@${team}/engine`, '@noam/art'];
  const gallery = galleryOf(listing('engine', engine), listing('art', art));
  const picks = { games: team ? [engine] : [], art: [art] };
  const { folder } = await createApp(scratch(), {
    name: '@omid/app',
    title: '<b>Wars',
    start,
    picks,
    gallery,
  });
  const put = (from, name) => cpSync(from, join(folder, 'node_modules', name), { recursive: true });
  if (team) put(repositoryPath(`examples/class/submissions/${team}-engine`), engine);
  put(await make('art', art), art);
  return folder;
}

const built = async (folder) => pathToFileURL(join((await buildApp(folder)).folder, 'index.html')).href;

async function inSandbox(folder) {
  await buildApp(folder);
  const types = { html: 'text/html', js: 'text/javascript', css: 'text/css' };
  const server = await listen(({ url }, response) => {
    const policy = "sandbox allow-scripts; default-src 'self' data: blob: 'unsafe-inline'";
    response.writeHead(200, { 'content-security-policy': policy, 'content-type': types[url.split('.')[1]] });
    response.end(readFileSync(join(folder, 'dist', url)));
  });
  onTestFinished(server.close);
  return `${server.url}index.html`;
}

describeInBrowser('the starts of an app', () => {
  const newPage = useBrowser();

  async function open(url, settings = {}) {
    const page = await newPage(settings);
    await page.addInitScript(() => {
      const seen = Object.assign(globalThis, { pictures: new Set(), texts: new Set(), sounds: 0 });
      const spy = (owner, name, see) => {
        const original = owner.prototype[name];
        owner.prototype[name] = function (...args) {
          see(...args);
          return original.apply(this, args);
        };
      };
      spy(
        CanvasRenderingContext2D,
        'drawImage',
        ({ src }) => src && seen.pictures.add(decodeURIComponent(src)),
      );
      spy(CanvasRenderingContext2D, 'fillText', (text) => seen.texts.add(text));
      spy(AudioBufferSourceNode, 'start', () => seen.sounds++);
    });
    await page.clock.install();
    await page.goto(url);
    const has = (list, part) =>
      page.evaluate(([l, p]) => [...globalThis[l]].some((one) => one.includes(p)), [list, part]);
    return { page, has };
  }

  /** Every timer fires at most once in a jump, so time goes by in small ones. */
  async function pass(page, seconds) {
    for (let step = 0; step < seconds * 4; step++) await page.clock.fastForward(250);
  }

  test.each([
    ['fox', built],
    ['heron', inSandbox],
    ['', built],
  ])(
    'the canvas plays to a win by keyboard on the engine of "%s", and credits it all',
    async (team, serve) => {
      const folder = await appOn('canvas', team);
      write(folder, 'rival.js', 'export const chooseSoldier = () => undefined;');
      const { page, has } = await open(await serve(folder));
      expect(await page.locator('h1').textContent()).toBe('<b>Wars');
      await expect.poll(() => has('pictures', '<title>A castle')).toBe(true);
      await page.keyboard.press('Enter');
      await page.getByRole('button', { name: 'Power 9' }).waitFor();
      await page.keyboard.press('2');
      expect(await page.getByRole('status').textContent()).toBe('You need more coins.');
      // Three giants are enough.
      for (let giants = 0; giants < 3; giants++) {
        await pass(page, 10.5);
        await page.keyboard.press('2');
      }
      expect(await page.getByRole('img').getAttribute('aria-label')).toMatch(/has 20 health.* has 2\./);
      await pass(page, 6);
      await page.getByText('You win!').waitFor();
      expect(await page.evaluate(() => globalThis.sounds)).toBeGreaterThan(0);
      await page.getByRole('button', { name: 'Play again' }).click();
      await page.getByRole('button', { name: 'Start' }).waitFor();
      await page.getByRole('link', { name: 'Credits' }).click();
      await page.locator('#art-credits tr').first().waitFor();
      expect(await page.locator('main').innerText()).toMatch(
        RegExp(`${team && `@${team}/engine.*`}@noam\\tCC-BY`, 's'),
      );
    },
  );

  test('the canvas follows the class’s numbers, sounds a death, and fits a phone in Persian', async () => {
    const folder = await appOn('canvas', '');
    const rules = '{ health: 25, distance: 2, income: 2, soldiers: { scout: { cost: 4, power: 1 } } }';
    write(
      folder,
      'class.js',
      `globalThis.MANYHANDS_CONTRACT = { options: { duel: ${rules} }, require: [] };`,
    );
    edit(folder, 'index.html', '<script', '<script src="class.js"></script><script');
    write(
      folder,
      'rival.js',
      "export const chooseSoldier = (status) => status['first castle soldiers'][0] && 'scout';",
    );
    edit(folder, 'main.js', "'duel/death/small'", "(document.body.dataset.died = 'duel/death/small')");
    edit(folder, 'draw.js', "'duel/background'", "'duel/nothing'");
    const phone = { locale: 'fa', viewport: { width: 360, height: 640 }, hasTouch: true };
    const { page, has } = await open(await built(folder), phone);
    await page.getByRole('button', { name: 'شروع' }).tap();
    await page.getByText('سکه‌ها').waitFor();
    await pass(page, 2.5);
    await page.getByRole('button', { name: 'قدرت ۱، قیمت ۴' }).tap();
    await pass(page, 2);
    await page.locator('[data-died]').waitFor();
    expect([await has('texts', '۲۵'), await has('texts', 'duel/nothing')]).toEqual([true, true]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.clock.resume();
    expect(await faultsOf(page)).toEqual([]);
  });

  test('the game of the interface lessons moves into the canvas start as the manual says', async () => {
    const folder = await appOn('canvas', 'heron');
    const { tracks } = await readTutorial(readKitTutorial);
    const track = tracks.find(({ topic }) => topic === 'interface');
    const { solution } = (await readLesson(readKitTutorial, track, 'game')).exercise;
    const copied = Object.keys(solution).filter((name) => !/^(engine|rules|screen)\.js$/.test(name));
    expect(copied.filter((name) => existsSync(join(folder, name)))).toEqual([]);
    for (const name of copied) write(folder, name, solution[name]);
    edit(folder, 'main.js', 'import ', "import { startGame } from './game.js';\nimport ");
    edit(folder, 'main.js', 'play(engine);', 'startGame(engine, easel, addButton, rules);');
    const { page, has } = await open(await built(folder));
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: '[2] Power 9, price 10' }).waitFor();
    await pass(page, 50);
    expect(await has('texts', 'You lose')).toBe(true);
  });

  test.each(['heron', ''])(
    'the presenter start’s screen, effect and rule hold on the engine of "%s"',
    async (team) => {
      const folder = await appOn('presenter', team);
      edit(folder, 'rules.js', 'MOST_SOLDIERS = 4', 'MOST_SOLDIERS = 1');
      const { page, has } = await open(await built(folder));
      await page.getByRole('radiogroup', { name: 'Player 2' }).getByLabel('Person').check();
      await play(page);
      await expect.poll(() => has('texts', 'Get ready!')).toBe(true);
      const coins = async () => Number(await page.locator('.mh-panel .mh-value').nth(1).textContent());
      await page.clock.fastForward(14_000);
      await expect.poll(coins).toBeGreaterThanOrEqual(13);
      await page.keyboard.press('s');
      await page.keyboard.press('a');
      await page.getByText('Only 1 of your soldiers').first().waitFor();
      await pass(page, 5.25);
      await expect.poll(() => has('texts', 'What a hit!')).toBe(true);
    },
  );
});
