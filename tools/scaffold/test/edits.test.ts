import { hash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildApp, findEdits, recordEdits } from '@manyhands/scaffold';
import { create } from 'tar';
import { expect, test } from 'vitest';
import { edit, make, read, scratch, write } from './support.ts';

const ENGINE = 'node_modules/@sara/engine';
const PATCH = 'patches/@sara+engine+1.0.0.patch';
const SOURCE =
  "export const health = 'twenty';\nexport const a = 1;\nexport const b = 2;\nexport const last = 3;\n";

/** A small app whose engine can be installed again, and downloaded until the network is cut. */
async function setUp(kind = 'app') {
  const [app, from] = [scratch(), scratch()];
  const manifest = (name, kind, more) =>
    JSON.stringify({ name, version: '1.0.0', manyhands: { kind }, ...more });
  write(from, 'package/package.json', manifest('@sara/engine', 'game', { exports: './index.js' }));
  write(from, 'package/index.js', SOURCE);
  write(from, 'package/README.md', 'Notes');
  write(from, 'package/flag.png', Buffer.from([137, 0, 1]));
  await create({ gzip: true, cwd: from, file: join(from, 'engine.tgz') }, ['package']);
  write(app, 'package.json', manifest('@omid/app', kind, { dependencies: { '@sara/engine': '1.0.0' } }));
  write(app, 'main.js', "import * as engine from '@sara/engine';\nconsole.log(engine);\n");
  const install = () => {
    rmSync(join(app, ENGINE), { recursive: true, force: true });
    cpSync(join(from, 'package'), join(app, ENGINE), { recursive: true });
  };
  install();
  const recorded = () => JSON.parse(read(app, 'dist/built-from.json'));
  return { app, install, recorded, download: async () => readFileSync(join(from, 'engine.tgz')) };
}

test('line endings, notes and stray files are no edit, and the build records the author’s hashes', async () => {
  const { app, recorded, download } = await setUp();
  write(app, `${ENGINE}/index.js`, `\ufeff${SOURCE.replaceAll('\n', '\r\n')}`);
  write(app, `${ENGINE}/README.md`, 'My notes');
  write(app, `${ENGINE}/debug.log`, 'A line');
  expect(await buildApp(app, download)).toMatchObject({ edits: [], uncompared: [] });
  const files = { 'index.js': hash('sha256', SOURCE, 'base64') };
  expect(recorded()).toEqual({
    format: 1,
    bundle: hash('sha256', readFileSync(join(app, 'dist/app.js')), 'base64'),
    packages: { '@sara/engine': { version: '1.0.0', edited: false, files } },
  });
});

test('an edit becomes a patch that follows later edits, outlives an install, and can be undone', async () => {
  const { app, install, recorded, download } = await setUp();
  await buildApp(app, download);
  edit(app, `${ENGINE}/index.js`, 'twenty', 'thirty');
  expect((await findEdits(app)).edits).toMatchObject([{ fresh: { files: ['index.js'] } }]);
  expect(existsSync(join(app, 'patches'))).toBe(false);
  expect((await buildApp(app)).edits).toMatchObject([{ name: '@sara/engine', patches: [PATCH] }]);
  expect((await buildApp(app)).edits).toMatchObject([{ fresh: undefined }]);

  edit(app, `${ENGINE}/index.js`, "'thirty';", "more;\nimport { more } from './more.js';");
  edit(app, `${ENGINE}/index.js`, 'export const last = 3;\n', '');
  write(app, `${ENGINE}/more.js`, "export const more = 'forty';");
  await buildApp(app);
  const [played, record] = [read(app, 'dist/app.js'), recorded()];
  expect([played.includes('forty'), record.packages['@sara/engine'].edited]).toEqual([true, true]);
  install();
  expect((await buildApp(app)).edits).toMatchObject([{ fresh: undefined }]);
  expect([read(app, 'dist/app.js'), recorded()]).toEqual([played, record]);

  rmSync(join(app, PATCH));
  await buildApp(app);
  expect([read(app, 'dist/app.js').includes('twenty'), recorded().packages['@sara/engine'].edited]).toEqual([
    true,
    false,
  ]);
});

