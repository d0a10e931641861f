import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { createPackage, createPreview } from '@manyhands/scaffold';
import { describeInBrowser, faultsOf, launchChromium } from '@manyhands/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { healthOf, play, sendGiant } from './playing.ts';
import { edit, finished, listen, make, scratch, write } from './support.ts';

describeInBrowser('the live preview', () => {
  // These pages are meant to throw, which useBrowser does not allow.
  let browser = null;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  async function open(folder, { hurried = false } = {}) {
    const preview = await createPreview(folder, { lessonPage: () => '' });
    const server = await listen((request, response) =>
      preview.handle(request, response, () => response.end()),
    );
    const page = await browser.newPage({ locale: 'en' });
    onTestFinished(async () => {
      await page.close();
      preview.close();
      server.close();
    });
    if (hurried) await page.clock.install();
    await page.goto(server.url);
    return page;
  }
  const problem = (page) => () => page.locator('aside pre').textContent();
  const footer = (page) => page.locator('footer').textContent();

  test('axe finds nothing serious in the menu, or in an error with or without a game behind it', async () => {
    const folder = await finished('engine');
    const page = await open(folder);
    await expect.poll(healthOf(page)).toBe('20');
    expect(await faultsOf(page)).toEqual([]);
    write(folder, 'my قلعه (2).js', 'export const health = missing;');
    edit(folder, 'index.js', 'let seconds = 0;', "import './my قلعه (2).js'; let seconds = 0;");
    await expect.poll(problem(page)).toMatch(/^my قلعه \(2\)\.js, line 1: ReferenceError/);
    expect(await faultsOf(page)).toEqual([]);
    edit(folder, 'index.js', 'let seconds = 0;', 'let seconds = ;');
    await expect.poll(problem(page)).toContain('Unexpected');
    expect(await faultsOf(page)).toEqual([]);
  });

  test('plays an engine, and follows it through its mistakes', async () => {
    const folder = await finished('engine');
    const page = await open(folder, { hurried: true });
    await sendGiant(page);
    expect(await footer(page)).toContain('@sara/engine');

    edit(folder, 'index.js', 'let seconds = 0;', 'let seconds = ;');
    await expect
      .poll(problem(page))
      .toMatch(/^index\.js, line \d+: Unexpected ";"\n\n {4}let seconds = ;\n {18}\^$/);
    edit(folder, 'index.js', 'let seconds = ;', 'let seconds = zero;');
    await expect.poll(problem(page)).toMatch(/^index\.js, line \d+: ReferenceError: zero is not defined/);
    expect(await page.locator('.problem').textContent()).not.toMatch(/on line/);
    edit(folder, 'index.js', 'let seconds = zero;', 'let seconds = 0;\nfirst.health = 7;');
    await expect.poll(healthOf(page)).toBe('7');
    expect(await page.locator('aside').count()).toBe(0);
    // Play was pressed once, before all these saves.
    await page.getByRole('button', { name: 'Pause' }).waitFor();
    expect(await page.getByRole('button', { name: 'Play', exact: true }).count()).toBe(0);
  });

  test('plays an engine that is half finished, and names what another lacks', async () => {
    const folder = await make('engine');
    const status = `{ 'first castle health': 5, 'first castle soldiers': [], 'second castle health': 5, 'second castle soldiers': [] }`;
    write(folder, 'index.js', `export default class { get_status() { return ${status}; } teach() {} }`);
    const page = await open(folder);
    await expect.poll(healthOf(page)).toBe('5');
    write(folder, 'index.js', 'export function get_status() {}');
    await expect.poll(problem(page)).toContain('The engine has no teach function');
  });

  test('plays a TypeScript game from its source', async () => {
    const folder = await make('game');
    edit(folder, 'src/game.ts', '10 + chance.roll(6)', '3');
    const page = await open(folder);
    await play(page);
    await page.getByRole('button', { name: 'Take 3' }).click();
    await expect.poll(() => page.getByRole('status').textContent()).toBe('Player 1 wins!');
    edit(folder, 'src/presenter.ts', 'const seat = viewer', 'const seat = state.nothing.here ?? viewer');
    await expect.poll(problem(page)).toMatch(/^src\/presenter\.ts, line \d+: TypeError/);
  });

  test.each(['bot', 'renderer', 'art'])('puts a %s among the kit’s parts', async (kind) => {
    const folder = await finished(kind);
    const page = await open(folder);
    await play(page);
    expect(await faultsOf(page)).toEqual([]);
    expect(await footer(page)).toContain(`@sara/${kind}`);
    expect(await page.locator('aside').count()).toBe(0);
    write(folder, 'index.js', 'export const nothing = 0;');
    await expect
      .poll(problem(page))
      .toMatch(new RegExp(`^Error: @sara/${kind} has nothing to show yet[^\n]*$`));
  });

  test.each(['bot', 'art'])('shows a %s in the classmate’s game that it was made for', async (template) => {
    const folder = join(scratch(), 'mine');
    const slots = { pictures: { 'sara-cards/back': '' } };
    await createPackage(folder, {
      template,
      scope: 'omid',
      game: { id: 'sara-cards', package: '@sara/cards', spec: '*', slots },
    });
    cpSync(await make('cards'), join(folder, 'node_modules/@sara/cards'), { recursive: true });
    const page = await open(folder);
    await play(page);
    await page.getByRole('button', { name: 'Draw a card' }).waitFor();
    expect([await footer(page), await page.locator('aside').count()]).toEqual([
      expect.stringContaining('@omid/mine'),
      0,
    ]);
  });

  test('shows an app as itself, and names a file that is missing', async () => {
    const folder = await make('app');
    const page = await open(folder);
    edit(folder, 'config.js', "name: '@sara/app'", "name: 'Mine'");
    await expect.poll(() => page.locator('h1').textContent()).toBe('Mine');
    edit(folder, 'config.js', 'art: [meadow]', "art: [meadow, new URL('./<b>.png', import.meta.url)]");
    await expect.poll(problem(page)).toMatch(/^config\.js, line 11: There is no file \.\/<b>\.png/);
  });
});
