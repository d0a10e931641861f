import { describeInBrowser, repositoryPath, serveSource, useBrowser } from '@manyhands/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';

describeInBrowser('starting an app', () => {
  const newPage = useBrowser();
  let site = null;
  beforeAll(async () => {
    site = await serveSource(repositoryPath('tools/app-shell/test/site'));
  });
  afterAll(() => site?.close());

  async function start(changes, options = {}) {
    const page = await newPage(options);
    await page.goto(site.url);
    await page.evaluate(`window.closeApp = start(${JSON.stringify(changes)}), null`);
    return page;
  }

  test.each([
    [{ games: [], renderer: {} }, /needs a renderer function[\s\S]*has no games/],
    [
      { entry: { presenter: { game: 'duel', scene: true } } },
      /The presenter is for duel, but the game is count/,
    ],
    [{ art: ['castle.svg'] }, /art pack at position 1/],
    [
      { entry: { classic: { engines: { a: {} }, first: 'b' } } },
      /adapter[\s\S]*worker[\s\S]*first engine, b[\s\S]*import\('a'\)/,
    ],
  ])('mismatch %#: is explained on the page', async (changes, words) => {
    expect(await (await start(changes)).getByRole('alert').textContent()).toMatch(words);
  });

  test('a variant gives the game its options, and closing empties the page', async () => {
    const page = await start({});
    await page.getByText('count 1', { exact: true }).waitFor();
    await page.getByLabel('From ten').check();
    await page.getByText('count 10').waitFor();
    await page.evaluate('closeApp()');
    expect(await page.locator('body > *').count()).toBe(0);
  });

  test('a game with no bots gets an opponent that thinks ahead, unless it is for people alone', async () => {
    const page = await newPage();
    await page.goto(site.url);
    const opponents = (shown) => shown.getByRole('radio', { name: 'Normal' }).count();
    await page.evaluate('startRace({})');
    await expect.poll(() => opponents(page)).toBe(2);
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    for (const count of [0, 4, 8]) await page.getByText(`count ${count}`, { exact: true }).click();
    await page.getByText('count 12', { exact: true }).waitFor();

    const alone = await newPage();
    await alone.goto(site.url);
    await alone.evaluate('startRace({ bots: {} })');
    await alone.getByRole('button', { name: 'Play', exact: true }).waitFor();
    expect(await opponents(alone)).toBe(0);
  });

  test('rules that throw are reported in the menu', async () => {
    const page = await start({});
    await page.evaluate(() => addEventListener('error', (event) => event.preventDefault()));
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await page.getByText('count 1').click();
    expect(await page.getByRole('alert').textContent()).toContain('a slip in the rules');
  });

  test("a config's own language is offered, with English for what it lacks", async () => {
    const page = await start(
      { messages: { ar: { 'own name': 'العربية', play: 'العب' } } },
      { locale: 'ar-EG' },
    );
    expect(await page.getByRole('button', { name: 'العب' }).count()).toBe(1);
    expect([await page.evaluate('document.dir'), await page.getByLabel('Language').inputValue()]).toEqual([
      'rtl',
      'ar',
    ]);
  });
});
