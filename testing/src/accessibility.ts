import axe, { type AxeResults, type ElementContext } from 'axe-core';
import type { Frame, Page } from 'playwright-core';

async function audit(page: Page | Frame, part: ElementContext = 'html') {
  await page.evaluate(axe.source);
  const run = `axe.run(${JSON.stringify(part)}, { iframes: false, preload: false })`;
  const { violations } = await page.evaluate<AxeResults>(run);
  return violations.map(({ id, impact, nodes }) => ({ impact, text: `${id}: ${nodes[0]?.html}` }));
}

/** All that axe-core finds in a page, a frame or a part of one, of any impact. */
export const violations = async (page: Page | Frame, part?: ElementContext): Promise<string[]> =>
  (await audit(page, part)).map(({ text }) => text);

/** What axe-core finds serious, and whether the page is wider than its window. */
export async function faultsOf(page: Page, part?: ElementContext): Promise<string[]> {
  const serious = (await audit(page, part)).filter(
    ({ impact }) => impact === 'serious' || impact === 'critical',
  );
  const isTooWide = await page.evaluate('document.documentElement.scrollWidth > innerWidth');
  return [...serious.map(({ text }) => text), ...(isTooWide ? ['too wide'] : [])];
}
