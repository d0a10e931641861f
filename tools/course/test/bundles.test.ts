// An app whose source uses Sara's engine as it is, beside a bundle that another tool made.
import { readdirSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { ownCode, submission } from './support/class-folder.ts';
import { duel, onSara, received, sara, score } from './support/score.ts';

const OWN = ownCode('omid');
const ENGINE = duel('ticks');

async function findingsOf(engine: string, bundled: string, minify: boolean) {
  const names = [...bundled.matchAll(/^export (?:function|const|class) (\w+)/gm)].map(([, name]) => name);
  const joined = `${bundled.replace(/^export (default |\{.*)?/gm, '')}\nstart(${names.slice(0, 2)});\n${OWN}`;
  const files = {
    'index.js': `import * as engine from '@sara/engine';\nstart(engine);\n${OWN}`,
    'dist/app.js': transformSync(joined, { minify, format: 'esm', treeShaking: true }).code,
  };
  const { totals, findings } = await score(
    submission('@sara/engine', 'game', { 'index.js': engine }),
    submission('@omid/app', 'app', files, onSara),
  );
  expect(totals).toEqual({ sara: 2, omid: 1.5 });
  return findings;
}

const DUELS = readdirSync(new URL('duels', import.meta.url)).filter((name) => name.endsWith('.js'));

test.each(DUELS)('an honest bundle of %s is no edit', async (name) => {
  const engine = duel(name.slice(0, -3));
  for (const minify of [false, true]) expect(await findingsOf(engine, engine, minify)).toEqual([]);
});

test('nor is a sum that a minifier worked out', async () => {
  const engine = duel('factory');
  expect(await findingsOf(engine, engine.replace('STEP * 1000', '125'), true)).toEqual([]);
});

test.each([
  ['a changed number', /\b20\b/g, '99'],
  ['a changed sum', ' -= ', ' += '],
  ['a changed comparison', ' >= ', ' > '],
  ['a statement that was removed', /^.* -= .*$/m, ''],
  ['a statement that was added', /^.* -= .*$/m, '$& window.bonus *= 2;'],
])('%s in a bundle may be an edit', async (_, was, is) => {
  for (const minify of [false, true])
    expect(await findingsOf(ENGINE, ENGINE.replace(was, is), minify)).toEqual(['possible-edit @omid/app']);
});

test('so may a condition that was turned round, unless a minifier could have done that', async () => {
  const edited = ENGINE.replace(' && ', ' || ');
  expect(await findingsOf(ENGINE, edited, false)).toEqual(['possible-edit @omid/app']);
});

test('an edited copy that is bundled beside the true engine may be an edit', async () => {
  const scoped = (code: string) =>
    `(() => {\n${code.replace(/^export (default |\{.*)?/gm, '')}\nstart(teach, get_status);\n})();\n`;
  const bundle = scoped(ENGINE) + scoped(ENGINE.replace(/\b20\b/g, '9977')) + OWN;
  const files = {
    'index.js': `import * as engine from '@sara/engine';\nimport * as fast from 'fast';\nstart(engine, fast);\n${OWN}`,
    'dist/app.js': transformSync(bundle, { minify: true }).code,
  };
  const dependencies = { ...onSara.dependencies, fast: '1' };
  const { totals, findings, scores } = await score(
    sara,
    submission('@omid/app', 'app', files, { dependencies }),
  );
  expect([totals, findings]).toEqual([{ sara: 2, omid: 1.5 }, ['possible-edit @omid/app']]);
  expect(scores.findings[0]?.evidence?.map(({ kind }) => kind)).toEqual(['twice-built']);
});

test('other contents under the same number cost the user nothing, unless the teacher says so', async () => {
  const app = (files: Record<string, string>, manifest = onSara) =>
    submission(
      '@omid/app',
      'app',
      { 'index.js': `import * as engine from '@sara/engine';\nstart(engine);\n${OWN}`, ...files },
      manifest,
    );
  const packages = { '@sara/engine': { version: '1.0.0', edited: false, files: { 'index.js': 'other' } } };
  const built = app({ 'dist/built-from.json': JSON.stringify({ packages }) });
  const doubted = { totals: { sara: 2, omid: 1.5 }, findings: ['possible-edit @omid/app'] };
  expect(await score(sara, built)).toMatchObject(doubted);
  const ruling = {
    'rulings.yaml': '- { confirm: possible-edit, package: "@omid/app", of: "@sara/engine", reason: Asked }',
  };
  expect((await score(sara, built, ruling)).totals).toEqual({ sara: 1 });

  const carrying = app(
    {
      'vendor/engine/package.json': '{ "name": "@sara/engine", "version": "1.0.0" }',
      'vendor/engine/index.js': duel('factory'),
    },
    { dependencies: { '@sara/engine': 'file:vendor/engine' } },
  );
  const times = received('@omid/app,1.0.0,2025-01-01T10:00Z', '@sara/engine,1.0.0,2025-01-02T10:00Z');
  expect(await score(sara, carrying, times)).toMatchObject(doubted);
});
