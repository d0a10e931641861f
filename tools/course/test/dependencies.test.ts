import { describe, expect, test } from 'vitest';
import { ownCode, packageFiles, submission, within } from './support/class-folder.ts';
import { duel, ENGINE, onSara, sara, score, tarball } from './support/score.ts';

const UNMODIFIED = {
  totals: { sara: 2, omid: 1.5 },
  uses: ['@omid/app @sara/engine unmodified'],
  findings: [],
};
const EDITED = { totals: { sara: 1 }, uses: ['@omid/app @sara/engine edited'], findings: [] };
const UNUSED = { totals: {}, uses: [], findings: ['unused-dependency @omid/app'] };

const USE = 'import { teach } from "@sara/engine"; start(teach);';

const app = async (files = {}, manifest: Record<string, unknown> = onSara, ...more) => {
  const { totals, uses, findings } = await score(
    sara,
    submission('@omid/app', 'app', files, manifest),
    ...more,
  );
  return { totals, uses, findings };
};
const engineFiles = (code = ENGINE) => packageFiles('@sara/engine', 'game', { 'index.js': code });
const own = { 'index.js': ownCode('omid') };
/** An app whose entry loads one more file. */
const loading = (path: string, code: string) => ({
  'index.js': `export * from './${path}';\n${own['index.js']}`,
  [path]: code,
});

