import { packWork } from '@manyhands/class-server/student';
import { describeInBrowser, faultsOf } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { unpack } from '../../../apps/class-server/src/shelf/tarball.ts';
import { receiptsIn, scratch, tarball } from '../../../apps/class-server/test/support/class.ts';
import { solution } from '../../../tools/scaffold/test/solutions/index.ts';
import { LEADER, OWN } from '../coursework.ts';
import { appendToFile, readFile, rowOf } from './editor.ts';
import { commit } from './git.ts';
import { foresee, publishPanel, send, startProject } from './publish.ts';
import { openProject, templateFiles, useWorkshop } from './workshop.ts';

const unpacked = async (bytes) =>
  Object.fromEntries([...(await unpack(bytes))].map(([path, content]) => [path, `${content}`]));
const ids = ['ava', 'ben', 'cem', 'dan', 'eli', 'fay'];
const COURSE = `title: Sample class
timeZone: UTC
levels:
  - { id: tutorials, rank: 0, kinds: [tutorial], closes: "2020-01-01 08:00" }
  - { id: engines, rank: 1, kinds: [game, filter] }
  - { id: plugins, rank: 2, kinds: [bot] }
`;

describeInBrowser('starting and publishing in the workshop', () => {
  const school = useWorkshop({
    'course.yaml': COURSE,
    'roster.csv': `id,name,email\n${ids.map((id) => `${id},${id} (sample),${id}@example.org\n`).join('')}`,
    'starter/filter/index.js': 'export const filter = (pixels) => pixels;\n',
  });
  const engine = async (id) => ({
    ...(await templateFiles('engine', `@${id}/engine`)),
    'index.js': solution('engine') + LEADER,
    'leader.js': OWN.engine,
  });
  const versionsOf = (name) =>
    receiptsIn(school.folder).flatMap(([one, version]) => (one === name ? version : []));
  const back = (page) => page.getByRole('link', { name: 'My projects' }).click();

  test('the starts are the class’s, and write what the command writes', async () => {
    const page = await school.sitDown('ava');
    await page.locator('[data-start]').first().waitFor();
    const starts = await page
      .locator('[data-start]')
      .evaluateAll((all) => all.map((one) => one.dataset.start));
    expect(starts).toEqual(['tutorial', 'engine', 'arcade', 'cards', 'game', 'own-filter', 'bot']);
    expect(await page.locator('[data-start=tutorial]').innerText()).toContain('This level has closed');
    expect(await faultsOf(page)).toEqual([]);

    await startProject(page, 'cards', ' My Cards۲ ');
    const written = await templateFiles('cards', '@ava/my-cards2', { author: 'ava (sample)' });
    for (const path of ['package.json', 'game.js'])
      expect(await readFile(page, path)).toBe(`${written[path]}`);
    await back(page);
    await startProject(page, 'own-filter');
    expect(await readFile(page, 'index.js')).toBe('export const filter = (pixels) => pixels;\n');
    await back(page);
    await startProject(page, 'bot', '', { game: 'island' });
    expect(await readFile(page, 'index.js')).toContain("game: 'island'");
    await back(page);
    expect(await page.locator('.start-mine bdi').allInnerTexts()).toEqual([
      '@ava/bot',
      '@ava/filter',
      '@ava/my-cards2',
    ]);

    await page.locator('[data-start=cards]').click();
    for (const [name, fault] of [
      ['my-cards2', /has .*my-cards2.* already/],
      ['کارت', /only English letters/],
    ]) {
      await page.getByLabel('Its name').fill(name);
      await page.keyboard.press('Enter');
      await page.getByRole('alert').getByText(fault).waitFor();
    }
    expect(await faultsOf(page)).toEqual([]);
  });

  test('the engine that passed the lessons becomes a project', async () => {
    const files = { 'engine.js': "export { get_status } from './status.js';\n", 'status.js': '// mine\n' };
    const place = { package: '@manyhands/tutorials', topic: 'engine', lesson: 'package' };
    const text = JSON.stringify({ format: 1, ...place, drafts: {}, hints: 0, passed: { at: 1, files } });
    const key = `manyhands:learn:${JSON.stringify(Object.values(place))}`;
    await (await school.as('ben')).send('POST', 'api/work/ben/texts', {
      key,
      text,
      revision: '1',
      files: [],
      over: [],
    });
    const page = await school.sitDown('ben');
    await page.getByRole('button', { name: 'My engine from the lessons' }).click();
    expect(await readFile(page, 'status.js')).toBe('// mine\n');
    expect(JSON.parse(await readFile(page, 'package.json'))).toMatchObject({
      name: '@ben/engine',
      exports: './engine.js',
    });
  });

  test('the package is the command’s, a lost answer publishes once, and the next version gets the next number', async () => {
    const page = await school.sitDown('cem');
    const files = { ...(await engine('cem')), '.env': 'SECRET=1' };
    await openProject(page, files);
    await commit(page, 'Write the engine');
    expect(await foresee(page)).toContain('Nothing was found that would cost you points.');
    expect(await faultsOf(page)).toEqual([]);
    await page.route('**/api/publish', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await publishPanel(page).getByRole('button', { name: 'Publish now' }).click();
    await publishPanel(page).getByText('The class server does not answer').waitFor();
    await send(page);
    expect(versionsOf('@cem/engine')).toEqual(['1.0.0']);

    const sent = await unpacked((await (await school.as('cem')).get('api/mine/@cem/engine/1.0.0.tgz')).bytes);
    const byCommand = await unpacked((await packWork(scratch(files))).tarball);
    const isHistory = ([path]) => path.startsWith('.git/');
    expect(Object.entries(sent).filter((one) => !isHistory(one))).toEqual(Object.entries(byCommand));
    expect(Object.entries(sent).filter(isHistory)).toHaveLength(3);

    await appendToFile(page, 'README.md', 'It also tells who leads.\n');
    expect(await foresee(page)).toMatch(/@cem\/engine 1\.0\.1.*not committed yet/s);
    await appendToFile(page, 'README.md', 'And whether it is close.\n');
    await publishPanel(page).getByText('The project has changed since.').waitFor();
    await foresee(page);
    await send(page);
    expect(versionsOf('@cem/engine')).toEqual(['1.0.0', '1.0.1']);
    expect(JSON.parse(await readFile(page, 'package.json')).version).toBe('1.0.1');
  });

  test('a published package is opened again, without its build and the history that it carried', async () => {
    const files = { 'src/index.ts': '// source\n', 'dist/index.js': '', '.git/packed-refs': '' };
    await (await school.as('dan')).upload(tarball('@dan/sticks', { scripts: { build: 'tsc' } }, files));
    const page = await school.sitDown('dan');
    await page.getByRole('button', { name: '@dan/sticks' }).click();
    expect(await readFile(page, 'src/index.ts')).toBe('// source\n');
    expect(await rowOf(page, 'dist').count()).toBe(0);
    await commit(page, 'Carry on');
    await page.locator('.git-panel').getByText('Carry on').first().waitFor({ state: 'attached' });
  });

  test('a TypeScript game is built, with its types', { tags: 'main-path' }, async () => {
    const page = await school.sitDown('eli');
    await startProject(page, 'game');
    expect(await foresee(page)).toMatch(/It passes the check.*earn your team nothing/s);
    await send(page, 'Publish anyway');
    const sent = await unpacked((await (await school.as('eli')).get('api/mine/@eli/game/1.0.0.tgz')).bytes);
    expect(Object.keys(sent)).toEqual(
      expect.arrayContaining(['dist/index.js', 'dist/index.d.ts', 'src/game.ts']),
    );
  });

  test('another team’s name is refused, here and by the forecast, which stores nothing', async () => {
    const page = await school.sitDown('fay');
    await openProject(page, await engine('ava'));
    expect(await foresee(page)).toContain('Your team cannot publish @ava/engine');
    const fay = await school.as('fay');
    expect((await fay.send('POST', 'api/forecast', tarball('@ava/engine'))).json.code).toBe('not-your-scope');
    expect((await fay.send('POST', 'api/forecast', Buffer.from('no tarball'))).json.code).toBe('bad-package');
    const late = tarball('@fay/loops', { manyhands: { kind: 'tutorial', topic: 'git' } });
    expect((await fay.send('POST', 'api/forecast', late)).json.costs).toContainEqual(
      expect.objectContaining({ rule: 'late', holds: true }),
    );
    expect((await fay.get('api/mine')).json).toEqual([]);
  });
});
