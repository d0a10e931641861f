import { join } from 'node:path';
import { buildApp } from '@manyhands/scaffold';
import { describe, expect, test } from 'vitest';
import { appOf, edit, listing, make, read, scratch, write } from './support.ts';

const ENGINE = 'node_modules/@sara/engine/index.js';
const engineApp = () => appOf({ games: [listing('engine', '@sara/engine')] });
const patchOf = (path, from = 'const first = newCastle();') => `diff --git a/${path} b/${path}
--- a/${path}
+++ b/${path}
@@ -5,3 +5,4 @@
 }
 ${from}
+console.log('a patched soldier');
 const second = newCastle();
`;
const patchesIn = (folder) => read(folder, 'dist/app.js').split('a patched soldier').length - 1;

describe.each([
  ['patch-package', 'patches/@sara+engine+1.0.0.patch', ENGINE],
  ['pnpm', 'patches/@sara__engine@1.0.0.patch', 'index.js'],
  ['npm', 'patches/@sara/engine@1.0.0.patch', 'index.js'],
  ['bun', 'patches/@sara%2Fengine@1.0.0.patch', 'index.js'],
  ['Yarn', '.yarn/patches/@sara-engine-npm-1.0.0-9f3c1d2e4b.patch', 'index.js'],
])('a patch of %s', (_, file, path) => {
  test('is in the build once, whether or not it was installed, and whatever its line ends', async () => {
    const app = await engineApp();
    write(app, file, patchOf(path).replaceAll('\n', '\r\n'));
    const { credits } = await buildApp(app);
    expect(credits.filter(({ patched }) => patched).map(({ name }) => name)).toEqual(['@sara/engine']);
    const pending = patchesIn(app);
    expect(pending).toBeGreaterThan(0);
    expect(read(app, ENGINE)).not.toContain('a patched soldier');

    edit(app, ENGINE, 'const second', "console.log('a patched soldier');\nconst second");
    await buildApp(app);
    expect(patchesIn(app)).toBe(pending);

    write(app, file, patchOf(path, 'another version'));
    await expect(buildApp(app)).rejects.toThrow(`${file} does not fit @sara/engine 1.0.0`);
  });
});

test.each([
  ['npm and bun', { patchedDependencies: { '@sara/engine@1.0.0': './fixes/a.diff' } }],
  ['pnpm', { pnpm: { patchedDependencies: { '@sara/engine': 'fixes/a.diff' } } }],
  ['Yarn', { resolutions: { '@sara/engine@npm:1.0.0': 'patch:@sara/engine@npm%3A1.0.0#~/fixes/a.diff' } }],
])(
  'a patch that package.json declares for %s is built in, under any name and with the files that it adds',
  async (_, more) => {
    const app = await engineApp();
    write(app, 'package.json', JSON.stringify({ ...JSON.parse(read(app, 'package.json')), ...more }));
    await expect(buildApp(app)).rejects.toThrow('The patch fixes/a.diff for @sara/engine is missing');
    const [first] = read(app, ENGINE).split('\n');
    write(
      app,
      'fixes/a.diff',
      `--- a/index.js\n+++ b/index.js\n@@ -1 +1,2 @@\n+import './new.js';\n ${first}\n--- /dev/null\n+++ b/new.js\n@@ -0,0 +1 @@\n+console.log('a patched soldier');\n`,
    );
    await buildApp(app);
    expect(patchesIn(app)).toBeGreaterThan(0);
    expect(JSON.parse(read(app, 'dist/built-from.json')).packages['@sara/engine']).toMatchObject({
      edited: true,
      files: { 'new.js': expect.any(String) },
    });
  },
);

test('the art that an app does not use is left out', async () => {
  const app = await make('app');
  const { bytes: one } = await buildApp(app);
  edit(app, 'config.js', '{ meadow }', '{ meadow, neon }');
  edit(app, 'config.js', '[meadow]', '[meadow, neon]');
  expect((await buildApp(app)).bytes).toBeGreaterThan(one + 800_000);
});

test('files named by a template are inside, and one that cannot be found out is warned of', async () => {
  const app = await make('app');
  write(app, 'frames/1.svg', '<svg id="first-frame"/>');
  write(app, 'a b.svg', '<svg id="spaced"/>');
  const lines = [
    ['console.log(new URL(`./frames/$', '{self.n}.svg`, import.meta.url));'].join(''),
    "console.log(new URL(\n'a%20b.svg',\nimport.meta.url,\n));",
    "// new URL('./commented.png', import.meta.url)",
    'console.log(new URL(self.name, import.meta.url));',
  ];
  write(app, 'config.js', `${lines.join('\n')}\n${read(app, 'config.js')}`);
  const { warnings } = await buildApp(app);
  expect(read(app, 'dist/app.js')).toMatch(/first-frame/);
  expect(read(app, 'dist/app.js')).toMatch(/spaced/);
  expect(warnings).toEqual([expect.stringMatching(/^config\.js, line 7: .*Spell it out/)]);
});

test('what cannot be built is refused in words, and the last build stays', async () => {
  await expect(buildApp(scratch())).rejects.toThrow('There is no package.json');
  await expect(buildApp(await make('game'))).rejects.toThrow('Only an app is built');

  const app = await make('app');
  await buildApp(app);
  const before = read(join(app, 'dist/app.js'));
  edit(app, 'config.js', "'@manyhands/assets'", "'@noam/art'");
  await expect(buildApp(app)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining('config.js, line 1: @noam/art is not installed'),
  });
  expect(read(app, 'dist/app.js') === before).toBe(true);
});