describe('a dependency is a use', () => {
  test.each([
    ['@sara/engine', '^1.0.0'],
    ['@sara/engine', 'workspace:*'],
    ['engine', 'npm:@sara/engine@1'],
    ['engine', 'npm:@sara/engine'],
    ['@reza/engine', 'npm:@sara/engine@^1'],
    ['engine', 'workspace:@sara/engine@*'],
    ['engine', 'workspace:../sara-engine'],
    ['engine', 'file:../sara-engine/'],
    ['engine', 'file:..\\sara-engine'],
    ['engine', 'link:../sara-engine'],
    ['@sara/engine', 'file:../../Downloads/engine'],
    ['engine', 'file:../../Downloads/sara-engine-1.0.0.tgz'],
    ['engine', 'https://class.example/@sara/engine/-/engine-1.0.0.tgz'],
  ])('as "%s": "%s"', async (key, spec) => {
    expect(await app({}, { dependencies: { [key]: spec } })).toEqual(UNMODIFIED);
  });

  test.each([
    ['a.js', 'import * as engine from "@sara/engine"; start(engine.teach)'],
    ['a.js', 'import { default as e, teach } from "@sara/engine/lib/x.js"; setInterval(teach)'],
    ['a.js', 'import { teach } from "@sara/engine"; export const game = { teach }'],
    ['a.js', 'import { teach } from "@sara/engine"; export { teach }'],
    ['a.js', `import { name } from "@sara/engine"; document.title = \`\${name}!\``],
    ['a.js', 'import { teach } from "@sara/engine"; function f(teach) { return start(teach) } f(teach)'],
    [
      'a.js',
      'import { teach } from "@sara/engine"; export function f() { { let teach } return teach(side) }',
    ],
    ['a.js', 'async function f() { const engine = await import("@sara/engine"); start(engine.teach) }'],
    ['a.js', 'export * from "@sara/engine"'],
    ['a.js', 'export * as engine from "@sara/engine"'],
    ['a.js', 'export { teach } from "@sara/engine"'],
    ['a.js', 'import type from "@sara/engine"; start(type.teach)'],
    ['a.js', 'import data from "@sara/engine/package.json" with { type: "json" }; alert(data.name)'],
    ['a.cjs', 'const { teach } = require("@sara/engine"); start(teach)'],
    ['a.cjs', 'module.exports = require("@sara/engine")'],
    ['a.js', 'const load = () => import("@sara/engine")'],
    ['a.js', 'const engine = await import(`@sara/engine`); start(engine.teach)'],
    ['a.js', 'import("@sara/engine").then(start)'],
    ['a.js', 'for (const name of ["@sara/engine"]) start(await import(name))'],
    ['a.js', `start(await import(\`@sara/\${location.hash}\`))`],
    ['a.js', 'new URL("@sara/engine/castle.svg", import.meta.url)'],
    ['a.js', 'import "@sara/engine/style.css"'],
    ['a.js', 'const broken = ;\nimport { teach } from "@sara/engine"; start(teach)'],
    ['a.js', 'import { teach } from "@sara/engine"; start(teach)\nfunction ( {'],
    ['a.ts', 'import { type Status, teach } from "@sara/engine"; const s: Status = start(teach)'],
    ['a.ts', 'import { Engine } from "@sara/engine"; const e: Engine = new Engine()'],
    ['a.ts', 'import engine = require("@sara/engine"); start(engine.teach)'],
    ['a.tsx', 'import { View } from "@sara/engine"; const v: View = <View />'],
    ['a.vue', '<script setup>import View from "@sara/engine"</script><template><View /></template>'],
    ['a.css', '@import "@sara/engine/style.css";'],
    ['src/contest.js', USE],
    ['test.js', USE],
  ])('when the loaded file %s has: %s', async (path, code) => {
    expect(await app(loading(path, code))).toEqual(UNMODIFIED);
  });

  const page = (source: string) => `<p>It's a duel</p><script type="module" src="${source}"></script>`;
  const work = `${USE}\n${ownCode('omid')}`;

  test.each([
    ['a page’s own script', { 'index.html': `<p>It's a duel</p><script type="module">${work}</script>` }, {}],
    [
      'a page that loads it through other files',
      { 'index.html': page('/js/a.js?v=2'), 'js/a.js': 'import "../b"', 'b/index.js': work },
      {},
    ],
    ['a page in a folder', { 'site/play.html': page('a.js'), 'site/a.js': work }, {}],
    [
      'a script that a script adds to the page',
      { 'index.html': page('a.js'), 'a.js': 'document.createElement("script").src = "b.js"', 'b.js': work },
      {},
    ],
    ['a worker', { 'index.js': 'new Worker(new URL("./b.js", import.meta.url))', 'b.js': work }, {}],
    [
      'a file that is chosen at run time',
      { 'index.js': 'import("./levels/" + n + ".js")', 'levels/1.js': work },
      {},
    ],
    ['a file whose name cannot be told', { 'index.js': 'import(location.hash)', 'b.js': work }, {}],
    [
      'an import map',
      {
        'index.html': `<script type="importmap">{"imports":{"e":"./node_modules/@sara/engine/index.js"}}</script>${page('a.js')}`,
        'a.js': work.replace('@sara/engine', 'e'),
      },
      {},
    ],
    ['TypeScript whose entry is in dist', { 'src/index.ts': work }, { main: 'dist/index.js' }],
    [
      'TypeScript that imports by .js',
      { 'src/main.ts': 'import "./play.js"', 'src/play.ts': work, 'dist/main.js': 'import "./play.js"' },
      { exports: { '.': { types: './dist/main.d.ts', default: './dist/main.js' } } },
    ],
    ['a build of unknown sources', { 'code/duel.ts': work }, { main: 'out/bundle.js' }],
    ['a path alias', { 'src/main.ts': 'import "@/play"', 'src/play.ts': work }, {}],
    ['a start script', { 'server.js': work }, { scripts: { start: 'node server.js' } }],
    ['a command', { 'cli.js': work }, { bin: { duel: 'cli.js' } }],
    ['an app’s config.js', { 'config.js': work }, {}],
    ['a package with no entry at all', { 'duel.js': work }, {}],
    ['"imports"', { 'index.js': work.replace('@sara/engine', '#e') }, { imports: { '#e': '@sara/engine' } }],
    ['a devDependency', { 'index.js': work }, { dependencies: {}, devDependencies: onSara.dependencies }],
    ['a tarball that holds only its build', { 'dist/index.js': work }, { main: 'dist/index.js' }],
  ])('in %s', async (_, files, manifest) => {
    const { 'package.json': json } = packageFiles('@omid/app', 'app', {}, { ...onSara, ...manifest });
    const packed = { 'submissions/week/2/omid.tgz': tarball({ 'package.json': json, ...files }) };
    expect(await score(sara, packed)).toMatchObject(UNMODIFIED);
  });

  test.each([
    [
      'package-lock.json',
      JSON.stringify({ packages: { 'node_modules/engine': { name: '@sara/engine' } } }, null, 2),
    ],
    [
      'pnpm-lock.yaml',
      "importers:\n  .:\n    dependencies:\n      engine:\n        version: '@sara/engine@file:../x'\n",
    ],
  ])('when only %s knows its name, with LF or CRLF', async (path, text) => {
    for (const ending of ['\n', '\r\n']) {
      const files = { [path]: text.replaceAll('\n', ending) };
      expect(await app(files, { dependencies: { engine: 'file:../x' } })).toEqual(UNMODIFIED);
    }
  });

  test('when it is wrapped, configured and subclassed', async () => {
    const code =
      'import Base from "@sara/engine"; export class Mine extends Base { teach() { return super.teach({ coins: 9 }); } }';
    expect(await app(loading('a.js', code))).toEqual(UNMODIFIED);
  });
});

