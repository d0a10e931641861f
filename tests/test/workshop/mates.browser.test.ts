import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { scoreClass } from '@manyhands/course';
import { createApp, findEdits, readPatches } from '@manyhands/scaffold';
import { describeInBrowser, faultsOf, repositoryPath } from '@manyhands/testing';
import { beforeAll, expect, test, vi } from 'vitest';
import {
  classFolder,
  packageFiles,
  ROSTER,
  rawTarball,
  scratch,
  writeFiles,
} from '../../../apps/class-server/test/support/class.ts';
import { codeOf, openFile, readFile, replaceInFile, rowOf, shownText, writeFile } from './editor.ts';
import { addPackage, buttonFor, cardOf, findPackage, followTutorial, panelOf, showUsed } from './mates.ts';
import { filesIn, openProject, templateFiles, useWorkshop } from './workshop.ts';

const roster = `${ROSTER}lynx,Lynx (sample),lynx@example.org,\nfox,Fox (sample),fox@example.org,\n`;
const sample = (folder) => {
  const { 'package.json': _, ...files } = filesIn(repositoryPath('examples/class/submissions', folder));
  return files;
};
const packed = (files) =>
  rawTarball(Object.entries(files).map(([path, data]) => ({ path: `package/${path}`, data })));
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, data]) => [`${folder}/${path}`, data]));
const withFields = (files, fields) => ({
  ...files,
  'package.json': JSON.stringify({ ...JSON.parse(files['package.json']), ...fields }, null, 2),
});

const README = `# Chalk
<img src=x onerror="document.title='taken'"> <b>bold?</b>

![ours](castle.svg) ![theirs](https://elsewhere.invalid/seen.png) [up](#top) [run](javascript:alert(1))
`;
const OWN_WORDS = `A shopkeeper counts the coins in a drawer every evening before going home. She takes them out one by one,
and says the new sum aloud each time, so that she never has to remember more than a single number. Your loop does the same.`;
const ENGINE = packageFiles('@sara/engine', { description: 'A sample engine' }, sample('fox-engine'));
const ART = packageFiles(
  '@owls/art',
  { description: '<i>Chalk</i> drawings', manyhands: { kind: 'art' } },
  { ...sample('owls-art'), 'README.md': README },
);
const ENGINE_FILE = 'node_modules/@sara/engine/index.js';
const PATCH = 'patches/@sara+engine+1.0.0.patch';

