import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describeInBrowser, faultsOf, repositoryPath } from '@manyhands/testing';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { castle } from '../../../tools/app-shell/test/app.ts';
import { solveGitLesson } from '../../../tools/git-workbench/test/drive.ts';
import { check, download, kit, lessonOf, trackOf, useLearning, write } from './learn.ts';

const SIGNATURE = '// Written in the page.\n';

async function solve(page, lesson) {
  if (lesson.type === 'git') return solveGitLesson(page, lesson.files['scenario.yaml']);
  const { starter, solution } = lesson.exercise;
  for (const [name, code] of Object.entries(solution).filter(([name, code]) => code !== starter[name])) {
    await write(page, name.endsWith('.js') ? code + SIGNATURE : code, name);
  }
  const told = await check(page);
  expect(await page.locator('[data-failure]').count(), told).toBe(0);
}

/** Starts from the track list, and goes from lesson to lesson by the page's own links. */
async function complete(page, track, language) {
  await page.locator(`[data-topic="${track.topic}"] a.primary`).click();
  for (const id of track.lessons) {
    const lesson = await lessonOf(track.topic, id);
    await page
      .getByRole('heading', { level: 1, name: lesson.prose[language].title.replaceAll('`', '') })
      .waitFor();
    await solve(page, lesson);
    if (id !== track.lessons.at(-1)) await page.locator('.box[data-passed] a.primary').click();
  }
  expect(await page.locator('.credit pre').innerText()).toContain(
    `"@manyhands/tutorials": "^${kit.version}"`,
  );
  await expect
    .poll(() => page.evaluate(() => JSON.parse(localStorage['manyhands:followed'] ?? '{}')))
    .toEqual({ format: 1, tutorials: [{ package: kit.name, version: kit.version, topic: track.topic }] });
}

function unzip(bytes) {
  const root = mkdtempSync(join(tmpdir(), 'manyhands-engine-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, contents] of Object.entries(unzipSync(bytes))) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), contents);
  }
  return root;
}

describeInBrowser('the tracks, through the page', () => {
  const { open } = useLearning();
  const others = kit.tracks.filter(({ topic }) => topic !== 'engine');

  test.each(others.map((track, index) => [track.topic, track.languages[index % 3]]))(
    '%s is completed, in %s',
    async (topic, locale) => complete(await open('', { locale }), trackOf(topic), locale),
    300_000,
  );

  test('a learner sees, hears and plays what they draw, and is shown the line where it breaks', async () => {
    const page = await open('#interface/game', { locale: 'fa', viewport: { width: 360, height: 640 } });
    const { solution } = (await lessonOf('interface', 'game')).exercise;
    const play = () => page.getByRole('button', { name: 'بازی', exact: true }).click();
    // Only this learner's game has a free giant, and no enemy.
    const own = solution['game.js']
      .replace("startEnemy(engine, 'second', rules);", 'rules.soldiers[10] = { cost: 0, power: 30 };')
      .replace(
        'drawField(easel, status, rules);',
        "$& easel.write('<b>' + status['first castle soldiers'].length, BANNER);",
      );
    await write(page, own, 'game.js');
    await play();
    const canvas = page.locator('dialog canvas');
    await page.getByRole('button', { name: 'Power 30, price 0' }).click();
    await page.locator('dialog code').getByText('duel/train/small').waitFor();
    await page.keyboard.press('2');
    await expect.poll(() => canvas.getAttribute('aria-label')).toContain('20, 20, <b>2');
    const sky = () => canvas.evaluate((shown) => [...shown.getContext('2d').getImageData(150, 5, 1, 1).data]);
    await expect.poll(async () => (await sky())[2]).toBeGreaterThan(200);
    expect(await faultsOf(page)).toEqual([]);
    await expect.poll(() => canvas.getAttribute('aria-label'), { timeout: 60_000 }).toContain('You win!');

    await page.keyboard.press('Escape');
    await write(page, own.replace(', BANNER);', ', { x: 1 });'), 'game.js');
    await play();
    expect(await page.locator('dialog [data-failure]').innerText()).toMatch(
      /game\.js.*needs a number for y|needs a number for y.*game\.js/s,
    );
  }, 300_000);

  test('the engine is written, played and downloaded, and passes manyhands check', async () => {
    const page = await open();
    await complete(page, trackOf('engine'), 'en');

    await page.getByLabel('Your name').fill('نمونه <b>');
    await page.getByLabel('Your id').fill('two words');
    await page.getByRole('button', { name: 'Download' }).click();
    await page.getByText('with no spaces').waitFor();
    await page.getByLabel('Your id').fill(' @Sample۷ ');
    const zip = await download(page, page.getByRole('button', { name: 'Download' }));
    const folder = join(unzip(zip), 'sample7-engine');
    const read = (name) => readFileSync(join(folder, name), 'utf8');
    expect(JSON.parse(read('package.json'))).toMatchObject({
      name: '@sample7/engine',
      author: 'نمونه <b>',
      devDependencies: { '@manyhands/tutorials': `^${kit.version}` },
    });
    expect(read('README.md')).toContain('by نمونه \\<b\\>');
    for (const name of ['status', 'income', 'train', 'march', 'events', 'fight', 'engine']) {
      expect(read(`${name}.js`)).toContain(SIGNATURE);
    }
    const checked = spawnSync(process.execPath, [repositoryPath('apps/cli/dist/bin.js'), 'check', folder]);
    expect(checked.status, `${checked.stdout}${checked.stderr}`).toBe(0);

    // With an income and a speed that only this learner's code has, the second castle soon falls.
    await write(page, 'export const startIncome = ({ first }) => void (first.coins = 30);', 'income.js');
    const { solution } = (await lessonOf('engine', 'package')).exercise;
    await write(page, solution['march.js'].replace('+= step', '+= 5'), 'march.js');
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await page.locator('dialog [data-target]').first().waitFor();
    expect((await castle(page, 1)).health).toBe(20);
    for (const key of 'sss') await page.keyboard.press(key);
    await expect.poll(async () => (await castle(page, 1)).health).toBe(0);
  }, 300_000);
});
