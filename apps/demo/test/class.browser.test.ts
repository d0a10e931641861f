import { describeInBrowser, violations } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { useDemo } from './demo.ts';

describeInBrowser('the demo’s first page', () => {
  const open = useDemo();

  test.each([
    { locale: 'en', width: 1366 },
    { locale: 'he', width: 360 },
  ])(
    'in $locale at $width px, the sample class is reached, fits and is accessible',
    async ({ locale, width }) => {
      const page = await open({ locale, viewport: { width, height: 700 } });
      await page.locator('nav a').last().click();
      await page.frameLocator('iframe').getByText('Lynx (sample)').first().waitFor();
      for (const frame of page.frames()) {
        const root = frame.locator('html');
        expect(await root.getAttribute('lang')).toBe(locale);
        expect(await root.evaluate((html) => html.scrollWidth)).toBeLessThanOrEqual(width);
        expect(await violations(frame)).toEqual([]);
      }
    },
  );
});
