import { readFileSync } from 'node:fs';
import { describeInBrowser, launchChromium, repositoryPath } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { readFile, writeFile } from './editor.ts';
import { appOf, lineWith, noteOf, previewOf } from './run.ts';
import { openProject, templateFiles, useWorkshop } from './workshop.ts';

const ENGINE = readFileSync(repositoryPath('tools/scaffold/test/solutions/engine.js'), 'utf8');
/** No guard reaches code that is made from a string. */
const UNGUARDED = "document.body.append('going'); addEventListener('click', () => setTimeout('for (;;);'));";

const stoppedAt = (page, place) => noteOf(page).getByRole('button', { name: place, exact: true }).waitFor();
const isHeld = (page) => noteOf(page).getByText('did not start by itself').waitFor();

describeInBrowser('endless code in the workshop', () => {
  const school = useWorkshop();

  /** Signs in as usual, and goes on in a browser whose frames share the page's thread, as in Chrome 109. */
  async function sitAtOldBrowser() {
    const storageState = await (await school.sitDown('sara')).context().storageState();
    const browser = await launchChromium([], ['IsolateSandboxedIframes']);
    onTestFinished(() => browser.close());
    const context = await browser.newContext({ storageState, locale: 'en' });
    context.setDefaultTimeout(60_000);
    const page = await context.newPage();
    await page.goto(`${school.server.url}workshop`);
    return page;
  }

  test('is stopped at the loop that is to blame, where a frame shares the page’s thread', async () => {
    const page = await sitAtOldBrowser();
    await openProject(page, appOf("document.body.append('fine');"));
    await previewOf(page).getByText('fine').waitFor();
    const endless = [
      [2, 'for (const one of [1, 2])\n  while (one)\n    for (let at = 0; at < 99; at++) Math.abs(at);'],
      [
        3,
        '//\n\nagain: for (;;) {\n  try { for (const one of [1]) throw one; } catch {} finally { continue again; }\n}',
      ],
      [4, '//\n\nfor (;;) try {\n  do {} while (true);\n} catch {}'],
      [1, 'while (true) await null;'],
      [
        5,
        '//\n\n\n\nconst best = (depth) => (depth > 99 ? 0 : best(depth + 1) + best(depth + 1));\nbest(0);',
      ],
    ];
    for (const [line, code] of endless) {
      await writeFile(page, 'main.js', code);
      await stoppedAt(page, `main.js:${line}`);
    }

    await page.reload();
    await isHeld(page);
    expect(await readFile(page, 'main.js')).toBe(endless.at(-1)[1]);
    // A loop that waits between its turns is how many games keep time.
    await writeFile(
      page,
      'main.js',
      "const end = Date.now() + 2000;\nwhile (Date.now() < end) await new Promise((go) => setTimeout(go));\nconsole.log('ended');",
    );
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    await lineWith(page, 'ended').waitFor();
  });

  test('does not start by itself after it has frozen the page, but does beside a tab that is well', async () => {
    const page = await sitAtOldBrowser();
    await openProject(page, appOf(UNGUARDED));
    await previewOf(page).getByText('going').waitFor();
    const address = page.url();
    const second = await page.context().newPage();
    await second.goto(address);
    await previewOf(second).getByText('going').waitFor();
    await second.close();

    await previewOf(page).locator('body').dispatchEvent('click');
    const answers = () =>
      Promise.race([
        page.evaluate('true').catch(() => false),
        new Promise((end) => setTimeout(end, 1000, false)),
      ]);
    await expect.poll(answers, { timeout: 20_000 }).toBe(false);
    const third = await page.context().newPage();
    await page.close();
    await third.goto(address);
    await isHeld(third);
    expect(await third.locator('iframe').count()).toBe(0);
  });

  test('is stopped in an engine’s worker', async () => {
    const page = await school.sitDown('sara');
    const files = {
      ...(await templateFiles('engine', '@sara/engine')),
      'index.js': `while (true) {}\n${ENGINE}`,
    };
    await openProject(page, files);
    await stoppedAt(page, 'index.js:1');
    await writeFile(page, 'index.js', ENGINE);
    await previewOf(page).getByRole('button', { name: 'Play', exact: true }).waitFor();
  });

  test('is stopped from outside where a frame has a thread of its own', async () => {
    const page = await school.sitDown('sara');
    await openProject(page, appOf(UNGUARDED));
    await previewOf(page).locator('body').dispatchEvent('click');
    await noteOf(page).getByText('stopped answering').waitFor();
    await writeFile(page, 'main.js', "document.body.append('fine');");
    await previewOf(page).getByText('fine').waitFor();
  });
});
