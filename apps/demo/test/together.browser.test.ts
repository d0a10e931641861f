import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { resumeMatch } from '@manyhands/core';
import { duel } from '@manyhands/game-duel';
import { island } from '@manyhands/game-island';
import { createRoom, newKey } from '@manyhands/rooms/client';
import { describeInBrowser, faultsOf, repositoryPath, serveFolder, useBrowser } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { button, castle, target } from '../../../tools/app-shell/test/app.ts';
import { hand } from '../../../tools/app-shell/test/island.ts';
import { giveName, host, makeRoom, scratch, startMatch } from './together.ts';
import { playIsland, watchSeat } from './together-island.ts';

const SMALL = { viewport: { width: 800, height: 500 }, reducedMotion: 'reduce' };
const NARROW = { viewport: { width: 360, height: 700 }, reducedMotion: 'reduce' };
const WIDE = { viewport: { width: 1100, height: 680 }, reducedMotion: 'reduce' };
const WHOLE_GAME = 600_000;
const SLOW = { timeout: 90_000 };

const status = (page) => page.locator('.mh-game').getByRole('status').textContent();
const toast = (page) => page.locator('.toast').textContent();

async function savedReplay(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Save the replay').click(),
  ]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

async function restartUnder(server, pages) {
  await server.restart(async () => {
    for (const page of pages) await expect.poll(() => toast(page), SLOW).toContain('Reconnecting');
  });
  for (const page of pages) await expect.poll(() => toast(page), SLOW).toBe('');
}

// The board is the renderer's, and has tests of its own.
const faults = (page) => faultsOf(page, { exclude: ['.mh-game'] });

