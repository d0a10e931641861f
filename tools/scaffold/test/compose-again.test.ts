import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createApp } from '@manyhands/scaffold';
import { expect, test } from 'vitest';
import { edit, galleryOf, listing, read, scratch, write } from './support.ts';

const shows = (game) => [{ role: 'presenter', entry: '.', export: 'presenter', game }];
const packages = [
  listing('engine', '@sara/engine'),
  listing('engine', '@reza/engine'),
  listing('game', '@noam/sticks'),
  listing('game', '@dana/look', { provides: shows('duel') }),
  listing('game', '@dana/isle', { provides: shows('island') }),
  listing('art', '@lior/art'),
  listing('art', '@owls/art'),
  listing('bot', '@tal/bot'),
  listing('renderer', '@tal/plain'),
];
const gallery = galleryOf(...packages);
const newer = galleryOf(...packages.map((one) => ({ ...one, version: '2.0.0' })));
const compose = (picks, folder = scratch(), more = {}) =>
  createApp(folder, { name: '@omid/app', title: 'Wars', picks, gallery, ...more });
const dependenciesOf = (folder) => JSON.parse(read(folder, 'package.json')).dependencies;
const FIRST = { games: ['@sara/engine'], art: ['@lior/art'], bots: ['@tal/bot'] };