test.each([
  ['a.js', '// import "@sara/engine"\nconst text = \'import "@sara/engine"\'; console.log("@sara/engine")'],
  ['a.js', '/** @type {import("@sara/engine").Status} */ let status'],
  ['a.js', 'import "@sara/engine"'],
  ['a.js', 'import {} from "@sara/engine"'],
  ['a.js', 'export {} from "@sara/engine"'],
  ['a.js', 'import * as engine from "@sara/engine"'],
  ['a.js', 'import { teach } from "@sara/engine"; // teach()\nlog("teach", a.teach, { teach: 1 })'],
  ['a.js', 'import { teach } from "@sara/engine"; function f(teach) { return teach() }'],
  ['a.js', 'await import("@sara/engine")'],
  ['a.js', 'const engine = await import("@sara/engine")'],
  ['a.js', 'const names = ["@sara/engine"]; start(await import("./index.js"))'],
  ['a.cjs', 'require("@sara/engine")'],
  ['a.cjs', 'const { teach } = require("@sara/engine")'],
  ['a.js', 'import { teach } from "@sara/engine-two"; teach()'],
  ['a.ts', 'import type { Status } from "@sara/engine"'],
  ['a.ts', 'import type Status from "@sara/engine"'],
  ['a.ts', 'import { type Status } from "@sara/engine"'],
  ['a.ts', 'import { Status } from "@sara/engine"; let s: Status'],
  ['a.ts', 'import * as e from "@sara/engine"; let s: typeof e'],
  ['a.ts', 'export type { Status } from "@sara/engine"'],
  ['a.ts', 'export { type Status } from "@sara/engine"'],
  ['a.ts', 'let s: import("@sara/engine").Status'],
  ['a.d.ts', 'import { Status } from "@sara/engine"'],
])('a dependency is unused when only the loaded file %s has: %s', async (path, code) => {
  const { findings, ...rest } = await app(loading(path, code));
  expect({ ...rest, findings: findings.filter((one) => !one.startsWith('missing')) }).toEqual(UNUSED);
});

test.each([
  ['unloaded.js', {}],
  ['test/a.js', {}],
  ['src/a.spec.ts', {}],
  ['dist/old.js', {}],
  ['node_modules/x/index.js', {}],
  ['README.md', {}],
  ['a.js', { 'b.js': 'import "./a.js"' }],
  ['a.js', { 'test/a.test.js': 'import "../a.js"' }],
  ['a.js', { 'index.html': '<!-- <script src="a.js"></script> -->' }],
])('a dependency is unused when only %s has it, which nothing loads (%j)', async (path, more) => {
  expect(await app({ ...own, ...more, [path]: USE })).toEqual(UNUSED);
});