describeInBrowser('playing together', () => {
  const newPage = useBrowser();

  test('two pages finish a duel, across a reload and a restart', {
    tags: 'main-path',
    timeout: WHOLE_GAME,
  }, async () => {
    const server = await host();
    const [ada, bo] = [await newPage(SMALL), await newPage(SMALL)];
    const link = await makeRoom(ada, server.url, 'Ada');
    await bo.goto(link);
    await giveName(bo, 'Bo');
    await startMatch(ada, bo);
    const spend = async (page, seat, coins, button) => {
      await expect.poll(async () => (await castle(page, seat)).coins, SLOW).toBeGreaterThanOrEqual(coins);
      await page.locator('.mh-panel').nth(seat).locator('[data-target]').nth(button).click();
    };
    const health = (page, seat) => expect.poll(async () => (await castle(page, seat)).health, SLOW);

    await spend(bo, 1, 3, 0);
    await bo.reload();
    await health(ada, 0).toBe(18);
    await spend(ada, 0, 10, 1);
    await health(bo, 1).toBe(11);
    await restartUnder(server, [ada, bo]);
    await spend(ada, 0, 10, 1);
    await health(ada, 1).toBe(2);
    await spend(ada, 0, 3, 0);
    for (const page of [ada, bo]) await expect.poll(() => status(page), SLOW).toBe('Ada wins!');

    const replay = await savedReplay(bo);
    expect(replay.actions.map(([, seat, { soldier }]) => `${seat}:${soldier}`)).toEqual([
      '1:3',
      '0:10',
      '0:10',
      '0:3',
    ]);
    expect(resumeMatch(duel, replay).outcome()).toEqual({ winners: [0] });
    const viewer = await bo.getByText('Watch the replay').getAttribute('href');
    expect(decodeURIComponent(viewer)).toBe(`replay.html?src=/rooms/${link.slice(-6)}/replays/1.json`);

    for (const page of [ada, bo]) await button(page, 'Rematch').click();
    await health(bo, 1).toBe(20);
  });

  test('two pages finish a game of Island, across a reload and a restart', {
    timeout: WHOLE_GAME,
  }, async () => {
    const server = await host('island');
    const pages = [await newPage(WIDE), await newPage(WIDE)];
    const [ada, bo] = pages;
    const players = pages.map(watchSeat);
    await makeRoom(ada, server.url, 'Ada', '2');
    await bo.goto(server.url);
    await bo.getByRole('link', { name: /Ada.*1 free seat/ }).click();
    await giveName(bo, 'Bo');
    await startMatch(ada, bo);

    const log = (page) => page.locator('[data-panel="log"]').textContent();

    await playIsland(players, 20);
    await restartUnder(server, pages);
    const before = [await hand(bo), await log(bo)];
    await bo.reload();
    await expect.poll(async () => [await hand(bo), await log(bo)], SLOW).toEqual(before);
    await playIsland(players);

    const replay = await savedReplay(ada);
    const [winner] = resumeMatch(island, replay).outcome().winners;
    expect(new Set(replay.actions.map(([, seat]) => seat))).toEqual(new Set([0, 1]));
    for (const page of pages)
      await expect.poll(() => page.textContent('.mh-banner'), SLOW).toBe(`${replay.names[winner]} wins!`);
  });

  test('a classmate’s game is played from its folder, with its own art', async () => {
    const folder = scratch();
    const files = {
      'package.json': '{ "name": "@sample/grab", "type": "module", "exports": "./index.js" }',
      'prize.svg':
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="#f0f"/></svg>',
      'index.js': `
        import { copyData } from '@manyhands/core';
        export const grab = {
          id: 'grab', version: 1, players: [2], view: copyData,
          setup: () => ({ holder: null }), due: () => [0], actions: () => ['grab'],
          apply(state, seat) { state.holder = seat; },
          outcome: ({ holder }) => (holder === null ? undefined : { winners: [holder] }),
        };
        export const art = {
          format: 1, id: 'grab-art',
          pictures: { 'grab/prize': { frames: [{ src: new URL('./prize.svg', import.meta.url).href }] } },
        };
        export const presenter = {
          game: 'grab',
          slots: { pictures: { 'grab/prize': 'The prize' } },
          messages: { en: { title: 'Grab it' } },
          scene: ({ holder }, { names, actions }) => ({
            width: 100, height: 100,
            items: [{ kind: 'sprite', slot: 'grab/prize', x: 50, y: 50, width: 100, height: 100 }],
            targets: actions(0).map((action) => ({ id: action, label: 'Grab', move: { seat: 0, action }, area: { x: 15, y: 15, width: 20, height: 20 } })),
            description: 'A prize', status: holder === null ? 'Go!' : names[holder] + ' has it',
          }),
        };`,
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const { url } = await host(folder, 'tic-tac-toe');
    const page = await newPage(SMALL);
    await makeRoom(page, url, '<i>Ada</i>');
    expect(await page.locator('.who bdi').textContent()).toBe('<i>Ada</i>');
    await startMatch(page);
    const middle = (canvases) =>
      canvases.map(
        (canvas) =>
          `${canvas.getContext('2d').getImageData(canvas.width / 2 - 9, canvas.height / 2 - 9, 1, 1).data}`,
      );
    await expect.poll(() => page.locator('canvas').evaluateAll(middle)).toContain('255,0,255,255');
    await target(page, 'grab').click();
    await expect.poll(() => status(page)).toBe('<i>Ada</i> has it');
    expect(await page.locator('.afterwards a').allTextContents()).toEqual([
      'Watch the replay',
      'Save the replay',
    ]);
  });

  test('an error in a classmate’s presenter is shown with its line', async () => {
    const folder = scratch();
    writeFileSync(join(folder, 'package.json'), '{ "name": "@sample/blank" }');
    writeFileSync(
      join(folder, 'index.js'),
      `export const game = { id: 'blank', version: 1, players: [1], setup: () => ({}), due: () => [0], actions: () => [], apply() {}, outcome() {} };
      export const presenter = { game: 'blank', scene: (view) => view.no.such };`,
    );
    const page = await newPage(SMALL);
    // The renderer reports it on the console too.
    await page.addInitScript(() => Object.assign(console, { error() {} }));
    await makeRoom(page, (await host(folder)).url, 'Ada');
    await page.locator('.waiting .primary').click();
    expect(await page.locator('.failure pre').textContent()).toMatch(
      /^In scene\(\): TypeError.*\(index\.js:2\)$/,
    );
  });

  test('a phone joins by a code in Persian digits, and every screen fits and is accessible', async () => {
    const { url } = await host('tic-tac-toe');
    const [ada, mina] = [await newPage(SMALL), await newPage({ ...NARROW, locale: 'fa' })];
    const code = (await makeRoom(ada, url, 'Ada', '120 s')).slice(-6);
    await mina.goto(url);
    const type = async (text) => {
      await mina.locator('.join input').fill(text);
      await mina.keyboard.press('Enter');
    };
    await type('12345');
    await mina.getByText('کد شش رقم دارد.').waitFor();
    expect(await faults(mina)).toEqual([]);
    await type('000000');
    await mina.locator('.alone .field input').fill('مینا');
    expect(await faults(mina)).toEqual([]);
    await mina.keyboard.press('Enter');
    await mina.getByText('اتاقی با این کد نیست').waitFor();
    expect([await mina.locator('.join input').inputValue(), await faults(mina)]).toEqual(['000000', []]);
    await type(code.replace(/\d/g, (digit) => ` ${'۰۱۲۳۴۵۶۷۸۹'[digit]}`));
    await mina.locator('.seats').waitFor();
    for (const page of [ada, mina]) expect(await faults(page)).toEqual([]);

    await startMatch(ada, mina);
    await mina.getByRole('timer').waitFor();
    await mina.locator('header select').selectOption('he');
    await expect.poll(() => mina.locator('html').getAttribute('lang')).toBe('he');
    expect(await mina.evaluate(() => [document.dir, localStorage['manyhands:language']])).toEqual([
      'rtl',
      'he',
    ]);
    expect(await faults(mina)).toEqual([]);

    for (const [move, cell] of [0, 3, 1, 4, 2].entries())
      await target(move % 2 ? mina : ada, `cell-${cell}`).click();
    for (const page of [ada, mina]) {
      await page.locator('.afterwards').waitFor();
      expect(await faults(page)).toEqual([]);
    }
  });

  test('a player is warned before a bot moves for them, and no timer runs while the server is gone', async () => {
    const server = await host('tic-tac-toe');
    const key = newKey();
    const code = await createRoom(new URL('/rooms/', server.url), {
      key,
      game: 'tic-tac-toe',
      turnSeconds: 10,
    });
    const [ada, bo] = [await newPage(NARROW), await newPage(SMALL)];
    for (const [page, name] of [
      [ada, 'Ada'],
      [bo, 'Bo'],
    ]) {
      await page.goto(`${server.url}#${code}`);
      await giveName(page, name);
    }
    await startMatch(ada, bo);
    await ada.getByText(/^A bot moves for you in \d+ s$/).waitFor();
    await server.restart(async () => {
      await expect.poll(() => toast(ada), SLOW).toContain('Reconnecting');
      expect(await ada.locator('.timer, .hurry').count()).toBe(0);
      expect(await faults(ada)).toEqual([]);
    });
    await ada.getByRole('timer').waitFor();
  });

  test('the lobby leads a player back to their seat, and outlasts a restart', async () => {
    const server = await host('tic-tac-toe');
    const [ada, bo] = [await newPage(SMALL), await newPage(NARROW)];
    await makeRoom(ada, server.url, 'Ada');
    await startMatch(ada);
    await bo.goto(server.url);
    await bo.getByRole('link', { name: /Ada.*Watch/ }).click();
    await giveName(bo, 'Bo');
    await bo.getByText('You are watching').waitFor();
    expect(await faults(bo)).toEqual([]);
    for (const page of [ada, bo]) await page.getByText('Leave').click();
    await bo.getByText('No rooms yet').waitFor();
    await ada.getByRole('link', { name: /Your match.*Go back in/ }).click();
    await ada.locator('.company').getByText('you').waitFor();
    const play = async () => {
      await ada.keyboard.type('123456789');
      return ada.locator('.afterwards').count();
    };
    await expect.poll(play, SLOW).toBe(1);
    await ada.getByText('Leave').click();
    await ada.getByText('No rooms yet').waitFor();

    await bo.getByLabel('30 s').check();
    await restartUnder(server, [bo]);
    expect(await bo.getByLabel('30 s').isChecked()).toBe(true);
  });

  test('a second tab takes the seat, and the first can become another player', async () => {
    const { url } = await host('tic-tac-toe');
    const first = await newPage(SMALL);
    const link = await makeRoom(first, url, 'Ada');
    const second = await first.context().newPage();
    await second.goto(link);
    await button(first, 'Join as another player').waitFor();
    expect(await faults(first)).toEqual([]);
    await button(first, 'Join as another player').click();
    await giveName(first, 'Bob');
    await button(first, 'Change my name').click();
    await first.getByLabel('Your name').fill('Bo');
    await first.keyboard.press('Enter');
    const names = () => second.locator('.who bdi').allTextContents();
    await expect.poll(names).toEqual(['Ada', 'Bo']);
    await first.getByText('Leave').click();
    await expect.poll(names).toEqual(['Ada']);
    await first.goto(`${url}#000000`);
    await first.getByText('There is no room with this code').waitFor();
  });

  test('where nobody hosts, the page says how to', async () => {
    const site = await serveFolder(repositoryPath('apps/demo/dist'));
    onTestFinished(site.close);
    const page = await newPage(NARROW);
    await page.goto(`${site.url}together.html`);
    await page.getByText('manyhands host --host').waitFor();
    expect(await faults(page)).toEqual([]);
  });
});
