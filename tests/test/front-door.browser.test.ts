import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { describeInBrowser, faultsOf, repositoryPath, useBrowser } from '@manyhands/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';

describeInBrowser('what "npm start" serves', () => {
  const newPage = useBrowser();
  let [server, url] = [];
  beforeAll(async () => {
    server = spawn(process.execPath, [repositoryPath('scripts/start.js')], {
      env: { ...process.env, PORT: '0' },
    });
    url = await new Promise((resolve, reject) => {
      server.stderr.on('data', (text) => reject(new Error(`${text}`)));
      server.stdout.on('data', (text) => `${text}`.replace(/http:\/\/127\.0\.0\.1:\d+\//, resolve));
    });
  });
  afterAll(() => {
    server.kill();
    return once(server, 'exit');
  });
  async function arrive(options) {
    const page = await newPage({ viewport: { width: 1366, height: 640 }, ...options });
    page.setDefaultTimeout(60_000);
    await page.goto(url);
    return page;
  }
  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
  const statusOf = (path, headers, method = 'GET') =>
    new Promise((resolve) =>
      request(new URL(path, url), { method, headers }, (answer) => resolve(answer.resume().statusCode)).end(),
    );

  test('a visitor plays at once, and the pages keep their addresses', async () => {
    const page = await arrive();
    await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
    expect(await faultsOf(page)).toEqual([]);
    await press(page, 'Play');
    await page.getByRole('button', { name: 'Enter as a student' }).waitFor({ state: 'hidden' });
    for (const name of ['index', 'learn', 'studio', 'replay', 'class'])
      expect([name, await statusOf(`${name}.html`)]).toEqual([name, 200]);
  });

  test('one press enters as a student, who plays the class’s apps and can become another', async () => {
    const page = await arrive();
    await press(page, 'Enter as a student');
    await page.getByRole('button', { name: 'Sign out newt' }).waitFor();
    await page.getByRole('link', { name: 'Open the workshop' }).first().waitFor();
    expect(await faultsOf(page)).toEqual([]);
    const verdicts = async () =>
      (await (await page.request.get(`${url}api/packages`)).json()).flatMap(({ kit, check }) =>
        kit ? [] : [check?.ok],
      );
    await expect.poll(verdicts, { timeout: 100_000, interval: 500 }).toEqual(Array(7).fill(true));
    await press(page, 'Wren (sample)');
    await page.getByRole('button', { name: 'Sign out wren' }).waitFor();

    await page.goto(`${url}play/@lynx/game/`);
    await press(page, 'Play');
    await page.locator('.mh-canvas').waitFor();
    await page.goto(`${url}play/@otter/game/`);
    await page.getByText('Won 0, lost 0').waitFor();
  });

  test('one press enters as the teacher, in the visitor’s language, and the totals are the sample’s', async () => {
    const page = await arrive({ locale: 'fa' });
    await press(page, 'ورود به‌عنوان معلم');
    await page.waitForURL(`${url}desk`);
    await page.goto(`${url}desk/grades?lang=en`);
    const totalOf = (name) => page.getByRole('row', { name }).first().textContent();
    expect([await totalOf(/Lynx/), await totalOf(/Otter/)]).toEqual([
      expect.stringContaining('4.5'),
      expect.stringContaining('1.5'),
    ]);
  });

  test('playing together asks who one is, and goes on to the rooms', async () => {
    const page = await arrive();
    await page.goto(`${url}together.html`);
    await press(page, 'Fox (sample)');
    await page.waitForURL(`${url}kit/together.html`);
  });

  test('another site, another name for this computer and a proxy get the pages and no class', async () => {
    const door = (headers) => statusOf('gallery/sample', headers, 'POST');
    expect(await door({})).toBe(303);
    expect(await door({ origin: 'http://site.example' })).toBe(403);
    for (const headers of [{ host: 'site.example' }, { 'x-forwarded-for': '192.0.2.1' }]) {
      expect([await door(headers), await statusOf('api/class', headers)]).toEqual([404, 404]);
      expect(await statusOf('', headers)).toBe(200);
    }
  });
});
