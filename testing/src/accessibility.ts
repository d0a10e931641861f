import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { AxeResults, ElementContext } from 'axe-core';
import type { Frame, Page } from 'playwright-core';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

async function audit(page: Page | Frame, part: ElementContext = 'html') {
  if (await page.evaluate('!globalThis.axe')) await page.evaluate(await readFile(AXE, 'utf8'));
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
