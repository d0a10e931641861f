import { readFileSync } from 'node:fs';
import { describeInBrowser, faultsOf, repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { appendToFile, codeOf, writeFile } from './editor.ts';
import { appOf, consoleOf, lineWith, noteOf, previewOf } from './run.ts';
import { openProject, showPanel, templateFiles, useWorkshop } from './workshop.ts';

const ENGINE = readFileSync(repositoryPath('tools/scaffold/test/solutions/engine.js'), 'utf8');
const caretLine = (page) => page.locator('.cm-activeLine').first().innerText();

describeInBrowser('the workshop’s Run panel', () => {
  const school = useWorkshop();
  async function open(files, options) {
    const page = await school.sitDown('sara', options);
    await openProject(page, files);
    return page;
  }

  test('plays an engine, and tells what its worker logs and throws, at the line', async () => {
    const page = await open({ ...(await templateFiles('engine', '@sara/engine')), 'index.js': ENGINE });
    const game = previewOf(page);
    await game.getByRole('button', { name: 'Play', exact: true }).click();
    await game.locator('.menu').waitFor({ state: 'detached' });
    expect(await faultsOf(page)).toEqual([]);

    await appendToFile(page, 'index.js', "console.log('loaded', { army: [1, '<b>2</b>'] });");
    const logged = lineWith(page, 'loaded { army: [1, "<b>2</b>"] }');
    await logged.waitFor();
    expect(await logged.getByRole('button').innerText()).toBe(`index.js:${ENGINE.split('\n').length}`);
    // The game goes on by itself, and the typing too.
    await game.locator('.stage').waitFor();
    expect(await game.locator('.menu').count()).toBe(0);
    expect(await codeOf(page, 'index.js').evaluate((code) => code.matches(':focus'))).toBe(true);

    await page.keyboard.insertText(
      'setTimeout(() => [1]\n  .map((one) => one)\n  .map((one) => one.no.such), 50);\n',
    );
    await lineWith(page, "reading 'such'").getByRole('button').click();
    await expect.poll(() => caretLine(page)).toContain('one.no.such');
  });

  test('keeps the last good preview while the code does not build', async () => {
    const page = await open(appOf("document.body.append('first');"));
    await previewOf(page).getByText('first').waitFor();
    await writeFile(
      page,
      'main.js',
      "// First\nimport { createMach } from '@manyhands/core';\ncreateMach();",
    );
    const fault = lineWith(page, 'No matching export in "@manyhands/core" for import "createMach"');
    expect(await fault.getByRole('button').innerText()).toBe('main.js:2');
    expect(await noteOf(page).innerText()).toContain('older version');
    await previewOf(page).getByText('first').waitFor();

    await writeFile(page, 'main.js', "import '@omid/engine';\nnew URL('./gone.png', import.meta.url);");
    await lineWith(page, 'add the package under Classmates').waitFor();
    await lineWith(page, 'There is no file ./gone.png').waitFor();
    await writeFile(page, 'main.js', "document.body.append('second');");
    await previewOf(page).getByText('second').waitFor();
    expect(await noteOf(page).innerText()).toBe('');
    expect(await consoleOf(page).locator('.run-line').count()).toBe(0);
  });

  test('runs nothing while it is stopped or hidden, and is not run again by being enlarged', async () => {
    const page = await open(appOf("document.body.append('run ' + Math.random());"));
    const text = () => previewOf(page).getByText(/run /).innerText();
    const first = await text();
    await page.getByRole('button', { name: 'Enlarge' }).click();
    expect((await page.locator('iframe.run-shown').boundingBox()).width).toBe(1366);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Enlarge' }).waitFor();
    expect(await text()).toBe(first);

    await page.getByRole('button', { name: 'Run again' }).click();
    await expect.poll(text).not.toBe(first);
    await showPanel(page, 'Git');
    await expect.poll(() => page.frames().length).toBe(1);
    await writeFile(page, 'main.js', "document.body.append('run while hidden');");
    await showPanel(page, 'Run');
    expect(await text()).toBe('run while hidden');
    await page.getByRole('button', { name: 'Stop' }).click();
    await noteOf(page).getByText('The preview is stopped.').waitFor();
    expect(await page.locator('iframe').count()).toBe(0);
  });

  test('gives the code no origin, storage, sign-in or network', async () => {
    const address = `${school.server.url}api/me?from-preview`;
    const page = await open(
      appOf(`const address = ${JSON.stringify(address)};
        const tries = {
          cookie: () => document.cookie,
          page: () => parent.document.title,
          database: () => indexedDB.databases(),
          fetch: () => fetch(address, { mode: 'no-cors' }),
          picture: () => Object.assign(new Image(), { src: address }).decode(),
          worker: () => new Promise((resolve, reject) => {
            const code = 'fetch(' + JSON.stringify(address) + ', { mode: "no-cors" }).then(() => postMessage(1), () => postMessage(0))';
            new Worker(URL.createObjectURL(new Blob([code]))).onmessage = ({ data }) => (data ? resolve() : reject());
          }),
          top: () => { top.location = address; },
        };
        const got = [];
        for (const [name, attempt] of Object.entries(tries)) try { await attempt(); got.push(name); } catch {}
        console.log(origin, got, Object.keys(localStorage), open(address));
        document.body.append(Object.assign(document.createElement('button'), { textContent: 'Leave', onclick() { location = address; } }));`),
    );
    const answered = [];
    page.context().on('response', (response) => response.url() === address && answered.push(address));
    await page.getByRole('button', { name: 'Run again' }).click();
    await lineWith(page, 'null [] ["manyhands:language"] null').waitFor();
    expect(await page.locator('iframe.run-shown').getAttribute('sandbox')).toBe('allow-scripts');
    await previewOf(page).getByRole('button', { name: 'Leave' }).click({ noWaitAfter: true });
    await noteOf(page).getByText('tried to go to another page').waitFor();
    expect(answered).toEqual([]);
  });

  test('limits how much a frame can say', async () => {
    const page = await open(
      appOf(
        "for (let at = 0; at < 5000; at++) console.log(at, 'x'.repeat(9000));\nthrow new Error('after the flood');",
      ),
    );
    await lineWith(page, 'after the flood').waitFor();
    await lineWith(page, 'logs too fast').first().waitFor();
    const lengths = await page
      .locator('.run-line span')
      .evaluateAll((all) => all.map((one) => one.textContent.length));
    expect([lengths.length, Math.max(...lengths)]).toEqual([200, 2001]);
    await writeFile(page, 'main.js', "for (let at = 0; at < 9000; at++) parent.postMessage(at, '*');");
    await noteOf(page).getByText('sending messages').waitFor();
  });

  test('shows an app’s own page with its styles, pictures and plain scripts', async () => {
    const page = await open({
      ...appOf(''),
      'index.html': `<!doctype html><link rel="stylesheet" href="looks/style.css">\n<h1>Mine</h1><img src="dot.svg" alt="dot">
        <script src="plain.js"></script><a href="rules.html">Rules</a>\n<script>\nwrong();</script>`,
      'looks/style.css': '@import "more.css";',
      'looks/more.css': 'h1 { color: rgb(1, 2, 3) }',
      'dot.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
      'plain.js': "\nconsole.log('plain');",
    });
    const shown = previewOf(page);
    expect(await shown.locator('h1').evaluate((one) => getComputedStyle(one).color)).toBe('rgb(1, 2, 3)');
    expect(await shown.getByAltText('dot').evaluate((one) => one.naturalWidth)).toBe(7);
    const placeOf = (text) => lineWith(page, text).getByRole('button').innerText();
    expect(await placeOf(/^plain/)).toBe('plain.js:2');
    expect(await placeOf('wrong is not defined')).toBe('index.html:5');
    expect(await placeOf('There is no file rules.html')).toBe('index.html:3');
    await shown.getByRole('link', { name: 'Rules' }).click();
    await lineWith(page, 'does not follow the link to rules.html').waitFor();
  });
});
