import { expect, test } from 'vitest';
import { type Files, ROSTER, tarball } from './support/class.ts';
import { serveClass } from './support/serve.ts';

test('long lists come in pages, which together hold each entry once', async () => {
  const ids = Array.from({ length: 60 }, (_, at) => `s${at}`);
  const files: Files = { 'roster.csv': ROSTER + ids.map((id) => `${id},Sample,,\n`).join('') };
  for (const id of ids)
    files[`submissions/${id}+work+1.0.0+2025-01-01T00-00-00.000Z.tgz`] = tarball(`@${id}/work`);
  const served = await serveClass(files);
  const sara = await served.as('sara');
  const shown = async (query: string) =>
    (await sara.get(`/?${query}`)).text.match(/(?<=\/gallery\/package\/@)s\d+/g) ?? [];

  expect(await shown('')).toHaveLength(12);
  expect((await sara.get('/')).text).toContain('href="/?shelf=level-core">Show all 60');
  const pages = [await shown('shelf=level-core'), await shown('shelf=level-core&page=2')];
  expect([pages[0].length, pages.flat().sort()]).toEqual([48, ids.toSorted()]);
  expect(await shown('shelf=level-core&page=999')).toEqual(pages[1]);
  expect(await shown('shelf=level-core&page=x')).toEqual(pages[0]);
  expect(await shown('q=s59')).toEqual(['s59']);

  const first = await (await served.teacher()).open('/desk/students');
  const rows = [first, await first.follow('Next')].map(
    ({ html }) => html.match(/\/desk\/student\?id=/g)?.length,
  );
  expect(rows).toEqual([50, 14]);
});
