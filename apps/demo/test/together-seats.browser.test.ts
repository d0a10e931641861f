import { createRoom, newKey } from '@manyhands/rooms/client';
import { describeInBrowser, faultsOf, useBrowser } from '@manyhands/testing';
import { expect, test, vi } from 'vitest';
import { button, target } from '../../../tools/app-shell/test/app.ts';
import { wireTo } from '../../../tools/rooms/test/wire.ts';
import { giveName, host, makeRoom, startMatch } from './together.ts';

const LAPTOP = { viewport: { width: 1100, height: 640 }, reducedMotion: 'reduce' };
const PHONE = {
  viewport: { width: 360, height: 640 },
  reducedMotion: 'reduce',
  hasTouch: true,
  isMobile: true,
};

vi.setConfig({ testTimeout: 300_000 });
const soon = (read) => expect.poll(read, { timeout: 90_000 });
const texts = (page, selector) => page.locator(selector).allTextContents();
const cells = (page) => page.locator('[data-target^="cell-"]:not([aria-disabled])').count();
const faults = (page) => faultsOf(page, { exclude: ['.mh-game'] });

async function join(page, link, name) {
  await page.goto(link);
  await giveName(page, name);
}

describeInBrowser('seats and moves in a room', () => {
  const newPage = useBrowser();

  test.each([
    ['en', 'Change my name', 'Just watch', 'Sit here', 'Another player in this room has that name.'],
    ['fa', 'تغییر اسمم', 'فقط تماشا', 'اینجا بنشین', 'بازیکن دیگری در این اتاق همین اسم را دارد.'],
    ['he', 'לשנות את השם שלי', 'רק לצפות', 'לשבת כאן', 'השם הזה כבר תפוס בחדר.'],
  ])(
    'a phone in %s keeps its seat under a new name, or watches',
    async (locale, rename, watch, sit, taken) => {
      const { url } = await host();
      const [ada, phone] = [await newPage(LAPTOP), await newPage({ ...PHONE, locale })];
      const link = await makeRoom(ada, url, 'Ada', 'Island', '4', '30 s');
      await ada.getByLabel('Seat 4').selectOption('Hard bot');
      await join(phone, link, 'ada');
      await button(phone, sit).tap();
      const seats = () =>
        ada
          .locator('.seats li')
          .evaluateAll((rows) => rows.map((row) => row.querySelector('bdi')?.textContent));
      await soon(seats).toEqual(['Ada', undefined, 'ada 2', undefined]);

      await button(phone, rename).tap();
      await phone.locator('dialog input').fill('ADA');
      await phone.keyboard.press('Enter');
      await phone.getByText(taken).waitFor();
      expect(await faults(phone)).toEqual([]);
      await phone.locator('dialog input').fill('Maximiliana Featherstone');
      await phone.locator('dialog .primary').tap();
      await soon(seats).toEqual(['Ada', undefined, 'Maximiliana Featherstone', undefined]);
      expect(await faults(phone)).toEqual([]);

      await button(phone, watch).tap();
      await ada.getByText('1 watching').waitFor();
      await phone.reload();
      await phone.locator('.seats').waitFor();
      expect([await button(phone, sit).count(), await phone.locator('.own').count()]).toEqual([2, 0]);
    },
  );

  test('a double click on "Just watch" does not sit down again', async () => {
    const { url } = await host('tic-tac-toe');
    const [ada, bo] = [await newPage(LAPTOP), await newPage(LAPTOP)];
    await join(bo, await makeRoom(ada, url, 'Ada'), 'Bo');
    await button(bo, 'Just watch').click();
    await button(bo, 'Sit here').hover();
    await bo.mouse.down({ clickCount: 2 });
    await bo.mouse.up({ clickCount: 2 });
    await button(ada, 'Just watch').click();
    await soon(() => button(bo, 'Sit here').count()).toBe(2);
    await button(bo, 'Sit here').first().click();
    await soon(() => texts(ada, '.seats li:first-child .who bdi')).toEqual(['Bo']);
  });

  test('a stalled move is shown and made once, and can be taken back', async () => {
    const { url } = await host('tic-tac-toe');
    const wire = await wireTo(url);
    const [ada, bo] = [await newPage(PHONE), await newPage(LAPTOP)];
    const { hash } = new URL(await makeRoom(ada, wire.url, 'Ada'));
    await join(bo, url + hash, 'Bo');
    await startMatch(ada, bo);

    await soon(() => cells(ada)).toBe(9);
    wire.stall();
    for (const cell of [0, 2, 8]) await target(ada, `cell-${cell}`).tap({ force: true });
    await ada.getByText('Sending your move…').waitFor();
    await ada.getByText('Connection lost').waitFor();
    await soon(() => texts(bo, '.company .away .name')).toEqual(['Ada']);
    wire.mend();
    await soon(() => cells(bo)).toBe(8);
    expect(await target(bo, 'manyhands/undo').getAttribute('aria-disabled')).toBe('true');

    await ada.locator('.mh-undo:not([aria-disabled])').tap();
    await soon(() => cells(ada)).toBe(9);
    await bo.getByText('Ada took a move back.').first().waitFor({ state: 'attached' });
  });

  test('a newcomer takes the seat that was left, and the earlier match keeps its names and links', async () => {
    const { url } = await host('tic-tac-toe');
    const [ada, bo, cy] = [
      await newPage(LAPTOP),
      await newPage(LAPTOP),
      await newPage({ ...PHONE, locale: 'he' }),
    ];
    const link = await makeRoom(ada, url, 'Ada');
    await join(bo, link, 'Bo');
    await startMatch(ada, bo);
    for (const [move, cell] of [0, 3, 1, 4, 8, 5].entries())
      await target(move % 2 ? bo : ada, `cell-${cell}`).click();
    await button(ada, 'Rematch').click();
    await bo.getByText('wants a rematch').waitFor();
    await bo.reload();
    await bo.getByText('wants a rematch').waitFor();
    await bo.getByText('Leave').click();
    await button(ada, 'Play again with a bot').waitFor();

    await join(cy, link, 'Cy');
    await button(cy, 'לשבת במקום הפנוי').tap();
    await button(ada, 'Rematch').click();
    expect(await ada.locator('.mh-game').getByRole('status').textContent()).toMatch(/^Bo/);
    // In the same place, it would be the second half of a double tap.
    await button(cy, 'עוד סיבוב').tap({ position: { x: 20, y: 20 } });
    await soon(() => cells(ada)).toBe(9);

    await button(cy, 'סיבובים קודמים').tap();
    const replay = await cy.locator('dialog a[download]').getAttribute('href');
    expect((await (await fetch(new URL(replay, url))).json()).names).toEqual(['Ada', 'Bo']);
    expect([await cy.locator('dialog a').count(), await faults(cy)]).toEqual([2, []]);
  });

  test('a spectator plays on in the seat of someone who left the match', async () => {
    const { url } = await host('tic-tac-toe');
    const [ada, bo, cy] = [await newPage(LAPTOP), await newPage(LAPTOP), await newPage(PHONE)];
    const link = await makeRoom(ada, url, 'Ada');
    await join(bo, link, 'Bo');
    await startMatch(ada, bo);
    await bo.getByText('Leave').click();
    await join(cy, link, 'Cy');
    await button(cy, 'Take the free seat').tap({ timeout: 90_000 });
    await soon(() => texts(ada, '.company .name')).toEqual(['Ada', 'Cy']);
    await target(ada, 'cell-4').click();
    await soon(() => cells(cy)).toBe(8);
    await soon(() => ada.locator('.mh-game').getByRole('status').textContent()).toBe('Cy to play');
  });

  test('a player is told that a bot moved for them', async () => {
    const { url } = await host('tic-tac-toe');
    const code = await createRoom(new URL('/rooms/', url), {
      key: newKey(),
      game: 'tic-tac-toe',
      turnSeconds: 8,
    });
    const [mina, bo] = [await newPage({ ...PHONE, locale: 'fa' }), await newPage(LAPTOP)];
    await join(mina, `${url}#${code}`, 'مینا');
    await join(bo, `${url}#${code}`, 'Bo');
    await startMatch(mina, bo);
    await mina.getByText(/^ربات . حرکت به جای تو کرد/).waitFor();
    await bo.getByText('a bot moved', { exact: true }).waitFor();
    await button(mina, 'باشه').tap();
    expect(await texts(mina, '.bot-moved')).toEqual(['']);
  });

  test('a duel against the hard bot is counted down, and names the bot in every language', async () => {
    const { url } = await host('duel');
    const page = await newPage({ ...PHONE, locale: 'en' });
    await makeRoom(page, url, 'Ada');
    await page.getByLabel('Seat 2').selectOption('Hard bot');
    await page.evaluate(() => {
      window.counted = new Set();
      const note = () => {
        const count = document.querySelector('.countdown strong')?.textContent;
        if (count) window.counted.add(count);
      };
      new MutationObserver(note).observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
    await startMatch(page);
    await page.locator('.mh-game[data-live]').waitFor();
    expect(await page.evaluate(() => [...window.counted])).toEqual(['3', '2', '1']);
    expect(await texts(page, '.company li')).toEqual(['Adayou', 'Bot 2hard']);
    for (const [language, name] of Object.entries({ fa: 'ربات ۲', he: 'בוט 2', en: 'Bot 2' })) {
      await page.locator('header select').selectOption(language);
      await soon(() => page.locator('.mh-panel').nth(1).textContent()).toContain(name);
      expect(await faults(page)).toEqual([]);
    }
  });
});