test.each(['\n', '\r\n'])(
  'new picks go into an edited config, and all else stays, with line ending %j',
  async (end) => {
    const { folder } = await compose(FIRST);
    const own = `import { meadow, neon } from '@manyhands/assets';
import { classicTable, duel } from "@manyhands/game-duel";
import { strong as best } from '@manyhands/game-duel/bots';
import { duelPresenter } from '@manyhands/game-duel/presenter';
import { canvasRenderer } from '@manyhands/renderer-canvas';
import liorArt from '@lior/art';
import { bot as talBot } from '@tal/bot';
import { owlsArt, waves, withScore } from './mine.js';
import './mine.css';

const engines = {
  "@sara/engine": () => import("@sara/engine"),
  mine: () => import('./engine.js'), // still slow
};

export default {
  name: 'Wars',
  renderer: canvasRenderer,
  // Neon is for the night.
  art: [owlsArt, liorArt, meadow, neon],
  messages: { fa: { play: 'بزن بریم' } },
  games: [
    {
      game: duel,
      presenter: withScore(duelPresenter),
      bots: { waves, hard: best, '@tal/bot': talBot },
      classic: { table: classicTable, engines, first: '@sara/engine' },
    },
  ],
};
`;
    write(folder, 'config.js', own.replaceAll('\n', end));
    const picks = { games: ['@reza/engine'], art: ['@owls/art'], presenters: ['@dana/look'] };
    expect((await compose(picks, folder, { title: 'Peace' })).untouched).toEqual([]);
    const wanted = `import { presenter as danaLookPresenter } from '@dana/look';
import owlsArt2 from '@owls/art';
${own}`
      .replace(/import (\{ duelPresenter|liorArt).*\n/g, '')
      .replace(/ {2}"@sara.*\n/, '')
      .replace('slow\n', "slow\n  '@reza/engine': () => import('@reza/engine'),\n")
      .replace("'Wars'", "'Peace'")
      .replace('liorArt', 'owlsArt2')
      .replace('(duelPresenter)', '(danaLookPresenter)')
      .replace("'@sara/engine'", "'@reza/engine'");
    expect(read(folder, 'config.js')).toBe(wanted.replaceAll('\n', end));
    expect(Object.keys(dependenciesOf(folder))).toEqual([
      '@dana/look',
      '@owls/art',
      '@reza/engine',
      '@tal/bot',
    ]);
  },
);

test('what is not picked anew stays at its version, and "none" takes it out', async () => {
  const { folder } = await compose({ ...FIRST, renderer: ['@tal/plain'] });
  await compose({ art: ['@lior/art', '@owls/art'], renderer: ['none'] }, folder, { gallery: newer });
  expect(dependenciesOf(folder)).toEqual({
    '@lior/art': '2.0.0',
    '@owls/art': '2.0.0',
    '@sara/engine': '1.0.0',
    '@tal/bot': '1.0.0',
  });
  edit(folder, 'config.js', 'meadow]', 'meadow], // mine\n  links: []');
  await compose({ art: ['@owls/art', '@lior/art'] }, folder);
  expect(read(folder, 'config.js')).toContain('art: [owlsArt, liorArt, meadow], // mine');
  await compose({ games: ['island'] }, folder);
  expect(read(folder, 'config.js')).not.toMatch(/duel|@tal/);
  expect(read(folder, 'config.js')).toMatch(/random as random2, .*game-island\/bots.*easy: random2/s);
  expect(Object.keys(dependenciesOf(folder))).toEqual(['@lior/art', '@owls/art']);
});

test('with no gallery, the classmates’ packages stay', async () => {
  const { folder } = await compose(FIRST);
  const [config, listed] = [read(folder, 'config.js'), dependenciesOf(folder)];
  await compose({}, folder, { gallery: undefined });
  expect([read(folder, 'config.js'), dependenciesOf(folder)]).toEqual([config, listed]);
});

test('a place that holds the student’s work is left, and they are told its line', async () => {
  const { folder } = await compose(FIRST);
  edit(folder, 'config.js', 'bots: {', 'bots: { waves,');
  edit(folder, 'config.js', 'renderer: canvasRenderer', 'renderer: (element) => mine(element.parentNode)');
  const { untouched } = await compose({ games: ['@noam/sticks'], renderer: ['@tal/plain'] }, folder);
  const lines = read(folder, 'config.js').split('\n');
  expect(untouched.map(({ line, wanted }) => [lines.slice(line - 1, line + 1).join(), wanted])).toEqual([
    [expect.stringContaining('element.parentNode'), 'talPlainRenderer'],
    [expect.stringContaining('game: duel'), undefined],
  ]);
  expect(lines.join()).toMatch(/as talPlainRenderer.*waves.*game: noamSticksGame/);
  expect(dependenciesOf(folder)).toHaveProperty('@sara/engine');
});

test('a package stays listed while a file of the student’s needs it, or a patch changes it', async () => {
  const { folder } = await compose({ ...FIRST, art: ['@lior/art', '@owls/art'] });
  write(folder, 'src/menu.js', "export { default } from '@lior/art';\n");
  const manifest = { name: '@sara/engine', version: '1.0.0', manyhands: { kind: 'game' } };
  write(folder, 'node_modules/@sara/engine/package.json', JSON.stringify(manifest));
  write(folder, 'node_modules/@sara/engine/index.js', 'two\n');
  const file = 'node_modules/@sara/engine/index.js';
  const patch = `diff --git a/${file} b/${file}\n--- a/${file}\n+++ b/${file}\n@@ -1 +1 @@\n-one\n+two\n`;
  write(folder, 'patches/@sara+engine+1.0.0.patch', patch);
  const again = await compose({ games: ['@sara/engine'], art: ['none'] }, folder, { gallery: newer });
  expect(dependenciesOf(folder)).toEqual({
    '@lior/art': '1.0.0',
    '@sara/engine': '1.0.0',
    '@tal/bot': '1.0.0',
  });
  expect(again.edited).toEqual(['@sara/engine']);
  expect(again.earnings[0]).toMatchObject({ author: 1, user: 0, isEdited: true });
});

test('a config that cannot be read is refused with its line, and one in src is the one that changes', async () => {
  const { folder } = await compose(FIRST);
  const config = read(folder, 'config.js');
  write(folder, 'config.js', `\n\nconst = 1;\n${config}`);
  await expect(compose({ art: ['@owls/art'] }, folder)).rejects.toThrow(
    /config\.js, line 3: compose cannot read/,
  );
  expect(dependenciesOf(folder)).not.toHaveProperty('@owls/art');
  write(folder, 'src/config.js', config);
  rmSync(join(folder, 'config.js'));
  await compose({ art: ['@owls/art'] }, folder);
  expect([read(folder, 'src/config.js').includes('@owls'), existsSync(join(folder, 'config.js'))]).toEqual([
    true,
    false,
  ]);
});

test.each([
  ['presenter', 'config.js', 'rules.js'],
  ['canvas', 'parts.js', 'draw.js'],
])('the %s start keeps its start and its files', async (start, file, own) => {
  const { folder } = await compose({ games: ['@sara/engine'] }, scratch(), { start });
  write(folder, own, '// mine\n');
  edit(folder, file, '  art:', '  mine: 1,\n  art:');
  const [names, before] = [readdirSync(folder), read(folder, file)];
  expect(await compose({ games: ['@reza/engine'] }, folder)).toMatchObject({ start, file, untouched: [] });
  expect(read(folder, file)).toBe(before.replaceAll('@sara', '@reza'));
  expect([read(folder, own), readdirSync(folder)]).toEqual(['// mine\n', names]);
  await expect(compose({}, folder, { start: 'config' })).rejects.toThrow('would lose your work');
});

test('a config becomes the presenter start with its edits, unless a file is in the way', async () => {
  const { folder } = await compose(FIRST);
  edit(folder, 'config.js', 'bots: {', 'bots: { waves,');
  write(folder, 'rules.js', '// mine\n');
  await expect(compose({}, folder, { start: 'presenter' })).rejects.toThrow(
    'has a file rules.js, and so do you',
  );
  renameSync(join(folder, 'rules.js'), join(folder, 'mine.js'));
  await compose({}, folder, { start: 'presenter' });
  expect(read(folder, 'config.js')).toMatch(
    /^import \{ extend \} from '.\/extend.js';.*extend\(\{.*waves.*\}\),/s,
  );
  expect(read(folder, 'extend.js')).toContain('export function extend');
});

test('a page that was written by hand gets its picks beside it, and no config over it', async () => {
  const folder = scratch();
  write(
    folder,
    'package.json',
    JSON.stringify({ name: '@omid/app', version: '1.0.0', manyhands: { kind: 'app' } }),
  );
  write(folder, 'main.js', '// mine\n');
  expect(await compose({ art: ['@lior/art'] }, folder)).toMatchObject({ file: 'parts.js', isUnloaded: true });
  expect([read(folder, 'main.js'), existsSync(join(folder, 'config.js'))]).toEqual(['// mine\n', false]);
});

test('a classmate’s presenter alone brings the kit’s game that it shows', async () => {
  const { folder, earnings } = await compose({ presenters: ['@dana/isle'] });
  expect(read(folder, 'config.js')).toMatch(/game: island,\s+presenter: danaIslePresenter,/);
  expect(earnings).toMatchObject([{ author: 2, user: 1.5 }]);
});

test.each([
  ['config', { presenters: ['@sara/engine'] }, '@sara/engine has the rules of a game, but no presenter'],
  ['config', { games: ['duel'], presenters: ['@dana/isle'] }, 'shows "island", which is not in this app'],
  ['presenter', { games: ['island'] }, 'adds to "duel", which is not in this app'],
  ['canvas', { bots: ['@tal/bot'] }, 'would not use @tal/bot'],
  ['canvas', { games: ['@noam/sticks'] }, 'would not use @noam/sticks'],
  ['canvas', { games: ['@sara/engine', '@reza/engine'] }, 'plays one engine'],
])('the %s start refuses %j, and nothing is written', async (start, picks, words) => {
  const folder = scratch();
  await expect(compose(picks, folder, { start })).rejects.toThrow(words);
  expect(readdirSync(folder)).toEqual([]);
});