test.each([
  ['flag.png', Buffer.from([137, 0, 2])],
  [
    'package.json',
    '{ "name": "@sara/engine", "version": "1.0.0", "manyhands": { "kind": "game" }, "main": "index.js" }',
  ],
  ['package.json', '{ "name": "@manyhands/engine", "version": "1.0.0", "main": "index.js" }'],
])('a changed %s is an edit too', async (path, contents) => {
  const { app, recorded, download } = await setUp();
  write(app, `${ENGINE}/${path}`, contents);
  await buildApp(app, download);
  expect([read(app, PATCH).includes(path), recorded().packages['@sara/engine'].edited]).toEqual([true, true]);
});

test('a changed or added picture outlives an install, and a later change of it wins', async () => {
  const { app, install, download } = await setUp();
  const named = ['flag', 'new'].map((name) => `new URL('./${name}.png', import.meta.url)`);
  edit(app, `${ENGINE}/index.js`, "'twenty'", `[${named}]`);
  const [first, added, later] = [2, 3, 4].map((last) => Buffer.from([137, 0, 0, 0, 0, last]));
  const plays = async (bytes) => {
    await buildApp(app, download);
    const script = read(app, 'dist/app.js');
    return [bytes, added].every((one) => script.includes(one.toString('base64')));
  };
  write(app, `${ENGINE}/new.png`, added);
  for (const bytes of [first, later]) {
    write(app, `${ENGINE}/flag.png`, bytes);
    expect(await plays(bytes)).toBe(true);
    install();
    expect(await plays(bytes)).toBe(true);
    expect((await findEdits(app)).edits).toMatchObject([{ fresh: undefined }]);
  }
});

test('a patch that is installed is not declared a second time', async () => {
  const { app, download } = await setUp();
  const lines = "-export const health = 'twenty';\n+export const health = 'thirty';\n";
  write(app, 'patches/@sara/engine@1.0.0.patch', `--- a/index.js\n+++ b/index.js\n@@ -1 +1 @@\n${lines}`);
  edit(app, `${ENGINE}/index.js`, 'twenty', 'thirty');
  await buildApp(app, download);
  expect(readdirSync(join(app, 'patches'))).toEqual(['@sara']);
});

test('with no original to compare, nobody is accused, and the record has what was played', async () => {
  const { app, recorded, download } = await setUp();
  const entry = { version: '1.0.0', integrity: `sha512-${hash('sha512', 'another class’s', 'base64')}` };
  write(app, 'package-lock.json', JSON.stringify({ packages: { [ENGINE]: entry } }, null, 2));
  edit(app, `${ENGINE}/index.js`, 'twenty', 'thirty');
  expect(await buildApp(app, download)).toMatchObject({ edits: [], uncompared: ['@sara/engine'] });
  expect(recorded().packages['@sara/engine'].files['index.js']).toBe(
    hash('sha256', read(app, ENGINE, 'index.js'), 'base64'),
  );
});

test('a package that is no app notes its edits where npm publish keeps them, for as long as they last', async () => {
  const { app, install, recorded, download } = await setUp('bot');
  edit(app, `${ENGINE}/index.js`, 'twenty', 'thirty');
  await recordEdits(app, download);
  expect(recorded().packages).toEqual({ '@sara/engine': { version: '1.0.0', edited: true, files: {} } });
  install();
  rmSync(join(app, PATCH));
  await recordEdits(app);
  expect(readdirSync(join(app, 'dist'))).toEqual([]);
  expect(JSON.parse(read(await make('bot'), 'package.json')).scripts.prepublishOnly).toContain(
    '--edits-only',
  );
});
