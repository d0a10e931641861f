import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { issueCodes } from '@manyhands/class-server';
import { describeInBrowser, faultsOf, repositoryPath } from '@manyhands/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  classFolder,
  PASSWORD,
  packageFiles,
  tarball,
  writeFiles,
} from '../../apps/class-server/test/support/class.ts';
import { describeWith } from '../../apps/class-server/test/support/needs.ts';
import { LAPTOP, schoolNetwork } from '../../apps/class-server/test/support/network.ts';
import { atDesk } from '../../apps/class-server/test/support/teacher.ts';
import { codeIn, editor, write } from '../../apps/demo/test/learn.ts';
import { giveName, makeRoom, startMatch } from '../../apps/demo/test/together.ts';
import { openStudio, press } from '../../tools/art-studio/test/studio.ts';

vi.setConfig({ testTimeout: 300_000 });

const [PLAIN, SECURE] = ['http', 'https'].map((scheme) => `${scheme}://${LAPTOP}:4873/`);
/** A form would send the spaces of `PASSWORD` in another way, and a search for it would miss them. */
const SECRET = 'a-sample-password';
const APP = '{ "dependencies": { "@omid/engine": "1.0.0" } }';

async function school() {
  const folder = classFolder({ 'submissions/omid-engine.tgz': tarball('@omid/engine') });
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  const codes = Object.fromEntries((await issueCodes(folder)).codes.map(({ id, code }) => [id, code]));
  return { folder, codes, ...schoolNetwork() };
}
const tokenIn = (home) => /_authToken=(\S+)/.exec(readFileSync(join(home, '.npmrc'), 'utf8'))[1];

async function signIn(page, id, code) {
  const form = page.getByRole('form', { name: 'I have a code' });
  await form.getByLabel('Id').fill(id);
  await form.getByLabel('Code').fill(code);
  await form.getByLabel('Choose a password').fill(SECRET);
  await form.getByRole('button').click();
  await form.waitFor({ state: 'detached' });
}

async function passWarning(page) {
  await page.locator('#details-button').click();
  await page.locator('#proceed-link').click();
}

async function newPage(browser, options = {}) {
  const context = await browser.newContext({ locale: 'en', ...options });
  context.setDefaultTimeout(60_000);
  return context.newPage();
}

