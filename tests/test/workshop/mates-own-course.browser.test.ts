import { hash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describeInBrowser, faultsOf } from '@manyhands/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packageFiles, tarball } from '../../../apps/class-server/test/support/class.ts';
import { readFile } from './editor.ts';
import { addPackage, buttonFor, cardOf, panelOf, showUsed } from './mates.ts';
import { openProject, showPanel, templateFiles, useWorkshop } from './workshop.ts';

const COURSE = `title: Sample class
levels:
  - { id: Filters, rank: 1, kinds: [filter] }
  - { id: Booths, rank: 2, kinds: [app] }
`;
const LIBRARIES = {
  'sample-pad': { dependencies: { 'sample-repeat': '^1.0.0' } },
  'sample-repeat': {},
};

describeInBrowser('classmates’ work in a course of the teacher’s own', () => {
  const asked = [];
  /** Stands for npm. */
  const npm = createServer(({ url, headers }, response) => {
    asked.push(url);
    const name = url.split('/')[1];
    if (!LIBRARIES[name]) return response.writeHead(404).end('{}');
    const fields = { ...LIBRARIES[name], manyhands: undefined };
    const bytes = tarball(name, fields);
    if (url.endsWith('.tgz')) return response.end(bytes);
    const dist = {
      shasum: hash('sha1', bytes),
      tarball: `http://${headers.host}/${name}/-/${name}-1.0.0.tgz`,
    };
    const versions = { '1.0.0': { name, version: '1.0.0', ...fields, dist } };
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ name, 'dist-tags': { latest: '1.0.0' }, versions }));
  });
  const school = useWorkshop({ 'course.yaml': COURSE }, async () => {
    await once(npm.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${npm.address().port}/`;
  });
  afterAll(() => void npm.close());
  beforeAll(async () => {
    const filter = { manyhands: { kind: 'filter' } };
    const [sara, omid] = [await school.as('sara'), await school.as('omid')];
    for (let count = 10; count < 22; count++) await omid.upload(tarball(`@omid/blur-${count}`, filter));
    await sara.upload(tarball('@sara/sepia', { ...filter, description: 'عکس قدیمی' }));
  });
  const shown = (page) => panelOf(page).locator('.mates-card:visible h3').allInnerTexts();
  const names = (page) => expect.poll(() => shown(page), { timeout: 60_000 });

  test('the gallery is paged, what earns comes first, and picks go into classmates.js', async () => {
    const page = await school.sitDown('omid');
    const app = await templateFiles('app-own', '@omid/booth');
    await openProject(page, app);
    await showPanel(page, 'Classmates');
    await names(page).toHaveLength(10);
    // Among the rest, the order depends on the checks that the server has finished.
    const first = await shown(page);
    expect(first[0]).toBe('@sara/sepia');
    expect(await cardOf(page, first[1]).innerText()).toContain('it is your own team’s');
    await panelOf(page).getByRole('button', { name: 'Next' }).click();
    await names(page).toHaveLength(3);
    expect(new Set([...first, ...(await shown(page))]).size).toBe(13);
    // As an Arabic keyboard types it.
    await panelOf(page).getByRole('searchbox').fill('عكس');
    await names(page).toEqual(['@sara/sepia']);

    await addPackage(page, '@sara/sepia');
    await addPackage(page, '@omid/blur-10');
    expect(await readFile(page, 'classmates.js')).toMatch(
      /by: "سارا", exports: saraSepia.*exports: omidBlur10/s,
    );
    await showUsed(page);
    await buttonFor(page, 'Remove', '@omid/blur-10').click();
    await names(page).toEqual(['@sara/sepia']);
    expect(JSON.parse(await readFile(page, 'package.json')).dependencies).toEqual({ '@sara/sepia': '1.0.0' });

    await page.getByRole('combobox', { name: 'Language' }).selectOption('fa');
    await expect.poll(() => cardOf(page, '@sara/sepia').innerText()).toContain('برای تو');
    expect(await faultsOf(page)).toEqual([]);
  });

  test('a library comes through the class server with what it needs, and a tool is not downloaded', async () => {
    const page = await school.sitDown('sara');
    const lists = { dependencies: { 'sample-pad': '^1.0.0' }, devDependencies: { 'sample-tool': '^1.0.0' } };
    await openProject(page, packageFiles('@sara/padded', { manyhands: { kind: 'filter' }, ...lists }));
    await showUsed(page);
    await names(page).toEqual(['sample-pad']);
    expect(await cardOf(page, 'sample-pad').innerText()).toContain('a library from outside the class');
    expect(asked).toContain('/sample-repeat/-/sample-repeat-1.0.0.tgz');
    expect(asked.filter((url) => url.includes('tool'))).toEqual([]);
  });
});
