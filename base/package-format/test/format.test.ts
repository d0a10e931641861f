import { hash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '@manyhands/languages';
import {
  describeGames,
  findPlugins,
  gameEntriesOf,
  parseManifest,
  scopeOf,
  shapeOf,
  targetOf,
} from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import { tarOf } from '@manyhands/package-format/tar';
import { Parser } from 'tar/parse';
import { expect, onTestFinished, test } from 'vitest';
import { tarOf as tarInPage } from '../dist/page/tar.js';

const nothing = () => {};
const game = { id: 'nim', setup: nothing, due: nothing, actions: nothing, apply: nothing, outcome: nothing };
const presenter = { game: 'nim', scene: nothing };
const bot = { game: 'nim', choose: nothing };

test.each([
  [game, 'game'],
  [{ setup: nothing, apply: nothing }, 'game'],
  [presenter, 'presenter'],
  [bot, 'bot'],
  [{ format: 1, id: 'chalk', pictures: {} }, 'art'],
  [{ game, pace: 100 }, 'description'],
  [{ pictures: {} }, undefined],
  [{ setup: nothing }, undefined],
  [nothing, undefined],
  [null, undefined],
])('the shape of %o is %s', (value, shape) => expect(shapeOf(value)).toBe(shape));

test('objects that hold each other as their game have no shape', () => {
  const one = { game: { game: {} } };
  one.game.game = one;
  expect(shapeOf(one)).toBeUndefined();
});

test('a plugin that is exported twice is found once, under its own name', () => {
  expect(findPlugins('bot', [{ default: bot, clever: bot }, { again: bot }])).toEqual([
    { name: 'clever', value: bot },
  ]);
});

test('a game is described by the presenter and the bots that are for it', () => {
  const [any, other] = [{ choose: nothing }, { game: 'chess', choose: nothing }];
  expect(
    describeGames([
      { game, any, other },
      { presenter, bot },
    ]),
  ).toEqual([{ game, presenter, bots: { any, bot } }]);
  expect(describeGames([{ default: { game, presenter } }])).toEqual([{ game, presenter, bots: {} }]);
});

test('what a game says of itself comes before the defaults', () => {
  const description = { game, bots: { hard: bot }, pace: 100 };
  expect(describeGames([{ description, presenter, bot }])).toEqual([{ ...description, presenter }]);
});

test('only the usual entries are loaded to play a game', () => {
  const manifest = {
    name: 'nim',
    exports: { './cli': './cli.js', './bots': './bots.js', '.': { import: './a.js' } },
  };
  expect(gameEntriesOf(manifest).map((entry) => targetOf(manifest, entry))).toEqual(['./a.js', './bots.js']);
  expect(gameEntriesOf({ main: 'old.js' })).toEqual(['.']);
});

test('a manifest may have a byte-order mark', () => {
  expect(parseManifest(Buffer.from('\ufeff{ "name": "@sara/engine" }')).name).toBe('@sara/engine');
});

test.each([
  ['{\n"name": "a",\n}', 'package.json, line 3: this is not valid JSON.'],
  ['[]', 'package.json: it must hold one object'],
  [Buffer.from('\ufeff{}', 'utf16le'), 'package.json: this is not UTF-8 text.'],
])('a bad manifest is refused with its place and the fix %#', (content, message) => {
  expect(() => parseManifest(content)).toThrow(message);
});

test('a manifest on a disk is named by its path, in any language', () => {
  const folder = mkdtempSync(join(tmpdir(), 'manifest-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(() => readManifest(folder)).toThrow(`There is no package.json in ${folder}.`);
  writeFileSync(join(folder, 'package.json'), '{,}');
  const inHebrew = () => {
    try {
      return readManifest(folder);
    } catch (error) {
      return messageOf(error, 'he');
    }
  };
  expect(inHebrew()).toContain(join(folder, 'package.json'));
  expect(inHebrew()).toContain('JSON תקין');
});

test('only a whole scoped name has a scope', () => {
  expect(['@sara/engine', 'engine', '@sara', '@sara/a/b'].map(scopeOf)).toEqual(['sara', '', '', '']);
});

const files = new Map(
  ['package.json', 'دژ.svg', `${'folder/'.repeat(20)}a.js`, `${'n'.repeat(120)}.js`].map((path) => [
    path,
    Buffer.from(path),
  ]),
);

test('an archive gives its files back, with long and Persian names', () => {
  const read = new Map();
  new Parser({ strict: true })
    .on('entry', (entry) => entry.on('data', (bytes) => read.set(entry.path.slice('package/'.length), bytes)))
    .end(Buffer.from(tarOf(files)));
  expect(read).toEqual(files);
});

test('an archive has the bytes that the release gave, in any order and in a page too', () => {
  const archives = [tarOf(files), tarOf([...files].reverse()), tarInPage(files)];
  expect(archives.map((bytes) => hash('sha1', bytes))).toEqual(
    Array(3).fill('4e57f16a9f73062cda304175969bab7112997603'),
  );
});
