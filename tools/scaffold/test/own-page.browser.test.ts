import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildApp, createPreview } from '@manyhands/scaffold';
import { describeInBrowser, useBrowser } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { listen, make, read, scratch, write } from './support.ts';

const picture = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`;

function appWith(files, folder = scratch()) {
  if (!existsSync(join(folder, 'package.json')))
    write(
      folder,
      'package.json',
      '{ "name": "@omid/app", "version": "1.0.0", "manyhands": { "kind": "app" } }',
    );
  for (const [path, text] of Object.entries(files)) write(folder, path, text);
  return folder;
}

const FILES = {
  'index.html': `<!DOCTYPE html>
<HTML><title>Mine</title>
<link rel=stylesheet href="/css/page.css?v=2">
<style>h2 { background: url( 'art/قلعه (1).svg' ) }</style>
<!-- <img src="gone.png"> -->
<h2 title='"a" &amp; b' style="border-image: url(art/edge.svg)">قلعه</h2>
<img src="art/قلعه%20(1).svg" alt=""><img srcset="node_modules/@owls/art/flag.svg 1x" alt="">
<a href="help.html#keys">Help</a> <a href="https://example.org/">Elsewhere</a>
<script src="app.js"></script>
<script type="module" src="./src/game.js"></script>
<script type="module">import { heard } from './src/game.js'; heard.push('inline');</script>`,
  'css/page.css': '@import "more.css"; /* url(gone.png) */',
  'css/more.css': 'h2 { color: rgb(1, 2, 3); cursor: url(../art/hand.svg), auto }',
  'art/قلعه (1).svg': picture(11),
  'art/edge.svg': picture(1),
  'art/hand.svg': picture(2),
  'help.html': '<a href="index.html">Back</a>',
  'app.js': "var heard = ['plain'];",
  'src/game.js': "export const { heard } = window; heard.push('module');",
  'node_modules/@owls/art/package.json': '{ "name": "@owls/art", "version": "1.0.0" }',
  'node_modules/@owls/art/flag.svg': picture(22),
};

test('what a page cannot have is told with its line, and is not published', async () => {
  const folder = appWith({
    'index.html':
      '<img src="gone.png">\n<img src="../up.png">\n<a href=".npmrc">a</a>\n<img src="//example.org/a.png">',
    '.npmrc': 'secret',
  });
  const { warnings } = await buildApp(folder);
  expect(warnings).toEqual([
    expect.stringMatching(/index.html, line 1: There is no file gone.png/),
    expect.stringMatching(/line 2: ..\/up.png is hidden, or is outside/),
    expect.stringMatching(/line 3: .npmrc is hidden/),
    expect.stringMatching(/line 4: .* is on another site/),
  ]);
  expect(readdirSync(join(folder, 'dist')).filter((name) => name.startsWith('.'))).toEqual([]);
});

test.each([
  ['\n<script type="module" src="Main.js"></script>', /index.html, line 2: There is no file Main.js/],
  ['\n<script type="module">\nlet = = 1;</script>', /index.html script 1.js, line 3/],
  [Buffer.from([0x3c, 0x70, 0x3e, 0xe9]), /index.html: This file is not UTF-8/],
])('a page that cannot work is refused: %j', async (html, words) => {
  await expect(buildApp(appWith({ 'index.html': html }))).rejects.toThrow(words);
});

describeInBrowser('an app’s own index.html', () => {
  const newPage = useBrowser();

  test.each(['build', 'dev'])('%s keeps its styles, pictures, scripts and other pages', async (command) => {
    const folder = appWith(FILES);
    let url = pathToFileURL(join(folder, 'dist/index.html')).href;
    if (command === 'build') {
      expect((await buildApp(folder)).warnings).toEqual([]);
      for (const name of ['art', 'css', 'node_modules']) rmSync(join(folder, name), { recursive: true });
      expect(JSON.parse(read(folder, 'dist/built-from.json')).packages).toHaveProperty('@owls/art');
      expect(readdirSync(join(folder, 'dist/art'))).toHaveLength(3);
    } else {
      const preview = await createPreview(folder, { lessonPage: () => '' });
      const server = await listen((request, response) => preview.handle(request, response, () => {}));
      onTestFinished(() => [preview, server].forEach((one) => void one.close()));
      url = server.url;
    }
    const page = await newPage();
    const failed = [];
    page.on('requestfailed', (request) => failed.push(request.url()));
    page.on('response', (response) => response.status() === 404 && failed.push(response.url()));
    await page.goto(url);
    const seen = await page.evaluate(() => {
      const heading = document.querySelector('h2');
      const widths = [...document.images].map(({ naturalWidth }) => naturalWidth);
      return [document.title, heading.textContent, heading.title, getComputedStyle(heading).color, widths];
    });
    expect(seen).toEqual(['Mine', 'قلعه', '"a" & b', 'rgb(1, 2, 3)', [11, 22]]);
    expect(await page.evaluate(() => globalThis.heard)).toEqual(['plain', 'module', 'inline']);
    expect(failed.filter((address) => !address.endsWith('favicon.ico'))).toEqual([]);
    await page.getByRole('link', { name: 'Help' }).click();
    await page.getByRole('link', { name: 'Back' }).click();
    await page.getByRole('link', { name: 'Credits' }).click();
    await page.getByText('@owls/art 1.0.0').waitFor();
  });

  test('the shell goes into the page’s own place, and the page’s scripts stay off the credits', async () => {
    const html = '<p>Above</p><section id="app"></section><script type="module" src="note.js"></script>';
    const note = "document.querySelector('body > p').append(' all');";
    const { folder } = await buildApp(appWith({ 'index.html': html, 'note.js': note }, await make('app')));
    const page = await newPage();
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    await page.getByText('Above all').waitFor();
    await page.locator('section#app').getByRole('link', { name: 'Credits' }).click();
    await page.locator('#art-credits tr').first().waitFor();
  });
});