test('a dependency that is passed on to a file that takes nothing of it is unused', async () => {
  const barrel = { 'all.js': 'export { teach } from "@sara/engine"; export const two = 2;' };
  const taking = (name: string) =>
    app({ ...barrel, 'index.js': `import { ${name} } from './all.js'; start(${name});\n${own['index.js']}` });
  expect([await taking('two'), await taking('teach')]).toEqual([UNUSED, UNMODIFIED]);
});

test.each(['void engine', 'engine;', 'console.log(engine)'])(
  'a use that is only "%s" counts, until the teacher confirms that it is a token',
  async (code) => {
    const files = loading('a.js', `import engine from "@sara/engine";\n${code}`);
    expect(await app(files)).toEqual({ ...UNMODIFIED, findings: ['token-use @omid/app'] });
    const ruling = { 'rulings.yaml': '- { confirm: token-use, package: "@omid/app", reason: Asked }' };
    expect((await app(files, onSara, ruling)).totals).toEqual({});
  },
);

test('an import that is not a direct dependency is no use, until the teacher allows it', async () => {
  expect(await app(loading('a.js', USE), {})).toEqual({
    ...UNUSED,
    findings: ['undeclared-import @omid/app'],
  });
  const ruling = { 'rulings.yaml': '- { dismiss: undeclared-import, package: "@omid/app", reason: Forgot }' };
  expect((await app(loading('a.js', USE), {}, ruling)).totals).toEqual(UNMODIFIED.totals);
});

test('an alias of something from outside the class is not the classmate’s', async () => {
  expect((await app({}, { dependencies: { '@sara/engine': 'npm:left-pad@1' } })).uses).toEqual([]);
});

