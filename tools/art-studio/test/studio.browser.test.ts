import { fromTarball, readArt } from '@manyhands/art-import';
import { describeInBrowser, faultsOf, launchChromium, useBrowser } from '@manyhands/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { aseprite, bitmap, gif, jpeg, letters, png, svg, webp } from '../../art-import/test/make.ts';
import {
  download,
  downloaded,
  drop,
  MAGENTA,
  openStudio,
  press,
  serveStudio,
  settled,
  shareOf,
  tile,
} from './studio.ts';

const castle = svg(
  'viewBox="0 0 9 9" onload="fetch(\'/out\')"',
  '<image href="/out"/><rect width="9" height="9" fill="#f0f"/>',
);

const stepOf = (file) => Number(/(\d+)\.tgz$/.exec(file)[1]);

describeInBrowser('the studio', () => {
  const newPage = useBrowser();
  let site = null;
  beforeAll(async () => {
    site = await serveStudio();
  });
  afterAll(() => site?.close());

  async function visit(page) {
    await openStudio(page, site.url);
    return page;
  }
  const open = async (options?) =>
    visit(await newPage({ viewport: { width: 1366, height: 768 }, ...options }));
  const state = (page, slot) => page.locator(`.shelf ${tile(slot)} small`).textContent();
  async function packOf(page) {
    await page.getByLabel('Your class id').fill('Sara');
    await page.getByLabel('Your name').fill('A sample artist');
    return downloaded(page);
  }

  test('a drawing shows in the match, outlasts a bad file and a reload, and can be removed and brought back', async () => {
    const page = await open();
    const asked = [];
    page.context().on('request', (request) => asked.push(new URL(request.url()).pathname));
    const shown = () => shareOf(page.locator('.match'), MAGENTA);
    expect([await state(page, 'duel/castle'), await shown()]).toEqual(['Default', 0]);
    await drop(page, tile('duel/castle'), { 'قلعه من.SVG': castle });
    await expect.poll(shown).toBeGreaterThan(0.05);

    await drop(page, tile('duel/castle'), { 'castle.png': png('RG', 9).subarray(0, 50) });
    expect(await page.getByRole('alert').textContent()).toContain('is damaged');
    await visit(page);
    expect(await state(page, 'duel/castle')).toBe('Yours');
    await press(page, 'Remove');
    await expect.poll(shown).toBe(0);
    await press(page, 'Undo');
    await expect.poll(shown).toBeGreaterThan(0.05);

    // Opened as a page of its own, the pack's drawing still asks for nothing.
    const [kept] = (await fromTarball((await packOf(page)).file)).filter(({ name }) => name.endsWith('.svg'));
    await page.route('**/kept.svg', (route) =>
      route.fulfill({ contentType: 'image/svg+xml', body: Buffer.from(kept.bytes) }),
    );
    await settled(page);
    await page.goto(`${site.url}kept.svg`);
    expect([await page.locator('rect').count(), asked.includes('/out')]).toEqual([1, false]);
  });

  test('files of each kind are read, tuned, downloaded and opened again', async () => {
    const page = await open();
    const frames = [...'RGB'].map((drawing) => ({ ms: 200, cels: [{ drawing }] }));
    await drop(page, 'header', {
      'Background.jpg': await jpeg(bitmap('RGG BWW', 16), 6),
      'duel coin.webp': await webp(bitmap('RG')),
      'heart.gif': gif(1, 1, [{ drawing: 'R' }, { drawing: 'G' }]),
      'soldier_big.ase': aseprite({
        width: 1,
        height: 1,
        layers: [{}],
        frames,
        tags: [
          ['a', 0, 0, 0],
          ['b', 0, 2, 2],
        ],
      }),
    });
    expect(await state(page, 'duel/soldier')).toBe('16 of 32');
    await page.click(tile('duel/soldier'));
    await page.click(tile('duel/soldier/big'));
    await page.getByLabel('Animation').selectOption('b');
    await settled(page);
    await page.getByLabel('Frame rate').fill('20');
    await page.getByLabel('Size').fill('1.5');
    for (const label of ['I drew it facing left', 'Repeats', 'Set its anchor'])
      await page.getByLabel(label).click();
    await page.getByLabel('From the left').fill('0.25');
    await page.getByLabel('Author').fill('Another sample');
    await page.getByLabel('Licence').selectOption('CC0-1.0');

    await drop(page, tile('duel/castle'), { 'strip.png': png('RGB') });
    await page.getByLabel('Frames across').fill('3');
    await page.keyboard.press('Tab');
    await press(page, 'Effects');
    await press(page, 'Make your own effect');
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.getByLabel('Colour 1').fill('#ff00ff');
    await page.getByLabel('Lifetime').fill('3000');
    await page.locator('[aria-label=Lifetime][aria-valuetext$=" s"][aria-valuetext*="3"]').waitFor();
    await expect.poll(() => shareOf(page.locator('.particles'), MAGENTA)).toBeGreaterThan(0);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await press(page, 'Sounds');
    await press(page, 'Laser');
    await settled(page);
    await page.getByLabel('Volume').fill('0.5');
    await page.getByLabel('Length').fill('0.7');
    await page.getByLabel('Pack’s title').fill('Sand Castles');
    await settled(page);

    const pack = await packOf(page);
    expect(pack).toMatchObject({
      name: '@sara/sand-castles',
      pictures: {
        'duel/soldier/big': {
          frames: [0, 1, 2, 1].map((x) => ({ area: [x, 0, 1, 1], ms: 50 })),
          ...{
            scale: 1.5,
            facing: 'left',
            loop: false,
            anchor: [0.25, 1],
            author: 'Another sample',
            licence: 'CC0-1.0',
          },
        },
        'duel/castle': { frames: { length: 3 }, author: 'A sample artist' },
        'duel/heart': { frames: { length: 2 } },
        'duel/coin': { frames: { length: 1 } },
      },
      sounds: { 'duel/train': { volume: 0.5 } },
      effects: { 'duel/train': { bursts: [{ ms: [1500, 3000] }] } },
    });
    const read = ({ src }) => readArt([{ name: src, bytes: pack.files[src] }]);
    expect(letters((await read(pack.pictures['duel/background'].frames[0])).frames[0], 16)).toBe('BR WG WG');
    expect((await read(pack.sounds['duel/train'])).seconds).toBeGreaterThan(1);

    await press(page, 'New pack');
    await press(page, 'Download');
    expect(await page.getByRole('alert').textContent()).toContain('The pack is empty');
    await page
      .getByLabel('Open a pack')
      .setInputFiles({ name: pack.file.name, mimeType: '', buffer: pack.file.bytes });
    await page.getByText(/^Opened/).waitFor();
    expect({ ...(await packOf(page)), file: 0 }).toEqual({ ...pack, file: 0 });
  });

  test('a download needs a class id, and each notice goes with the next move', async () => {
    const page = await open();
    const [id, notice] = [page.getByLabel('Your class id'), page.locator('.notice')];
    await drop(page, tile('duel/castle'), { 'castle.svg': castle });
    await page.getByLabel('Your name').fill('A sample artist');
    for (const [typed, words] of [
      [' ', 'who gets the points'],
      ['سارا', 'English letters'],
      ['sara۲', 'English letters'],
    ]) {
      await id.fill(typed);
      await expect.poll(() => notice.count()).toBe(0);
      await press(page, 'Download');
      expect(await page.getByRole('alert').textContent()).toContain(words);
      expect(await page.evaluate('document.activeElement.id')).toBe('class-id');
    }
    await page.keyboard.press('Escape');
    await expect.poll(() => notice.count()).toBe(0);
    await id.fill('\u200f@Sara_K ');
    expect((await download(page)).name).toBe('sara_k-art-1.0.0.tgz');
    await notice.waitFor();
    await page.click(tile('duel/coin'));
    expect(await notice.count()).toBe(0);
  });

  test('packs in any script get names of their own, wait under My packs, and never share a version', async () => {
    const page = await open();
    const names = [];
    for (const title of ['قلعه ۲', 'جنگل', 'טירות', 'Café', '城', '森']) {
      await press(page, 'New pack');
      await drop(page, tile('duel/castle'), { 'castle.svg': castle });
      await page.getByLabel('Pack’s title').fill(title);
      names.push((await packOf(page)).name);
    }
    expect(names).toEqual(
      ['ghlah-2', 'jngl', 'tirot', 'cafe', 'art', 'art-2'].map((name) => `@sara/${name}`),
    );

    await settled(page);
    await visit(page);
    await press(page, 'My packs');
    const row = (title) => page.getByRole('dialog').getByRole('listitem').filter({ hasText: title });
    page.once('dialog', (question) => question.dismiss());
    await row('טירות').getByRole('button', { name: 'Delete' }).click();
    page.once('dialog', (question) => question.accept());
    await row('Café').getByRole('button', { name: 'Delete' }).click();
    expect([await row('טירות').count(), await row('Café').count(), await faultsOf(page)]).toEqual([1, 0, []]);
    await row('جنگل').getByRole('button', { name: 'Open' }).click();
    const fileName = async () => (await download(page)).name;
    expect(await fileName()).toBe('sara-jngl-1.0.0.tgz');
    await drop(page, tile('duel/coin'), { 'coin.png': png('RG') });
    await page.getByLabel('Pack’s title').fill('Another title');
    const changed = await fileName();
    expect(changed).toMatch(/^sara-jngl-1\.0\.[1-9]/);
    await press(page, 'Undo');
    await press(page, 'Undo');
    expect(stepOf(await fileName())).toBeGreaterThan(stepOf(changed));
  });

  test('of two downloads of one pack on two computers, the later has the higher version', async () => {
    const first = await open();
    await drop(first, tile('duel/castle'), { 'castle.svg': castle });
    const { file } = await packOf(first);
    const second = await open();
    await drop(second, 'header', { [file.name]: file.bytes });
    const steps = [];
    for (const [page, drawing, time] of [
      [second, 'RG', '2027-03-01T10:00:00Z'],
      [first, 'GB', '2027-03-01T10:00:01Z'],
    ]) {
      await page.clock.setFixedTime(time);
      await drop(page, `.shelf ${tile('duel/coin')}`, { 'coin.png': png(drawing) });
      steps.push(stepOf((await download(page)).name));
    }
    expect(steps[1]).toBeGreaterThan(steps[0]);
  });

  test('a sound that was made here comes back from its pack with its sliders', async () => {
    const maker = await open();
    await press(maker, 'Sounds');
    await press(maker, 'Laser');
    await settled(maker);
    await maker.getByLabel('Length').fill('0.7');
    await settled(maker);
    const { file, sounds } = await packOf(maker);

    const page = await open();
    await drop(page, 'header', { [file.name]: file.bytes });
    await press(page, 'Sounds');
    expect(await page.getByLabel('Length').inputValue()).toBe('0.7');
    await page.getByLabel('Length').fill('0.3');
    await settled(page);
    expect((await downloaded(page)).sounds['duel/train'].src).not.toBe(sounds['duel/train'].src);
  });

  test('the language is remembered, and a select keeps its arrow off the border', async () => {
    const page = await open();
    await page.getByLabel('Language').selectOption('he');
    const arrow = () =>
      page.locator('header select').evaluate((select) => getComputedStyle(select).borderLeftWidth);
    await expect.poll(arrow).toBe('8px');
    await visit(page);
    await expect.poll(arrow).toBe('8px');
  });

  test('a sound is recorded, or the page says that it has no microphone', async () => {
    const browser = await launchChromium([
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
    ]);
    onTestFinished(() => browser.close());
    const page = await visit(await browser.newPage({ locale: 'en' }));
    await press(page, 'Sounds');
    await press(page, 'Record, for up to 10 seconds');
    await page.locator('.shelf .yours').waitFor();
    const { sounds } = await packOf(page);
    expect(sounds['duel/train'].src).toMatch(/\.wav$/);

    // As on plain http.
    await page.evaluate('delete Navigator.prototype.mediaDevices');
    await page.click(tile('duel/hit'));
    expect(await page.locator('.editor').textContent()).toContain('gives this page no microphone');
  });

  test.each([
    ['en', 1366],
    ['fa', 360],
    ['he', 360],
  ])(
    'in %s at %i px it fits, has words for every slot, and axe finds nothing serious',
    async (locale, width) => {
      const page = await open({ locale, viewport: { width, height: 768 } });
      await drop(page, tile('duel/castle'), { 'castle.svg': castle });
      expect(await faultsOf(page)).toEqual([]);
      expect(await page.evaluate('[document.dir, document.documentElement.scrollWidth]')).toEqual([
        locale === 'en' ? 'ltr' : 'rtl',
        width,
      ]);
      for (const tab of await page.locator('.shelf .tabs button').all()) {
        await tab.press('Enter');
        for (const name of await page.locator('.tile b').allTextContents())
          expect(name).not.toMatch(/^[a-z]/);
      }
    },
  );
});
