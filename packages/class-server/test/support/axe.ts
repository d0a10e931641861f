import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe-core finds serious in a page, and whether the page is wider than its window. */
export async function faultsOf(page): Promise<string[]> {
  await page.evaluate(axe);
  const { violations } = await page.evaluate('axe.run({ preload: false })');
  const isTooWide = await page.evaluate('document.documentElement.scrollWidth > innerWidth');
  return [
    ...violations
      .filter(({ impact }) => /serious|critical/.test(impact))
      .map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    ...(isTooWide ? ['too wide'] : []),
  ];
}