describe('an edit', () => {
  const patched = "patchedDependencies:\n  '@sara/engine@1.0.0':\n    hash: abc\n    path: patches/a.patch\n";
  const INSTALLED = 'node_modules/@sara/engine/index.js';
  const changed = within('vendor/engine', engineFiles('export const coins = 99;'));

  test.each([
    ['a pnpm patch', {}, { pnpm: { patchedDependencies: { '@sara/engine@1.0.0': 'patches/a.patch' } } }],
    [
      'a patch in pnpm-workspace.yaml',
      { 'pnpm-workspace.yaml': "patchedDependencies:\n  '@sara/engine': a.patch" },
      {},
    ],
    ['a patch in a lockfile', { 'pnpm-lock.yaml': patched }, {}],
    ['a patch in a lockfile with CRLF', { 'pnpm-lock.yaml': patched.replaceAll('\n', '\r\n') }, {}],
    ['patch-package', { 'patches/@sara+engine+1.0.0.patch': 'diff' }, {}],
    ['an npm 12 patch', { 'patches/@sara/engine@1.0.0.patch': 'diff' }, {}],
    ['a bun patch', {}, { patchedDependencies: { '@sara/engine@1.0.0': 'patches/a.patch' } }],
    ['a Yarn patch', {}, { dependencies: { '@sara/engine': 'patch:@sara/engine@npm%3A1.0.0#~/a.patch' } }],
    [
      'a Yarn resolution to a patch',
      {},
      { resolutions: { '@sara/engine@^1.0.0': 'patch:@sara/engine@1#./a.patch' } },
    ],
    ['sed before the build', {}, { scripts: { prebuild: `sed -i 's/20/99/' ${INSTALLED}` } }],
    ['a copy over an installed file', {}, { scripts: { postinstall: `cp mine.txt ${INSTALLED}` } }],
    ['a redirection', {}, { scripts: { build: 'cd node_modules/@sara/engine && echo 1 >> index.js' } }],
    [
      'a shell script',
      { 'fix.sh': `F=${INSTALLED}\nperl -pi -e s/20/99/ $F` },
      { scripts: { prepare: 'sh fix.sh' } },
    ],
    [
      'a script in Node',
      {
        'fix.cjs': `const file = join('node_modules', '@sara', 'engine', 'index.js');\nfs.writeFileSync(file, 'x');`,
      },
      { scripts: { postinstall: 'node ./fix.cjs' } },
    ],
    [
      'a hand, as the build recorded it',
      {
        'dist/built-from.json': JSON.stringify({
          packages: { '@sara/engine': { version: '1.0.0', edited: true } },
        }),
      },
      {},
    ],
    ['an npm override', changed, { overrides: { '@sara/engine': 'file:vendor/engine' } }],
    ['a nested npm override', {}, { overrides: { '@sara/engine': { '.': 'npm:other@1' } } }],
    ['a pnpm override', {}, { pnpm: { overrides: { '@sara/engine@>=1': 'github:omid/engine' } } }],
    ['a yarn resolution', {}, { resolutions: { '**/@sara/engine': 'npm:@omid/fork@1' } }],
    ['a changed folder', changed, { dependencies: { '@sara/engine': 'file:./vendor/engine' } }],
    [
      'a changed tarball',
      { 'e.tgz': tarball(engineFiles(`${ENGINE}// mine`)) },
      { dependencies: { e: 'file:e.tgz' } },
    ],
  ])('is %s', async (_, files, manifest) => {
    expect(await app(files, { ...onSara, ...manifest })).toEqual(EDITED);
  });

  test.each([
    ['an override to a version', {}, { overrides: { '@sara/engine': '1.0.0' } }],
    ['an override to itself', {}, { overrides: { '@sara/engine': '$@sara/engine' } }],
    ['an override to its own alias', {}, { pnpm: { overrides: { '@sara/engine': 'npm:@sara/engine@1' } } }],
    [
      'an override to the same content',
      within('e', engineFiles()),
      { overrides: { '@sara/engine': 'file:e' } },
    ],
    ['an override of what it depends on', {}, { overrides: { '@sara/engine': { dice: 'npm:other@1' } } }],
    ['an override for another parent', {}, { pnpm: { overrides: { 'other>@sara/engine': 'npm:x@1' } } }],
    ['a patch of another package', { 'patches/@sara+engine-two+1.0.0.patch': 'diff' }, {}],
    ['a script that copies from it', {}, { scripts: { build: `cp ${INSTALLED} public/` } }],
    [
      'a script that edits something else',
      {},
      { scripts: { build: `sed -i s/a/b/ index.html && cat ${INSTALLED}` } },
    ],
    ['an unchanged tarball', { 'e.tgz': tarball(engineFiles()) }, { dependencies: { e: 'file:e.tgz' } }],
  ])('is not %s', async (_, files, manifest) => {
    expect(await app(files, { ...onSara, ...manifest })).toEqual(UNMODIFIED);
  });

  test('is a patch in the student’s workspace around the package', async () => {
    const workspace = {
      'pnpm-workspace.yaml': "packages: [apps/*]\npatchedDependencies:\n  '@sara/engine': a.patch",
      'package.json': '{ "private": true }',
      ...within('apps/duel', packageFiles('@omid/app', 'app', {}, onSara)),
    };
    expect(await score(sara, within('submissions/omid', workspace))).toMatchObject(EDITED);
  });
});

describe('a use counts once for each two teams and level', () => {
  const second = submission('@sara/other', 'game', { 'index.js': duel('classes') });
  const both = { dependencies: { '@sara/engine': '1', old: 'npm:@sara/engine@0', '@sara/other': '1' } };

  test('however many packages and aliases', async () => {
    expect(await app({}, both, second, submission('@omid/second', 'app', {}, onSara))).toEqual(UNMODIFIED);
  });

  test('and is edited if any part is', async () => {
    const { totals, uses } = await app({ 'patches/@sara+other+1.0.0.patch': 'diff' }, both, second);
    expect([totals, uses]).toEqual([{ sara: 1 }, ['@omid/app @sara/other edited']]);
  });

  test('but again for another level of the same author', async () => {
    const manifest = { dependencies: { '@sara/engine': '1', '@sara/art': '1' } };
    expect((await app({}, manifest, submission('@sara/art', 'art'))).totals).toEqual({ sara: 4, omid: 3 });
  });
});
