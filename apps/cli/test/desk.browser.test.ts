import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describeInBrowser, faultsOf, useBrowser } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import {
  client,
  PASSWORD,
  packageFiles,
  tarball,
  writeFiles,
} from '../../class-server/test/support/class.ts';
import { computer } from '../../class-server/test/support/computer.ts';
import { APP, ENGINE } from '../../class-server/test/support/work.ts';

const LAPTOP = { viewport: { width: 1366, height: 640 } };

/** Tries all that a page can, with the teacher signed in at the desk in the same browser. */
const NOSY = `<output></output><script type="module">
const read = (options) => fetch('/desk/grades', { credentials: 'include', ...options }).then((answer) => answer.text());
const tries = [() => read(), () => read({ referrer: '/desk' }), () => document.cookie, () => opener.document.body.innerText];
const found = await Promise.all(tries.map(async (run) => run()).map((one) => one.catch(() => 'refused')));
document.querySelector('output').textContent = found.join();
</script><a href="/desk/grades">Next level</a>`;

function laptop(email?: string) {
  const made = computer('http://127.0.0.1:0/', email);
  onTestFinished(() => rmSync(made.home, { recursive: true, maxRetries: 5 }));
  return made;
}

describeInBrowser('the desk', () => {
  const newPage = useBrowser();

  test('runs a course from an empty folder to the gradebook', async () => {
    const { url, printed, stop } = await laptop().serve('class-9', '--upstream', 'none');
    onTestFinished(async () => void (await stop()));
    const page = await newPage(LAPTOP);
    page.setDefaultTimeout(90_000);
    const press = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).first().click();
    const go = (name: string | RegExp) => page.getByRole('link', { name, exact: true }).first().click();
    const see = (text: string | RegExp) => page.getByText(text).first().waitFor();

    await page.goto(/http\S+desk\?key=\w+/.exec(printed)?.[0] ?? '');
    await page.getByLabel('The class’s title').fill('Sample class');
    await page.getByLabel('Calendar').selectOption('persian');
    await page.getByLabel('Time zone').selectOption('Asia/Tehran');
    await press('Next: your students');
    await page
      .getByLabel('Or paste the list')
      .fill(
        [
          'سارا, sara@example.org',
          'Omid, omid@example.org',
          'נועם, noam@example.org',
          'טל, tal@example.org',
        ].join('\n'),
      );
    await press('See how it is read');
    await see('Students: 4');
    await press('Save');
    expect(page.url()).not.toContain('key=');

    // Engines closed on the last day of 1403, a leap year, which is chosen by keyboard alone.
    await go('Set the deadlines.');
    const core = page.getByRole('group', { name: 'Game logic' });
    await core.getByLabel('Closes: year, month and day').fill('۱۴۰۴/۰۱/۳۱');
    for (const key of ['Shift+Tab', 'Enter', 'PageUp']) await page.keyboard.press(key);
    await page.getByRole('dialog').getByText('Esfand 1403').waitFor();
    expect(await faultsOf(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await core.getByText('Thursday 30 Esfand 1403').waitFor();
    await press('Save');
    await see('It is saved.');

    await go('Students');
    await go('Pairs');
    await page.getByRole('combobox', { name: 'Student' }).selectOption('noam');
    await page.getByLabel('Partner').selectOption('tal');
    await page.getByLabel('The pair’s name').fill('owls');
    await press('Make the pair');
    await page.getByRole('button', { name: 'Split owls' }).waitFor();
    await go('Students');
    await go('Sign-in slips');
    await press('Print 4 slips');
    await page.getByRole('button', { name: 'Print', exact: true }).waitFor();
    const codes = await page.locator('b code').allTextContents();
    await go('Go back');

    await go('Announcements');
    await page.getByLabel('Title').fill('Stronger castles');
    await page.getByText('Change the contract too').click();
    await page.getByLabel('A castle’s health').fill('25');
    await press('Preview');
    await see('Castles now start with 25 health');
    await page.getByRole('button', { name: 'Save' }).dblclick();
    await page.getByRole('link', { name: 'Edit' }).waitFor();

    // Omid opens the address in his slip's QR code, and publishes in class.
    const phone = await newPage();
    await phone.goto(`${url}#id=omid&code=${codes[1]}`);
    await expect.poll(() => phone.url()).toBe(url);
    await phone.keyboard.type(`${PASSWORD}\n`);
    await phone.getByText('Stronger castles').waitFor();
    const { token } = (await client(url).login('omid', PASSWORD)).json;
    const app = tarball('@omid/app', APP[0], { ...APP[1], 'dist/index.html': NOSY });
    await client(url, { authorization: `Bearer ${token}` }).upload(app);

    // Sara never signs in, and hands in from home, late.
    const home = laptop('sara@example.org');
    writeFiles(join(home.home, 'engine'), packageFiles('@sara/engine', {}, ENGINE));
    for (const command of [
      'git init',
      'git add .',
      'git commit -m Start',
      'manyhands publish --anyway --out ../sara.tgz',
    ])
      await home.run('engine', command);
    await go('Packages');
    await go('Add hand-ins from home');
    await page.getByLabel('Drop a file here').setInputFiles(join(home.home, 'sara.tgz'));
    await press('Preview');
    await see('That is late');
    await press('Take them in');
    await see('Hand-ins taken in: 1.');

    // Neither Omid's app nor a page of this very origin can read the desk, or bring it onto the screen.
    await go('Packages');
    await go('@omid/app');
    const [shown] = await Promise.all([page.context().waitForEvent('page'), go('Open')]);
    await shown.getByText('refused,refused,refused,refused').waitFor();
    await shown.getByText('Next level').click();
    await shown.getByText('does not open straight from another page').waitFor();
    await shown.goto(`${url}kit/replay.html`);
    const reached = await shown.evaluate(async () => {
      const { status } = await fetch('/desk/grades', { referrer: '/desk' });
      history.replaceState(null, '', '/desk');
      const opened = open('/desk/grades');
      for (let tries = 0; !opened?.closed && tries < 300; tries++)
        await new Promise((done) => setTimeout(done, 100));
      return [status, opened?.closed];
    });
    expect(reached).toEqual([403, true]);
    await page.bringToFront();

    await phone.getByRole('link', { name: 'My points' }).click();
    await phone.getByLabel('Tell your teacher').fill('I helped Sara');
    await phone.getByRole('button', { name: 'Send the appeal' }).click();
    await phone.getByText('has not answered yet').waitFor();
    await go(/^Requests and appeals/);
    await page.getByLabel('Your answer').fill('You get a point');
    await press('Send the answer');
    await go(/^Answered/);
    await go('Omid');
    const adding = page.locator('form', { hasText: 'Add points' });
    await adding.getByLabel('Points').fill('1');
    await adding.getByLabel('Reason').fill('Helped Sara');
    await page.keyboard.press('Enter');
    await press('Save');
    await see('Points: 2.5');

    await go(/^Findings/);
    await go('Go through them');
    await see(/@sara\/engine.* was received at/);
    // Enter in the field rules nothing, and Tab leads to the first choice.
    await page.getByLabel('Reason').fill('She was ill');
    for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
    await page.getByRole('row', { name: 'سارا sara 0 4 +4' }).waitFor();
    await press('Save');
    await see('It is saved.');

    await go('Tournament');
    await page.getByLabel('Games for each bot').fill('2');
    await press('Start the tournament');
    const [projector] = await Promise.all([
      page.context().waitForEvent('page'),
      go('Open the projector view'),
    ]);
    await projector.getByRole('columnheader', { name: 'Rating' }).waitFor({ timeout: 90_000 });
    expect(await projector.locator('body').innerText()).toMatch(/kit:greedy/);
    expect(await projector.getByRole('link').count()).toBe(0);
    await projector.close();
    await go('Tournament');
    const [table] = await Promise.all([page.context().waitForEvent('page'), go('Full table and replays')]);
    await table.getByRole('heading', { name: 'Replays' }).waitFor();
    await table.close();

    await go('Grades');
    const [download] = await Promise.all([page.waitForEvent('download'), go('CSV')]);
    const rows = readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\r\n');
    expect(rows.slice(1).map((row) => row.split(',', 5).join())).toEqual([
      'sara,سارا,sara@example.org,,4',
      'omid,Omid,omid@example.org,,2.5',
      'noam,נועם,noam@example.org,owls,0',
      'tal,טל,tal@example.org,owls,0',
    ]);

    for (const width of [1130, 1200]) {
      await page.setViewportSize({ width, height: 640 });
      await page.goto(`${url}desk/course?lang=fa`);
      const fits = await page.locator('.one-level summary').evaluateAll((all) =>
        all.map((one) => {
          const words = document.createRange();
          words.selectNodeContents(one);
          const edge = one.closest('fieldset')?.getBoundingClientRect().left ?? 0;
          return words.getClientRects().length === 1 && words.getBoundingClientRect().left >= edge - 1;
        }),
      );
      expect([width, ...new Set(fits)]).toEqual([width, true]);
    }

    const pages = [
      '',
      '/students',
      '/student?id=sara',
      '/course',
      '/news',
      '/packages',
      '/findings',
      '/rulings',
      '/requests',
      '/grades',
      '/backup',
    ];
    for (const [at, path] of pages.entries()) {
      const lang = ['fa', 'he', 'en'][at % 3];
      await page.goto(`${url}desk${path}${path.includes('?') ? '&' : '?'}lang=${lang}&wait=1`);
      expect([path, await page.getAttribute('html', 'dir'), await faultsOf(page)]).toEqual([
        path,
        lang === 'en' ? 'ltr' : 'rtl',
        [],
      ]);
    }
  }, 400_000);
});
