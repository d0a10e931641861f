import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeInBrowser, faultsOf, repositoryPath, useBrowser } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { manyhands } from './run.ts';

function sampleClass(): string {
  const folder = mkdtempSync(join(tmpdir(), 'manyhands-cup-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const file of ['course.yaml', 'roster.csv'])
    cpSync(repositoryPath('examples/class', file), join(folder, file));
  writeFileSync(join(folder, 'received.csv'), 'package,version,time\n@fox/bot,1.0.0,2026-09-10T09:30:00Z\n');
  const bot = join(folder, 'submissions/fox');
  mkdirSync(bot, { recursive: true });
  writeFileSync(
    join(bot, 'package.json'),
    '{ "name": "@fox/bot", "version": "1.0.0", "manyhands": { "kind": "bot" } }',
  );
  writeFileSync(join(bot, 'index.js'), 'export default { choose: ({ actions }) => actions[0] };');
  return folder;
}

describeInBrowser('manyhands tournament', () => {
  const openPage = useBrowser();

  test('writes a table whose links open replays', async () => {
    const folder = sampleClass();
    const out = join(folder, 'cup');
    const flags = ['--with', 'greedy', '--games', '2', '--seed', 'sample', '--workers', '1', '--out', out];
    const { status, stdout } = manyhands('tournament', folder, ...flags, '--json');
    expect([status, JSON.parse(stdout).standings.map(({ name }) => name)]).toEqual([
      0,
      ['kit:greedy', '@fox/bot'],
    ]);

    expect(manyhands('tournament', out).stderr).toContain('Add --serve');
    const server = spawn(process.execPath, [
      repositoryPath('apps/cli/dist/bin.js'),
      'tournament',
      out,
      '--serve',
      '--port',
      '0',
    ]);
    onTestFinished(() => void server.kill());
    const [address] = /http:\S+/.exec(String(await once(server.stderr, 'data')));
    const page = await openPage();
    await page.goto(address);
    await page.getByRole('link', { name: 'עברית' }).click();
    await expect.poll(() => page.locator('html').getAttribute('dir')).toBe('rtl');
    expect(await page.locator('tbody th').allInnerTexts()).toEqual(['kit:greedy', '@fox/bot']);

    await page.locator('details[open] dd a').first().click();
    await page.getByRole('slider').first().waitFor({ timeout: 90_000 });
    await expect.poll(() => page.locator('body').innerText()).toContain('@fox/bot');
  });

  test('the table is in the course’s language, and has no serious fault in any', async () => {
    const folder = sampleClass();
    appendFileSync(join(folder, 'course.yaml'), '\nlanguage: fa\n');
    for (const [id, source] of [
      ['heron', 'export default { choose() { throw new Error("no".repeat(60)); } };'],
      ['otter', 'export default {'],
    ]) {
      const bot = join(folder, 'submissions', id);
      mkdirSync(bot);
      writeFileSync(
        join(bot, 'package.json'),
        JSON.stringify({ name: `@${id}/bot`, version: '1.0.0', manyhands: { kind: 'bot' } }),
      );
      writeFileSync(join(bot, 'index.js'), source);
    }
    const out = join(folder, 'cup');
    const flags = [
      '--game',
      'tic-tac-toe',
      '--with',
      'strong',
      '--games',
      '2',
      '--seed',
      'sample',
      '--out',
      out,
    ];
    expect(manyhands('tournament', folder, ...flags).stdout).toMatch(/^مسابقه.*\n1 +kit:strong /s);

    for (const [file, language, width] of [
      ['index', 'fa', 360],
      ['en', 'en', 1366],
      ['he', 'he', 1366],
    ]) {
      const page = await openPage({ viewport: { width, height: 768 } });
      await page.goto(pathToFileURL(join(out, `${file}.html`)).href);
      expect(await page.locator('html').getAttribute('lang')).toBe(language);
      expect(await page.locator('li > bdi').allInnerTexts()).toEqual(['@heron/bot', '@otter/bot']);
      expect(await faultsOf(page), file).toEqual([]);
    }
  });
});
