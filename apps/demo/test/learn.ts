import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { repositoryPath, useBrowser } from '@manyhands/testing';
import { readLesson, readTutorial } from '@manyhands/tutorial-player/format';
import { readKitTutorial } from '@manyhands/tutorials';
import { afterAll, beforeAll } from 'vitest';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

export const kit = await readTutorial(readKitTutorial);
export const trackOf = (topic) => kit.tracks.find((track) => track.topic === topic);
export const lessonOf = (topic, id) => readLesson(readKitTutorial, trackOf(topic), id);

/** Serves the built pages under /kit/, as a class server does, and `others` at their own paths. */
export function useLearning(others = {}) {
  const newPage = useBrowser();
  const asked = [];
  const server = createServer(async (request, response) => {
    const path = request.url.split('?')[0];
    asked.push(path);
    const built = () =>
      readFile(repositoryPath('apps/demo/dist', path.replace(/^\/kit\//, ''))).catch(() => {});
    const body = others[path] ?? (await built());
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'text/plain' }).end(body);
  });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => void server.close());

  async function open(address = '', options = {}) {
    const page = await newPage({ viewport: { width: 1366, height: 700 }, ...options });
    await page.goto(`http://127.0.0.1:${server.address().port}/kit/learn.html${address}`);
    await page.locator('h1, [role=alert]').first().waitFor();
    return page;
  }
  return { open, asked };
}

export const editor = (page) => page.locator('.cm-content');
export const codeIn = async (page) => (await page.locator('.cm-line').allTextContents()).join('\n');
export const results = (page) => page.locator('.results').innerText();

export async function write(page, code, file = '') {
  if (file) await page.getByRole('tab', { name: file, exact: true }).click();
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

/** Presses Check, or with 1 Run, and gives the results. */
export async function check(page, button = 0) {
  await page.locator('.actions > button').nth(button).click();
  await page.locator('.results.tried[aria-busy=false]').waitFor();
  return results(page);
}

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFile(await file.path());
}
