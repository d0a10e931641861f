import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describeInBrowser, repositoryPath, serveSource, useBrowser, violations } from '@manyhands/testing';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { solveGitLesson, takeGitSteps } from './drive.ts';

const scenarioOf = (lesson) =>
  readFileSync(repositoryPath('packages/tutorials/tracks/git', lesson, 'scenario.yaml'), 'utf8');
const notice = (page) => page.getByRole('status').textContent();
const commits = (page) => page.locator('[data-git="history"] [data-commit]').allTextContents();

/** Unpacks the page's download, and gives a way to run real git in it. */
async function download(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('[data-git="download"]').click(),
  ]);
  const folder = mkdtempSync(join(tmpdir(), 'manyhands-git-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(await file.path())))) {
    mkdirSync(name.endsWith('/') ? join(folder, name) : dirname(join(folder, name)), { recursive: true });
    if (!name.endsWith('/')) writeFileSync(join(folder, name), bytes);
  }
  const settings = ['-c', 'core.quotePath=false', '-c', 'core.autocrlf=false'];
  return (...args) =>
    execFileSync('git', [...settings, ...args], {
      cwd: join(folder, 'duel'),
      encoding: 'utf8',
      stdio: 'pipe',
    }).trimEnd();
}

describeInBrowser('the git workbench', () => {
  const newPage = useBrowser();
  let site = null;
  beforeAll(async () => {
    site = await serveSource(repositoryPath('tools/git-workbench/test/site'));
  });
  afterAll(() => site?.close());

  async function show(page, scenario, props = {}) {
    await page.evaluate((given) => window.host.show(...given), [scenario, props]);
    await page.locator('[data-git="bench"], [role="alert"]').waitFor();
  }
  async function open(lesson, props, options) {
    const page = await newPage(options);
    // As on a school's plain http.
    await page.addInitScript('delete Crypto.prototype.subtle');
    await page.goto(site.url);
    await show(page, scenarioOf(lesson), props);
    return page;
  }

  test('a first commit is made by keyboard, and its goals tick off', async () => {
    const page = await open('commit');
    const goals = () => page.getByRole('list', { name: 'Goals' }).textContent();
    await page.getByLabel('Commit message').press('Enter');
    await expect.poll(() => notice(page)).toContain('Nothing has changed');
    await page.getByLabel('Text of castle.js').focus();
    for (const key of ['Control+Home', 'End', 'Backspace', 'Backspace', 'Backspace'])
      await page.keyboard.press(key);
    await page.keyboard.type('20;');
    await expect.poll(goals).toMatch(/^Done:.*To do:/);
    expect(await page.locator('.diff').textContent()).toContain(
      'Removed:const health = 10;+Added:const health = 20;',
    );
    await page.keyboard.press('Tab');
    await page.keyboard.type('Mend it\n');
    await expect.poll(goals).toMatch(/^Done:.*Done:/);
    expect(await notice(page)).toMatch(/GitHub Desktop: Summary › Commit to main.*VS Code/);
    expect((await commits(page))[0]).toContain(
      'You are here. The newest commit of main. Comes after “Build the castle”.',
    );
    expect(await page.evaluate('[host.passes, host.saved.steps.length]')).toEqual([1, 2]);
  });

  test('a push that is behind is refused, and real git opens the outcome', async () => {
    const page = await open('share');
    const [mend, commit, ...rest] = parse(scenarioOf('share')).solution;
    await takeGitSteps(page, [mend, commit]);
    expect(await notice(page)).toContain('your partner has pushed');
    await takeGitSteps(page, ['push']);
    expect(await notice(page)).toContain('Pull first');
    await takeGitSteps(page, rest);

    const git = await download(page);
    expect(git('fsck', '--strict', '--full')).toBe('');
    expect(git('-C', '../shared.git', 'fsck', '--strict', '--full')).toBe('');
    expect(git('status', '--porcelain', '--branch')).toBe('## main...origin/main');
    expect(git('log', '--format=%an: %s').split('\n')).toEqual([
      "Partner: Write down the giant's price",
      "Learner: Merge remote-tracking branch 'origin/main'",
      'Partner: Lay out the field',
      'Learner: Make the giant cost 10',
      'Learner: Build the castle and a giant',
    ]);
    expect((await commits(page))[0]).toContain(git('rev-parse', '--short=7', 'HEAD'));
    git('push', 'origin', 'main:copy');
    expect(git('-C', '../shared.git', 'rev-parse', 'copy')).toBe(git('rev-parse', 'HEAD'));
  });

  test('the download keeps branches, Persian names and uncommitted work', async () => {
    const page = await open('undo');
    const made = [
      { branch: 'قلعه' },
      { write: 'قانون.txt', text: 'جان ۲۰\n' },
      { commit: 'قانون‌ها', only: 'قانون.txt' },
    ];
    await takeGitSteps(page, [...made, { delete: 'field.js' }, { create: 'new.js' }]);
    const git = await download(page);
    expect(git('fsck', '--strict')).toBe('');
    expect(git('status', '--porcelain', '--branch')).toBe('## قلعه\n M castle.js\n D field.js\n?? new.js');
    expect(git('show', 'HEAD:قانون.txt')).toBe('جان ۲۰');
  });

  test('saved work comes back in the middle of a conflict, with the same commits', async () => {
    const page = await open('conflict');
    await takeGitSteps(page, [{ create: 'notes.txt' }, { commit: 'Notes' }, { merge: 'stronger' }]);
    const before = await commits(page);
    await show(page, scenarioOf('conflict'), { saved: await page.evaluate('host.saved') });
    expect(await commits(page)).toEqual(before);
    await takeGitSteps(page, [{ commit: 'Too soon' }]);
    expect(await notice(page)).toContain('Line 3 of soldiers.js is still a conflict marker');
    await takeGitSteps(page, [{ resolve: 'soldiers.js', keep: 'both' }]);
    expect(await notice(page)).toContain('two archers');

    await page.getByRole('button', { name: 'Start again' }).click();
    await page.keyboard.press('Enter');
    await expect.poll(() => page.evaluate('host.saved.steps')).toEqual([]);
    await solveGitLesson(page, scenarioOf('conflict'));
  });

  test('a refused switch leaves the list on the branch that one is on', async () => {
    const page = await open('merge');
    await takeGitSteps(page, [{ create: 'notes.txt' }, { switch: 'main' }]);
    expect(await notice(page)).toContain('Commit or discard them first');
    expect(await page.locator('[data-git="switch"]').inputValue()).toBe('archer');
  });

  test("watching the solution neither passes the lesson nor touches the learner's work", async () => {
    const page = await open('undo', { showSolution: true, saved: { version: 1, steps: 'damaged' } });
    await takeGitSteps(page, [{ write: 'castle.js', text: 'mine' }]);
    await page.getByRole('button', { name: 'Watch it step by step' }).click();
    await page.getByRole('button', { name: 'Next step' }).dblclick();
    await page.locator('[data-passed="true"]').waitFor();
    await page.getByRole('button', { name: 'Back to my work' }).click();
    await expect.poll(() => page.getByLabel('Text of castle.js').inputValue()).toBe('mine');
    expect(await page.evaluate('[host.passes, host.saved.steps.length]')).toEqual([0, 1]);
  });

  test('a broken scenario is explained', async () => {
    const page = await open('commit');
    await show(page, 'start:\n  - comit: A\n');
    expect(await page.getByRole('alert').textContent()).toContain('scenario.yaml, line 2');
  });

  test.each([
    ['en', 'merge', 'ltr'],
    ['fa', 'share', 'rtl'],
    ['he', 'history', 'rtl'],
  ])('in %s, %s fits a phone and has no accessibility finding', async (language, lesson, direction) => {
    const page = await open(
      lesson,
      { language, showSolution: true },
      { viewport: { width: 360, height: 740 } },
    );
    await solveGitLesson(page, scenarioOf(lesson));
    expect(await page.locator('.manyhands-git').getAttribute('dir')).toBe(direction);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    expect(await violations(page, '.manyhands-git')).toEqual([]);
  });
});
