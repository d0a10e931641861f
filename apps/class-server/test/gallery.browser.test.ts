import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeInBrowser, faultsOf, repositoryPath, useBrowser } from '@manyhands/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PASSWORD, tarball } from './support/class.ts';
import { eventually, openClass } from './support/serve.ts';

const HOUR = 3_600_000;
const inHours = (hours: number) => new Date(Date.now() + hours * HOUR).toISOString();

const COURSE = () => `title: Sample class
timeZone: Asia/Tehran
calendar: persian
levels:
  - { id: tutorials, rank: 0, kinds: [tutorial], closes: "1402/01/05 24:00" }
  - { id: core, rank: 1, kinds: [game], opens: "${inHours(-30)}", closes: "${inHours(51.9)}" }
  - { id: art, rank: 1, kinds: [art] }
  - { id: plugins, rank: 2, kinds: [renderer, bot], opens: "${inHours(73.9)}" }
  - { id: final, rank: 3, kinds: [app] }
`;
const NEWS = `# Notices
## ۱۴۰۲/۰۱/۰۲ - Castles start with 25 health
Report it in \`get_status()\`.
## 1500/01/01 A secret until then
`;
const README = `# Chalk
<script>document.title = 'ran'</script><img src=x onerror="document.title = 'ran'">

[a link](javascript:document.title='ran') ![outside](http://127.0.0.1:0/x.png) ![up](../../../me) ![own](./castle.svg)
`;
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="M4 4h6v6h7V4h6v6h7V4h6v32H4z" fill="gold"/><path d="M15 36V24l5-5 5 5v12zM8 15h4v6H8z" fill="navy"/></svg>`;
const ART = `export default { format: 1, id: 'chalk', credit: { package: '@owls/art' }, pictures: {
  'duel/castle': { frames: [{ src: new URL('./castle.svg', import.meta.url).href }], author: 'A sample', licence: 'CC0-1.0' },
} };`;

/** Says what it can reach of the gallery that serves it. */
const NOSY = `const tries = {
  origin: () => origin,
  cookie: () => document.cookie,
  storage: () => localStorage.length,
  me: async () => (await fetch('/api/me', { credentials: 'include' })).text(),
  othersFile: async () => (await fetch('/api/files/@sara/engine/index.js', { credentials: 'include' })).text(),
  ownFile: async () => (await fetch('level.txt')).text(),
  signOut: () => fetch('/api/sign-out', { method: 'POST', credentials: 'include', mode: 'no-cors' }).then(() => 'sent'),
};
const found = {};
for (const [name, run] of Object.entries(tries)) found[name] = await (async () => run())().catch(() => 'refused');
document.querySelector('output').textContent = JSON.stringify(found);`;

describeInBrowser('the gallery', () => {
  const newPage = useBrowser();
  let served: Awaited<ReturnType<typeof openClass>>;
  let reader: Awaited<ReturnType<typeof served.as>>;
  const listings = async () => (await reader.get('api/packages')).json;

  beforeAll(async () => {
    served = await openClass({ 'course.yaml': COURSE(), 'announcements.md': NEWS });
    reader = await served.as('sara');
    const engine = readFileSync(repositoryPath('examples/class/submissions/fox-engine/index.js'), 'utf8');
    const about =
      '# Engine\n\nA sample engine for the duel. Import it like this:\n\n```js\nimport { teach } from "@sara/engine";\n```\n';
    await (await served.as('sara')).upload(
      tarball('@sara/engine', { description: 'A sample' }, { 'index.js': engine, 'README.md': about }),
    );
    const art = {
      'index.js': ART,
      'castle.svg': SVG,
      'README.md': README,
      'README.fa.md': '# گچ',
      'page.html': '<script>document.title = "ran"</script>',
      'bad.svg': SVG.replace('<path', '<script>document.documentElement.id = "ran"</script><path'),
    };
    await (await served.as('noam')).upload(
      tarball('@owls/art', { manyhands: { kind: 'art' }, description: '<i>Chalk</i>' }, art),
    );
    const game = {
      'index.js':
        "import { teach } from '@sara/engine';\nimport art from '@owls/art';\nimport 'library';\nconsole.log('A sample game', teach, art);\n",
      'dist/index.html': '<output></output><script type="module" src="nosy.js"></script>',
      'dist/nosy.js': NOSY,
      'dist/level.txt': 'one',
    };
    const dependencies = { '@sara/engine': '^1.0.0', '@owls/art': '^1.0.0', library: '^1.0.0' };
    await (await served.as('omid')).upload(
      tarball('@omid/game', { manyhands: { kind: 'app' }, dependencies }, game),
    );
  });
  afterAll(() => served?.close());

  async function open(path = '', options = {}) {
    const page = await newPage(options);
    page.setDefaultTimeout(110_000);
    await page.goto(served.url + path);
    return page;
  }
  /** A page sends a stranger to the sign-in form, and from there back to itself. */
  async function visit(path = '', options = {}) {
    const page = await open(path, options);
    expect(await page.content()).not.toMatch(/سارا|נועם|Castles/);
    await page.locator('[name=id]').first().fill('sara');
    await page.locator('[name=password]').first().fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.locator('[name=id]').first().waitFor({ state: 'detached' });
    await page.waitForLoadState();
    return page;
  }
  async function signIn(page, id: string, password = PASSWORD) {
    await page.goto(`${served.url}gallery/sign-in`);
    await page.locator('[name=id]').first().fill(id);
    await page.locator('[name=password]').first().fill(password);
    await page.keyboard.press('Enter');
    await page.locator('.total, [role=alert]').waitFor();
  }

  test('without script, it shows windows, announcements, checks, art and users', async () => {
    await eventually(async () =>
      (await listings()).map(({ name, users, check }) => [name, users, check?.ok]),
    ).toEqual([
      ['@omid/game', 0, false],
      ['@owls/art', 1, true],
      ['@sara/engine', 1, true],
    ]);
    const page = await visit('', { javaScriptEnabled: false });
    const [closed, open_, coming] = await page.locator('.windows li').allTextContents();
    expect(closed).toMatch(/Closed.*5 Farvardin 1402.*24:00/);
    expect(open_).toContain('2 days and 3 hours left');
    expect(coming).toContain('Opens in 3 days and 1 hour');
    expect(await page.locator('.news').allTextContents()).toEqual([
      expect.stringMatching(/^2 Farvardin 1402.*Castles start with 25 health/),
    ]);
    expect(await page.locator('.card.kind-game').textContent()).toMatch(
      /سارا.*Passes the check.*Used by 1 team/,
    );
    expect(await page.locator('.card.kind-art').textContent()).toMatch(/<i>Chalk<\/i>/);
    expect(await page.locator('.card.kind-art img').getAttribute('src')).toBe(
      '/api/files/@owls/art/castle.svg',
    );
    expect(await page.locator('.card.kind-app').textContent()).toMatch(/<b>Omid<\/b>.*Fails the check/);

    await page.getByRole('link', { name: '@omid/game', exact: true }).click();
    expect(await page.locator('main').textContent()).toContain('There is no README.md');
    await page.goBack();
    await page.getByRole('searchbox').fill('נועם');
    await page.keyboard.press('Enter');
    await expect.poll(() => page.locator('.card h3').allTextContents()).toEqual(['@owls/art']);
  });

  test('a student sees their own points, and the ranking only when the teacher allows it', async () => {
    await eventually(async () => (await listings()).map(({ users }) => users)).toEqual([0, 1, 1]);
    const page = await open('gallery/points', { javaScriptEnabled: false });
    const form = page.getByRole('form', { name: 'I have a code' });
    await form.getByLabel('Id').fill('tal');
    await form.getByLabel('Code').fill(served.codes.tal);
    await form.getByLabel('Choose a password').fill(PASSWORD);
    await form.getByRole('button').dblclick();
    expect(await page.locator('.total').textContent()).toBe('1.3');
    expect(await page.locator('tbody tr').allTextContents()).toEqual([
      expect.stringMatching(/^1\.3.*@omid\/game/),
    ]);
    expect(await page.content()).not.toContain('سارا');

    writeFileSync(join(served.folder, 'server.yaml'), 'Ranking: Yes\n');
    const ranking = () =>
      page.reload().then(() => page.locator('table').nth(1).locator('tbody tr').allTextContents());
    await eventually(ranking).toEqual(['1<b>Omid</b>3', '2سارا2', '3נועם1.3', '3טל1.3']);
    await page.getByRole('button', { name: 'Sign out' }).click();
    await signIn(page, 'tal', 'not the password');
    expect(await page.getByRole('alert').textContent()).toBe('The id or the password is wrong.');
  });

  test('a README, a page and an SVG run nothing', async () => {
    const page = await visit('gallery/package/@owls/art');
    const readme = page.locator('section', { hasText: 'About' });
    expect(await readme.textContent()).toContain('<script>');
    expect(await readme.locator('a').count()).toBe(0);
    expect(
      await readme.locator('img').evaluateAll((images) => images.map((image) => image.naturalWidth)),
    ).toEqual([40]);
    expect(await page.title()).not.toBe('ran');
    await page.goto(`${served.url}api/files/@owls/art/page.html`);
    expect(await page.title()).not.toBe('ran');
    await page.goto(`${served.url}api/files/@owls/art/bad.svg`);
    expect(await page.evaluate(() => [document.documentElement.id, origin])).toEqual(['', 'null']);
  });

  test('a game runs, with nothing of the signed-in student’s', async () => {
    const page = await open();
    await signIn(page, 'sara');
    await page.goto(served.url);
    await page.getByRole('link', { name: 'Play @omid/game' }).click();
    await page.locator('output:not(:empty)').waitFor();
    expect(JSON.parse(await page.locator('output').textContent())).toEqual({
      origin: 'null',
      cookie: 'refused',
      storage: 'refused',
      me: 'refused',
      othersFile: 'refused',
      ownFile: 'one',
      signOut: 'sent',
    });
    const address = page.url();
    await page.reload();
    await page.locator('output:not(:empty)').waitFor();
    await page.goto(`${served.url}gallery/points`);
    expect(await page.locator('.total').textContent()).toBe('2');

    await page.getByRole('button', { name: 'Sign out' }).click();
    await page.locator('[name=id]').first().waitFor();
    const again = await visit(address.slice(served.url.length));
    expect(await again.locator('output:not(:empty)').textContent()).toContain('"ownFile":"one"');
  });

  test('a link keeps its # through the sign-in, and one from another site needs no second sign-in', async () => {
    const page = await visit('gallery/points#123456');
    expect(page.url()).toBe(`${served.url}gallery/points#123456`);
    const link = `${served.url}gallery/package/@owls/art#123456`;
    await page.goto(`data:text/html,<a href="${encodeURIComponent(link)}">A link</a>`);
    await page.getByRole('link').click();
    await page.getByRole('heading', { name: 'Chalk' }).waitFor();
    expect(page.url()).toBe(link);
  });

  test('the language follows the browser, then the choice, which the kit’s pages share', async () => {
    const page = await visit('gallery/package/@owls/art', { locale: 'he-IL' });
    const shown = () =>
      page
        .locator('html')
        .evaluate(({ lang, dir }) => `${lang} ${dir}`)
        .catch(() => '');
    expect(await shown()).toBe('he rtl');
    await page.getByRole('link', { name: 'فارسی' }).click();
    await page.getByRole('heading', { name: 'گچ' }).waitFor();
    await expect.poll(() => page.evaluate(() => localStorage['manyhands:language'])).toBe('fa');
    await page.evaluate(() => localStorage.setItem('manyhands:language', 'en'));
    await page.goto(served.url, { waitUntil: 'commit' });
    await expect.poll(shown).toBe('en ltr');
  });

  test.each([
    ['en', 1366],
    ['fa', 360],
  ])('in %s at %d px, no page overflows or has a serious fault', async (language, width) => {
    const page = await open('', { locale: language, viewport: { width, height: 768 } });
    const look = async (...paths: string[]) => {
      for (const path of paths) {
        await page.goto(new URL(path, served.url).href);
        expect(await faultsOf(page), path).toEqual([]);
      }
    };
    writeFileSync(join(served.folder, 'server.yaml'), 'ranking: yes\n');
    await look('', 'gallery/sign-in', pathToFileURL(join(served.folder, 'codes.html')).href);
    await signIn(page, 'noam', 'not the password');
    expect(await faultsOf(page)).toEqual([]);

    await signIn(page, 'omid');
    await eventually(() => page.reload().then(() => page.locator('table').count())).toBe(2);
    const packages = ['@owls/art', '@sara/engine', '@omid/game'].map((name) => `gallery/package/${name}`);
    await look('', 'gallery/points', ...packages, 'gallery/withdraw/@omid/game', '?q=nothing', 'nowhere');
  });

  test('a team withdraws its own package with a button, and is told why if it cannot', async () => {
    await reader.upload(tarball('@sara/spare'));
    const page = await visit('gallery/package/@owls/art');
    expect(await page.getByRole('link', { name: 'Withdraw' }).count()).toBe(0);
    const withdraw = async (name: string) => {
      await page.goto(`${served.url}gallery/package/${name}`);
      await page.getByRole('link', { name: 'Withdraw' }).click();
      await page.getByRole('button', { name: 'Withdraw' }).dblclick();
      return page.locator('[role=alert], [role=status]').textContent();
    };
    expect(await withdraw('@sara/engine')).toContain('another package uses it');
    expect(await withdraw('@sara/spare')).toContain('This package is withdrawn');
    expect((await listings()).map(({ name }) => name)).not.toContain('@sara/spare');
  });
});
