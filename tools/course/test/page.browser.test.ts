import { toHtml } from '@manyhands/course';
import { describeInBrowser, useBrowser } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { submission } from './support/class-folder.ts';
import { ENGINE, onSara, sara, score } from './support/score.ts';

describeInBrowser('the report page', () => {
  const open = useBrowser();
  async function show(language: 'en' | 'fa' | 'he', width = 1280) {
    const { scores } = await score(
      sara,
      submission('@omid/app', 'app', { 'a<i>.js': `// </pre><i>\n${ENGINE.replaceAll('ticks', 'beats')}` }),
      submission('@reza/engine', 'game', {}, onSara),
      { 'roster.csv': 'id,name\nsara,سارا\nreza,נועם\nomid,<b>x</b>' },
    );
    const page = await open({ viewport: { width, height: 800 } });
    await page.setContent(toHtml(scores, { language }));
    return page;
  }

  test.each([
    ['en', 'ltr', 'Ranking'],
    ['fa', 'rtl', 'رتبه‌بندی'],
    ['he', 'rtl', 'דירוג'],
  ] as const)('in %s runs %s, keeps names as text and fits a phone', async (language, direction, heading) => {
    const page = await show(language, 380);
    expect(await page.getAttribute('html', 'dir')).toBe(direction);
    expect(await page.textContent('#ranking h2')).toBe(heading);
    expect(await page.locator('#ranking a').allTextContents()).toEqual(['سارا', 'נועם', '<b>x</b>']);
    expect(await page.textContent('body')).not.toMatch(/\{\w+\}|\b(line|choice|evidence|side)\.[a-z]+-/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(380);
  });

  test('says why a package was not scored in Persian too', async () => {
    const { scores } = await score({ 'submissions/tal/package.json': '{"name":"x"}' });
    const page = await open();
    await page.setContent(toHtml(scores, { language: 'fa' }));
    expect(await page.textContent('#open article p')).toMatch(/\p{Script=Arabic} .?package\.json/u);
    expect(await page.locator('#open p[lang=en]').count()).toBe(0);
  });

  test('shows an edited copy beside its original, with the change marked', async () => {
    const page = await show('en');
    await page.click('#copies summary');
    const marked = (side: number) => page.locator('#copies pre').nth(side).locator('mark').allTextContents();
    expect([new Set(await marked(0)), new Set(await marked(1))]).toEqual([
      new Set(['ticks']),
      new Set(['beats']),
    ]);
    expect(await page.locator('#copies i').count()).toBe(0);
  });

  test('gives the line to rule with, and a graph that picks out one package’s uses', async () => {
    const page = await show('en');
    expect(await page.locator('#open .choices code').first().textContent()).toBe(
      '- { dismiss: same-level, package: "@reza/engine", of: "@sara/engine", reason: "" }',
    );
    await page.locator('.graph a', { hasText: '@omid/app' }).hover();
    const opacities = await page
      .locator('.graph a')
      .evaluateAll((nodes) => nodes.map((node) => getComputedStyle(node).opacity));
    expect(opacities).toEqual(['1', '0.12', '1']);
  });
});
