import { describeInBrowser, faultsOf, useBrowser, violations } from '@manyhands/testing';
import { expect, test } from 'vitest';

describeInBrowser('the accessibility check that every page passes', () => {
  const newPage = useBrowser();

  test('fails a bad page', async () => {
    const page = await newPage();
    await page.setContent('<button></button><p style="width: 9999px">Wide</p>');
    const rules = (found) => found.map((line) => line.split(':')[0]);
    expect(rules(await faultsOf(page))).toEqual([
      'button-name',
      'document-title',
      'html-has-lang',
      'too wide',
    ]);
    expect(rules(await violations(page))).toContain('landmark-one-main');
    expect(await violations(page, 'p')).not.toContainEqual(expect.stringContaining('button-name'));
  });
});
