import { describe, expect, test } from 'vitest';
import { packageFiles, submission, within } from './support/class-folder.ts';
import { duel, ENGINE, onSara, sara, score, tarball } from './support/score.ts';

const UNMODIFIED = {
  totals: { sara: 2, omid: 1.5 },
  uses: ['@omid/app @sara/engine unmodified'],
  findings: [],
};
const EDITED = { totals: { sara: 1 }, uses: ['@omid/app @sara/engine edited'], findings: [] };
const UNUSED = { totals: {}, uses: [], findings: ['unused-dependency @omid/app'] };

const app = async (files = {}, manifest: Record<string, unknown> = onSara, ...more) => {
  const { totals, uses, findings } = await score(
    sara,
    submission('@omid/app', 'app', files, manifest),
    ...more,
  );
  return { totals, uses, findings };
};
const engineFiles = (code = ENGINE) => packageFiles('@sara/engine', 'game', { 'index.js': code });
const own = { 'index.js': 'export const title = "Duel";' };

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
    ['a.js', 'import * as engine from "@sara/engine"'],
    ['a.js', 'import { default as e, teach } from "@sara/engine/lib/x.js"'],
    ['a.js', 'export * from "@sara/engine"'],
    ['a.js', 'export * as engine from "@sara/engine"'],
    ['a.js', 'export { teach } from "@sara/engine"'],
    ['a.js', 'import type from "@sara/engine"'],
    ['a.js', 'import data from "@sara/engine/package.json" with { type: "json" }'],
    ['a.cjs', 'const { teach } = require("@sara/engine")'],
    ['a.js', 'const load = () => import("@sara/engine")'],
    ['a.js', 'await import(`@sara/engine`)'],
    ['a.js', 'for (const name of ["@sara/engine"]) await import(name)'],
    ['a.js', 'new URL("@sara/engine/castle.svg", import.meta.url)'],
    ['a.js', 'const broken = ;\nimport "@sara/engine"'],
    ['a.js', 'import "@sara/engine"\nfunction ( {'],
    ['a.ts', 'import { type Status, teach } from "@sara/engine"; const s: Status = teach()'],
    ['a.ts', 'import { Engine } from "@sara/engine"; const e: Engine = new Engine()'],
    ['a.ts', 'import engine = require("@sara/engine"); engine.teach()'],
    ['a.tsx', 'import { View } from "@sara/engine"; const v: View = <View />'],
    ['index.html', '<p>It\'s a duel</p><script type="module">import "@sara/engine"</script>'],
    ['a.css', '@import "@sara/engine/style.css";'],
    ['src/contest.js', 'import "@sara/engine"'],
  ])('when %s has: %s', async (path, code) => {
    expect(await app({ ...own, [path]: code })).toEqual(UNMODIFIED);
  });

  test('as a devDependency, through "imports", or from a file that only looks like a test', async () => {
    const index = { 'index.js': 'import "@sara/engine"' };
    expect(await app(index, { devDependencies: onSara.dependencies })).toEqual(UNMODIFIED);
    expect(
      await app({ 'index.js': 'import "#e"' }, { ...onSara, imports: { '#e': '@sara/engine' } }),
    ).toEqual(UNMODIFIED);
    expect(await app({ 'index.js': 'import "./test.js"', 'test.js': index['index.js'] })).toEqual(UNMODIFIED);
  });

  test('of a tarball that holds only its build', async () => {
    const { 'package.json': manifest } = packageFiles('@omid/app', 'app', {}, onSara);
    const packed = tarball({ 'package.json': manifest, 'dist/index.js': 'import "@sara/engine"' });
    expect(await score(sara, { 'submissions/week/2/omid.tgz': packed })).toMatchObject(UNMODIFIED);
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
    expect(await app({ 'index.js': code })).toEqual(UNMODIFIED);
  });
});

test.each([
  ['a.js', '// import "@sara/engine"\nconst text = \'import "@sara/engine"\'; console.log("@sara/engine")'],
  ['a.js', '/** @type {import("@sara/engine").Status} */ let status'],
  ['a.js', 'import "@sara/engine-two"'],
  ['a.ts', 'import type { Status } from "@sara/engine"'],
  ['a.ts', 'import type Status from "@sara/engine"'],
  ['a.ts', 'import { type Status } from "@sara/engine"'],
  ['a.ts', 'import { Status } from "@sara/engine"; let s: Status'],
  ['a.ts', 'import * as e from "@sara/engine"; let s: typeof e'],
  ['a.ts', 'export type { Status } from "@sara/engine"'],
  ['a.ts', 'export { type Status } from "@sara/engine"'],
  ['a.ts', 'let s: import("@sara/engine").Status'],
  ['a.d.ts', 'import { Status } from "@sara/engine"'],
  ['test/a.js', 'import "@sara/engine"'],
  ['src/a.spec.ts', 'import "@sara/engine"'],
  ['dist/old.js', 'import "@sara/engine"'],
  ['node_modules/x/index.js', 'import "@sara/engine"'],
  ['README.md', 'import "@sara/engine"'],
])('a dependency is unused when only %s has: %s', async (path, code) => {
  expect(await app({ ...own, [path]: code })).toEqual(UNUSED);
});

test('an import that is not a direct dependency is no use, and the teacher is told', async () => {
  const result = await score(sara, submission('@omid/app', 'app', { 'index.js': 'import "@sara/engine"' }));
  expect(result.uses).toEqual([]);
  expect(result.warnings).toContain('imports @sara/engine without listing it');
});

test('an alias of something from outside the class is not the classmate’s', async () => {
  expect((await app({}, { dependencies: { '@sara/engine': 'npm:left-pad@1' } })).uses).toEqual([]);
});

describe('an edit', () => {
  const patched = "patchedDependencies:\n  '@sara/engine@1.0.0':\n    hash: abc\n    path: patches/a.patch\n";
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