describeWith(['root', 'ip', 'tcpdump'], 'a class on a network', () => {
  test('a pin and a sign-in follow the laptop to another address, and a plain request is sent on', async () => {
    const { folder, codes, serve, student, giveAddresses } = await school();
    const { url, fingerprint } = await serve(folder);
    expect(url).toBe(SECURE);
    const { home, run, attempt, start, finish } = student();
    const plainly = async (headers) => {
      const asking = `fetch('${PLAIN}gallery/points?lang=fa', { redirect: 'manual', headers: ${JSON.stringify(headers)} })`;
      const telling = `.then((answer) => console.log('' + answer.status, answer.headers.get('location')))`;
      return (await finish(start('.', 'node -e', asking + telling))).output.trim();
    };
    expect(await plainly({ accept: 'text/html' })).toBe(`307 ${SECURE}gallery/points?lang=fa`);

    await run(
      '.',
      `manyhands login ${LAPTOP}:4873 --id sara --code ${codes.sara} --fingerprint ${fingerprint}`,
      PASSWORD,
    );
    writeFiles(join(home, 'engine'), packageFiles('@sara/engine'));
    expect(await run('engine', 'manyhands publish --anyway')).toContain('@sara/engine');

    giveAddresses('192.168.7.1', '192.168.7.2');
    await run('.', 'manyhands login 192.168.7.1:4873 --id sara');
    writeFiles(home, { 'app/package.json': APP });
    await run('app', 'npm install --no-audit');
    giveAddresses(LAPTOP, '10.77.0.2');
    await run('app', `manyhands login ${LAPTOP}:4873 --id sara`);
    expect(readFileSync(join(home, 'app/package-lock.json'), 'utf8')).toContain(`${SECURE}@omid/engine`);

    await plainly({ authorization: `Bearer ${tokenIn(home)}` });
    expect((await attempt('.', 'manyhands withdraw @sara/engine')).output).toContain('not signed in');
  });

  test('--plain-http is refused on a public address, also if the laptop gets one later', async () => {
    const { folder, codes, serve, student, giveAddresses } = await school();
    const { printed, stop } = await serve(folder, '--plain-http');
    expect(printed).toContain('Nothing is encrypted');
    const { attempt } = student();
    const login = async (address) =>
      (await attempt('.', `manyhands login ${address} --id sara --code ${codes.sara}`, PASSWORD)).output;
    expect(await login(`${LAPTOP}:4873`)).toContain('does not encrypt, so nothing was sent');
    giveAddresses('203.0.113.1', '203.0.113.2');
    expect(await login('http://203.0.113.1:4873')).toContain('only on a private network');
    await stop();
    await expect(serve(folder, '--plain-http')).rejects.toThrow('203.0.113.1 is a public address');
  });

  test('--plain-http at one address leaves the teacher a desk on loopback', async () => {
    const { folder, serve, teacher } = await school();
    const { printed, url } = await serve(folder, LAPTOP, '--plain-http');
    const [link = ''] = /http:\S+desk\?key=\w+/.exec(printed) ?? [];
    expect([url, new URL(link).host]).toEqual([PLAIN, '127.0.0.1:4873']);
    const headers = JSON.stringify(atDesk(link));
    const ask = `fetch('${link}', { redirect: 'manual', headers: ${headers} }).then((r) => console.log(r.status))`;
    expect((await teacher.finish(teacher.start('.', 'node -e', ask))).output).toContain('303');
  });

  test('a class in mid-course keeps its sign-ins, npm settings and lockfiles, and does not slip back', async () => {
    const { folder, codes, serve, student } = await school();
    const before = await serve(folder, '--plain-http');
    const { home, run, attempt } = student();
    await run('.', `manyhands login ${PLAIN} --id sara --code ${codes.sara} --all-packages`, PASSWORD);
    writeFiles(home, { 'app/package.json': APP });
    await run('app', 'npm install --no-audit');
    const lockfile = join(home, 'app/package-lock.json');
    const locked = readFileSync(lockfile, 'utf8');
    expect(locked).toContain(PLAIN);
    await before.stop();

    const { fingerprint, stop } = await serve(folder);
    expect((await attempt('.', 'manyhands withdraw @sara/engine')).output).toContain(
      `manyhands login ${SECURE}`,
    );
    await run('app', `manyhands login --id sara --fingerprint ${fingerprint}`);
    expect(readFileSync(lockfile, 'utf8')).toBe(locked.replaceAll(PLAIN, SECURE));
    const settings = readFileSync(join(home, '.npmrc'), 'utf8');
    expect(settings).toContain(`\nregistry=${SECURE}`);
    expect(settings).not.toContain('http:');
    // A lockfile in a folder where nobody ran the login.
    writeFileSync(lockfile, locked);
    await run('app', 'npm ci --no-audit --cache empty');
    expect(existsSync(join(home, 'app/node_modules/@omid/engine'))).toBe(true);

    await stop();
    await serve(folder, '--plain-http');
    expect((await attempt('.', `manyhands login ${PLAIN} --id sara`, PASSWORD)).output).toContain(
      'no longer encrypts',
    );
  });

  describeInBrowser('in a browser', () => {
    test.each([
      ['holds no password, code or token', [], false],
      ['holds them all under --plain-http', ['--plain-http'], true],
    ])('a capture of two sign-ins %s', async (_, flags, isReadable) => {
      const { folder, codes, serve, student, browser, capture } = await school();
      const { url, fingerprint } = await serve(folder, ...flags);
      const { home, run } = student();
      const page = await newPage(await browser(), { ignoreHTTPSErrors: true });
      const captured = await capture(async () => {
        const pin = fingerprint ? ` --fingerprint ${fingerprint}` : '';
        await run('.', `manyhands login ${PLAIN} --id sara --code ${codes.sara}${pin}`, PASSWORD);
        expect(await run('.', `npm whoami --registry ${url}`)).toBe('sara\n');
        await page.goto(PLAIN);
        await signIn(page, 'omid', codes.omid);
        await page.goto(PLAIN);
        await page.getByRole('button', { name: 'Sign out' }).waitFor();
      });
      const cookie = (await page.context().cookies()).find(({ name }) => name === 'manyhands-4873');
      const secrets = [PASSWORD, codes.sara, tokenIn(home), SECRET, codes.omid, cookie.value];
      expect(secrets.filter((secret) => captured.includes(secret))).toEqual(isReadable ? secrets : []);
      expect(captured).toContain(`Host: ${LAPTOP}:4873`);
    });

    test('after one warning, rooms are played and the studio records', async () => {
      const { folder, codes, serve, browser } = await school();
      await serve(folder);
      const chromium = await browser([
        '--use-fake-device-for-media-stream',
        '--use-fake-ui-for-media-stream',
      ]);
      async function enter(address, id) {
        const page = await newPage(chromium);
        await expect(page.goto(address)).rejects.toThrow('ERR_CERT_AUTHORITY_INVALID');
        await passWarning(page);
        await signIn(page, id, codes[id]);
        return page;
      }
      const sara = await enter(`${PLAIN}kit/together.html`, 'sara');
      const invitation = await makeRoom(sara, sara.url(), 'Sara');
      expect(invitation).toContain(SECURE);
      const omid = await enter(invitation, 'omid');
      await giveName(omid, 'Omid');
      await startMatch(sara, omid);
      await omid.close();

      await openStudio(sara, `${SECURE}kit/studio.html`);
      await press(sara, 'Sounds');
      await press(sara, 'Record, for up to 10 seconds');
      await sara.locator('.shelf .yours').waitFor();
    });

    test('work that a browser holds at the old address comes along', async () => {
      const { folder, codes, serve, browser } = await school();
      const before = await serve(folder, '--plain-http');
      const { indexedDB } = JSON.parse(
        readFileSync(repositoryPath('tests/test/stored/browser.json'), 'utf8'),
      );
      const origins = [{ origin: new URL(PLAIN).origin, localStorage: [], indexedDB }];
      const page = await newPage(await browser(), { storageState: { cookies: [], origins } });
      const lesson = 'kit/learn.html#engine/status';
      await page.goto(PLAIN);
      await signIn(page, 'sara', codes.sara);
      await page.goto(PLAIN + lesson);
      await editor(page).waitFor();
      await before.stop();
      await write(page, '// while the server was off');
      await page.locator('.manyhands-unsent').waitFor();
      await serve(folder);

      await page.reload();
      const bring = page.getByRole('button', { name: 'Bring the work along' });
      await bring.waitFor();
      expect(await faultsOf(page)).toEqual([]);
      const [second] = await Promise.all([page.context().waitForEvent('page'), bring.click()]);
      await passWarning(second);
      await page.waitForURL(SECURE + lesson);
      await editor(page).waitFor();
      expect(await codeIn(page)).toBe('// while the server was off');
      await page.goto(`${SECURE}kit/studio.html`);
      await press(page, 'Yes, it is mine');
      await page.locator('.shelf .yours').waitFor();

      await page.goto(`${PLAIN}gallery/sign-in`, { waitUntil: 'commit' });
      await page.getByRole('link', { name: 'old address' }).click();
      await page.getByText('holds no work at the old address').waitFor();
    });
  });
});