describeInBrowser('classmates’ work in the workshop', () => {
  const school = useWorkshop({ 'roster.csv': roster });
  const teams = {};
  let app = {};
  async function publish(id, files) {
    teams[id] ??= await school.as(id);
    const { status, text } = await teams[id].upload(packed(files));
    expect(status, text).toBe(201);
  }
  const gallery = async () => ({
    ...(await teams.sara.get('api/class')).json,
    packages: (await teams.sara.get('api/packages')).json,
  });
  async function open(files, options) {
    const page = await school.sitDown('lynx', options);
    await openProject(page, files);
    return page;
  }
  const manifestIn = async (page) => JSON.parse(await readFile(page, 'package.json'));
  const textOf = (locator) => expect.poll(() => locator.innerText(), { timeout: 60_000 });

  async function usesOf(files) {
    const folder = classFolder({
      'roster.csv': roster,
      ...under('submissions/engine', ENGINE),
      ...under('submissions/art', ART),
      ...under('submissions/app', files),
    });
    const { uses } = await scoreClass(folder);
    rmSync(folder, { recursive: true });
    return Object.fromEntries(uses.map(({ used, state }) => [used, state]));
  }

  beforeAll(async () => {
    app = await templateFiles('app', '@lynx/game');
    await publish('sara', ENGINE);
    await publish('noam', ART);
    const lessons = await templateFiles('tutorial', '@omid/lessons', { topic: 'callbacks' });
    await publish('omid', { ...lessons, 'total/en.md': `${lessons['total/en.md']}\n${OWN_WORDS}` });
    const isChecked = async () => (await gallery()).packages.every(({ check, kit }) => kit || check);
    await vi.waitUntil(isChecked, { timeout: 100_000, interval: 500 });
  });

  test('one press writes what compose writes, and an edit is the patch that build writes', async () => {
    const page = await open(app);
    await findPackage(page, '@sara/engine');
    await textOf(cardOf(page, '@sara/engine')).toMatch(/Passes the check.*Points: 1\.5 for you, 2 for سارا/s);
    await addPackage(page, '@sara/engine');
    await textOf(cardOf(page, '@sara/engine')).toContain('only if it also has code of your own');
    await addPackage(page, '@owls/art');
    const written = async () => ({
      ...app,
      'package.json': await readFile(page, 'package.json'),
      'config.js': await readFile(page, 'config.js'),
    });
    const composed = await written();

    const folder = scratch(app);
    const picks = { games: ['@sara/engine'], art: ['@owls/art'] };
    await createApp(folder, { picks, gallery: await gallery(), isBare: true });
    for (const path of ['package.json', 'config.js']) expect(composed[path]).toBe(`${filesIn(folder)[path]}`);
    expect(await usesOf(composed)).toEqual({ '@sara/engine': 'unmodified', '@owls/art': 'unmodified' });

    await openFile(page, ENGINE_FILE);
    await page.keyboard.type('x');
    expect(await shownText(page)).toBe(`${ENGINE['index.js']}`);
    await page.getByRole('button', { name: 'Edit…' }).click();
    await textOf(page.getByRole('dialog')).toMatch(
      /Now\s+Points: 1\.5 for you, 2 for سارا\s+After an edit\s+Points: 0 for you, 1 for سارا/,
    );
    expect(await faultsOf(page)).toEqual([]);
    await page.getByRole('button', { name: 'Edit it' }).click();
    await page.context().setOffline(true);
    await replaceInFile(page, ENGINE_FILE, '}, 250);', '}, 125');
    await page.keyboard.type('); // faster', { delay: 20 });
    const edited = `${ENGINE['index.js']}`.replace('}, 250);', '}, 125); // faster');

    writeFiles(folder, under('node_modules/@sara/engine', { ...ENGINE, 'index.js': edited }));
    const [{ fresh }] = (await findEdits(folder, async () => packed(ENGINE))).edits;
    expect(fresh.path).toBe(PATCH);
    await rowOf(page, 'patches').waitFor();
    await expect.poll(() => readFile(page, PATCH)).toBe(fresh.text);
    expect(await readFile(page, ENGINE_FILE)).toBe(edited);
    const patched = { ...(await written()), [PATCH]: fresh.text };
    expect(await usesOf(patched)).toEqual({ '@sara/engine': 'edited', '@owls/art': 'unmodified' });
    // After a fresh install, the command builds with the edit.
    writeFiles(folder, { ...patched, ...under('node_modules/@sara/engine', ENGINE) });
    expect(readPatches(folder).pending.get(join(folder, ENGINE_FILE))).toBe(edited);
    rmSync(folder, { recursive: true });
    await showUsed(page);
    await textOf(cardOf(page, '@sara/engine')).toContain('0 for you, 1 for سارا, since you have edited');

    await replaceInFile(page, ENGINE_FILE, '125); // faster', '250);');
    await rowOf(page, 'patches').waitFor({ state: 'detached' });
    await textOf(cardOf(page, '@sara/engine')).toContain('1.5 for you, 2 for سارا');

    await replaceInFile(page, ENGINE_FILE, '250', '500');
    await cardOf(page, '@sara/engine').getByRole('button', { name: 'Undo my edits' }).click();
    await page.getByRole('button', { name: 'Undo them' }).click();
    await expect.poll(() => shownText(page)).toBe(`${ENGINE['index.js']}`);
    expect(await written()).toEqual(composed);

    for (const name of ['@sara/engine', '@owls/art']) {
      await buttonFor(page, 'Remove', name).click();
      await cardOf(page, name).waitFor({ state: 'detached' });
    }
    expect(await readFile(page, 'config.js')).toBe(`${app['config.js']}`);
    expect((await manifestIn(page)).dependencies ?? {}).toEqual({});
  });

  test('a classmate’s text stays text, and a plugin is told the truth', async () => {
    const page = await open(await templateFiles('engine', '@lynx/engine'));
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await findPackage(page, '@owls/art');
    await textOf(cardOf(page, '@owls/art')).toMatch(
      /<i>Chalk<\/i> drawings\s+No points: its level is not below/,
    );
    await panelOf(page).getByRole('button', { name: '@owls/art', exact: true }).click();
    const readme = page.locator('.mates-readme');
    await textOf(readme).toContain('<b>bold?</b>');
    expect(await readme.locator('img').evaluateAll((all) => all.map(({ alt }) => alt))).toEqual(['ours']);
    await expect.poll(() => readme.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    expect(await readme.locator('[href]').count()).toBe(0);
    expect(asked.filter((url) => url.includes('elsewhere'))).toEqual([]);
    await panelOf(page).getByRole('button', { name: 'index.js' }).click();
    await textOf(page.locator('.mates-files pre')).toContain('export const chalk');
    expect(await faultsOf(page)).toEqual([]);
    await panelOf(page).getByRole('button', { name: 'Back' }).click();

    await addPackage(page, '@owls/art');
    await textOf(cardOf(page, '@owls/art')).toContain("import { chalk } from '@owls/art';");
    await followTutorial(page, '@omid/lessons');
    const lessons = cardOf(page, '@omid/lessons');
    await textOf(lessons).toContain('Points: 1.5 for you, 2 for <b>Omid</b>');
    expect(await lessons.getByRole('link').getAttribute('href')).toBe(
      '/kit/learn.html?package=@omid/lessons',
    );
    expect(await manifestIn(page)).toMatchObject({
      dependencies: { '@owls/art': '1.0.0' },
      devDependencies: { '@omid/lessons': '1.0.0' },
    });

    await writeFile(page, 'look.js', "import { chalk } from '@owls/art';");
    await showUsed(page);
    await buttonFor(page, 'Remove', '@owls/art').click();
    await textOf(cardOf(page, '@owls/art')).toContain('look.js still imports it');
    expect(await faultsOf(page)).toEqual([]);
  });

  test('it installs the version that scoring takes, and says what it cannot install', async () => {
    const part = (name, version, fields) =>
      packageFiles(name, { version, manyhands: { kind: 'bot' }, ...fields }, { 'index.js': `// ${version}` });
    for (const version of ['1.0.0', '1.2.0', '2.0.0', '1.1.0'])
      await publish('fox', part('@fox/part', version));
    await publish('fox', part('@fox/whole', '1.0.0', { dependencies: { '@fox/part': '^2.0.0' } }));
    await publish('fox', part('@fox/spoilt', '1.0.0'));
    const page = await school.sitDown('lynx');
    await page.route('**/spoilt-1.0.0.tgz', (route) =>
      route.fulfill({ body: packed(part('@fox/spoilt', '6.6.6')) }),
    );
    const dependencies = {
      '@fox/part': '^1.0.0',
      '@fox/whole': '1.0.0',
      '@fox/spoilt': '1.0.0',
      '@fox/gone': '1.0.0',
      '@sara/engine': '1.0.0',
      'left-pad': '^1.3.0',
      old: 'npm:@fox/part@^1.0.0',
    };
    const lock = { packages: { 'node_modules/old': { name: '@fox/part', version: '1.0.0' } } };
    await openProject(page, {
      ...withFields(app, { dependencies }),
      'package-lock.json': JSON.stringify(lock),
      'patches/@sara+engine+0.9.0.patch': `--- a/${ENGINE_FILE}\n+++ b/${ENGINE_FILE}\n@@ -1 +1 @@\n-other\n+lines\n`,
    });
    await showUsed(page);
    await textOf(cardOf(page, '@fox/gone')).toContain('Nobody has published @fox/gone');
    await textOf(cardOf(page, 'left-pad')).toContain("only the class's packages");
    await textOf(cardOf(page, '@fox/spoilt')).toContain('arrived damaged');
    await textOf(cardOf(page, '@sara/engine')).toContain('does not fit @sara/engine 1.0.0');
    expect(await panelOf(page).locator('.mates-card:visible code').allInnerTexts()).toEqual([
      '1.2.0',
      '1.0.0',
      '1.0.0',
      '1.0.0',
      '1.0.0',
      '^1.3.0',
      '1.0.0',
    ]);
    expect(await readFile(page, 'node_modules/@fox/part/index.js')).toBe('// 1.2.0');
    expect(await readFile(page, 'node_modules/@fox/whole/node_modules/@fox/part/index.js')).toBe('// 2.0.0');
    await openFile(page, ENGINE_FILE);
    await page.keyboard.type('x');
    expect(await codeOf(page, ENGINE_FILE).innerText()).not.toMatch(/^x/);

    await buttonFor(page, 'Keep 1.2.0', '@fox/part').click();
    await expect.poll(async () => (await manifestIn(page)).dependencies['@fox/part']).toBe('1.2.0');
    await publish('fox', part('@fox/part', '2.1.0'));
    await panelOf(page).getByRole('button', { name: 'Refresh' }).click();
    await buttonFor(page, 'Use 2.1.0', '@fox/part').last().waitFor();
    expect(await readFile(page, 'node_modules/@fox/part/index.js')).toBe('// 1.2.0');
    await buttonFor(page, 'Use 2.1.0', '@fox/part').last().click();
    await expect.poll(async () => (await manifestIn(page)).dependencies.old).toBe('npm:@fox/part@2.1.0');
  });

  test('a trial runs in one’s own game, and changes nothing', async () => {
    const page = await open(app);
    const game = () => panelOf(page).frameLocator('iframe.run-shown').locator('body');
    await findPackage(page, '@sara/engine');
    await buttonFor(page, 'Try', '@sara/engine').click();
    await textOf(game()).toContain('@sara/engine');
    await panelOf(page).getByRole('button', { name: 'Back' }).click();
    expect(await buttonFor(page, 'Try', '@sara/engine').evaluate((one) => one.matches(':focus'))).toBe(true);
    expect(await readFile(page, 'config.js')).toBe(`${app['config.js']}`);
    expect(await readFile(page, 'package.json')).toBe(app['package.json']);

    await page.getByRole('link', { name: 'My projects' }).click();
    await openProject(page, await templateFiles('renderer', '@lynx/plain'));
    await findPackage(page, '@sara/engine');
    await buttonFor(page, 'Try', '@sara/engine').click();
    await textOf(game()).toMatch(/@lynx\/plain.*@sara\/engine/s);

    await page.getByRole('link', { name: 'My projects' }).click();
    await openProject(page, withFields(ENGINE, { name: '@lynx/quick' }));
    await findPackage(page, '@owls/art');
    await buttonFor(page, 'Try', '@owls/art').click();
    await textOf(game()).toMatch(/@lynx\/quick.*Chalk/s);
    expect(await faultsOf(page)).toEqual([]);
    expect((await manifestIn(page)).dependencies).toBeUndefined();
  });

  test('packages that have left the gallery can be taken out of an app', async () => {
    const gone = (await gallery()).packages.map((one) => ({
      ...one,
      name: one.name.replace(/^@(sara|owls)\//, '@fox/old-'),
    }));
    const folder = scratch(app);
    const picks = { games: ['@fox/old-engine'], art: ['@fox/old-art'] };
    await createApp(folder, { picks, gallery: { ...(await gallery()), packages: gone }, isBare: true });
    const page = await open(filesIn(folder));
    rmSync(folder, { recursive: true });
    await showUsed(page);
    for (const name of Object.values(picks).flat()) {
      await buttonFor(page, 'Remove', name).click();
      await cardOf(page, name).waitFor({ state: 'detached' });
    }
    expect(await readFile(page, 'config.js')).toBe(`${app['config.js']}`);
  });
});
