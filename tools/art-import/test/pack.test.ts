import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import {
  draftOfFolder,
  fromTarball,
  openPackage,
  toTarball,
  withSources,
  writePackage,
} from '@manyhands/art-import';
import { meadow, neon } from '@manyhands/assets';
import { repositoryPath } from '@manyhands/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { file, png, svg, wav } from './make.ts';

const by = { author: 'سارا `$' + '{1}` \\ "|" <b>', licence: 'CC0-1.0' };
const slots = [meadow];
const draftOf = async (...files) => (await draftOfFolder(files, slots, by)).draft;
const textOf = (files, name) => Buffer.from(files.find((one) => one.name === name).bytes).toString();

describe('files named after slots', () => {
  test.each([
    ['duel-castle.png', 'duel/castle'],
    ['Duel_Castle Ruined.PNG', 'duel/castle/ruined'],
    ['soldierBig.png.png', 'duel/soldier/big'],
    ['My art/duel/soldier/small/march/walk_01.png', 'duel/soldier/small/march'],
    ['island.die.۳.png', 'island/die/3'],
    ['coin (2).png', 'duel/coin'],
  ])('%s is for %s', async (name, slot) => {
    expect(Object.keys((await draftOf(file(name, png('R')))).pictures)).toEqual([slot]);
  });

  test('frames, sheets and sounds find their slots, and litter is passed over', async () => {
    const sheet = {
      frames: [0, 1].map((x) => ({ frame: { x, y: 0, w: 1, h: 1 }, duration: 30 })),
      meta: { image: 'a.png' },
    };
    const files = [
      ...[1, 2, 10].map((number) => file(`soldier ${number}.png`, png('R'))),
      ...[file('heart.json', sheet), file('a.png', png('RG')), file('duel victory.wav', wav(0.1))],
      ...[file('Thumbs.db', 'x'), file('__MACOSX/._coin.png', 'x'), file('notes.txt', 'To do')],
    ];
    const { draft, notes } = await draftOfFolder(files, slots, by);
    expect(draft).toMatchObject({
      pictures: {
        'duel/soldier': { frames: { length: 3 } },
        'duel/heart': { frames: [{ ms: 30 }, { ms: 30 }] },
      },
      sounds: { 'duel/victory': by },
    });
    expect(notes).toEqual([{ key: 'left-out', params: { file: 'notes.txt' } }]);
  });

  test('every problem is told at once, with the nearest slot', async () => {
    const names = [
      'duel-castel.png',
      'big soldier.png',
      'victory.png',
      'اژدها.png',
      'coin.png',
      'duel coin.png',
    ];
    const others = [file('heart.wav', wav(0.1)), file('sea.png', png('R').subarray(0, 40))];
    const { message } = await draftOf(...names.map((name) => file(name, png('R'))), ...others).catch(
      (error) => error,
    );
    for (const part of [
      'Did you mean duel-castle?',
      'Did you mean duel-soldier-big?',
      'could be duel/victory, island/victory',
      'Name it after what it shows',
      'are all for duel/coin',
      'is a sound, and duel/heart needs a picture',
      'sea.png is damaged',
    ])
      expect(message).toContain(part);
  });

  test('credits.csv credits a file, as a spreadsheet saves it', async () => {
    const art = [file('coin.png', png('R')), file('heart.png', png('G'))];
    const table = '\ufeffMy credits;;\r\n\r\nAuthor;File Name;License\r\n"Doe; J";COIN;MIT\r\n;;\r\n';
    const { pictures } = await draftOf(...art, file('Credits.csv', table));
    expect(pictures).toMatchObject({ 'duel/coin': { author: 'Doe; J', licence: 'MIT' }, 'duel/heart': by });
    await expect(draftOf(...art, file('credits.csv', 'file,author\nkoin.png,J'))).rejects.toThrow(
      'row 2: no file',
    );
  });
});

describe('a package', async () => {
  const settings = { name: '@sara/sand', version: '1.2.0', tutorials: { '@omid/pixels': '1.0.0' } };
  const art = await draftOf(
    file('coin.png', png('R')),
    file('heart.png', png('R')),
    file('hit.wav', wav(0.1)),
  );
  const draft = { ...art, title: { fa: 'شن' }, effects: { 'duel/hit': meadow.effects['duel/hit/big'] } };
  const files = writePackage(draft, settings);

  test('is installed by npm, and exports the pack', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'manyhands-art-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'pack.tgz'), toTarball(files));
    writeFileSync(join(folder, 'package.json'), '{}');
    const shell = process.platform === 'win32';
    execFileSync('npm', ['install', '--offline', '--no-audit', './pack.tgz'], { cwd: folder, shell });
    const installed = join(folder, 'node_modules/@sara/sand');
    const { default: pack } = await import(pathToFileURL(join(installed, 'index.js')).href);
    expect(pack).toMatchObject({ format: 1, credit: { package: '@sara/sand' }, effects: draft.effects });
    expect(pack.sounds['duel/hit']).toMatchObject(by);
    expect(readFileSync(new URL(pack.sounds['duel/hit'].src))).toEqual(wav(0.1));
    expect(readdirSync(installed).filter((name) => name.endsWith('.png'))).toEqual(['duel-coin.png']);
    expect(JSON.parse(textOf(files, 'package.json'))).toMatchObject({
      manyhands: { kind: 'art' },
      license: 'CC0-1.0 AND MIT',
      devDependencies: settings.tutorials,
    });
    expect(textOf(files, 'README.md')).toContain('"\\|" \\<b\\> | CC0-1.0');
  });

  test('opens again as it was', async () => {
    const opened = await openPackage(await fromTarball(file('a.tgz', toTarball(files))), 'a.tgz');
    expect(opened).toEqual({ ...settings, sliders: {}, drafts: [draft] });
  });

  test('needs a name, a version, art and credits', () => {
    expect(() => writePackage(draft, { name: 'My pack' })).toThrow('cannot name a package');
    expect(() => writePackage(draft, { name: 'a', version: '1' })).toThrow('not a version');
    expect(() => writePackage({ files: {} }, settings)).toThrow('empty');
    const effects = { 'duel/hit': { ...draft.effects['duel/hit'], author: ' ' } };
    expect(() => writePackage({ effects, files: {} }, settings)).toThrow('duel/hit needs an author');
  });

  const picture = (src) =>
    `{ format: 1, id: 'a', pictures: { 'a/b': { author: '', licence: '', frames: [{ src: '${src}' }] } } }`;
  const open = (code, ...more) =>
    openPackage([file('package.json', { name: 'a' }), file('index.js', code), ...more], 'a.tgz');

  test.each([
    ['globalThis.ran = true; export default {}', 'with a program'],
    ['const f = (x) => [x].map((y) => f(y)); export default f(1)', 'with a program'],
    [
      `const a0 = [1];${Array.from({ length: 40 }, (_, n) => `const a${n + 1} = [...a${n}, ...a${n}];`).join('')}`,
      'with a program',
    ],
    ['export const answer = 42', 'not an art pack'],
    ["export default { format: 2, id: 'a' }", 'newer Manyhands'],
    ["export default { format: 1, id: 'a', sounds: { 'a/b': {} } }", 'mistake at sounds.a/b'],
    [`export default ${picture('../outside.png')}`, 'names ../outside.png'],
  ])('is never run, and a strange one is refused (%#)', async (code, message) => {
    await expect(open(code)).rejects.toThrow(message);
    expect(globalThis.ran).toBeUndefined();
  });

  test('has its drawings cleaned on opening', async () => {
    const { drafts } = await open(
      `export default ${picture('./a b.svg')}`,
      file('a b.svg', svg('viewBox="0 0 1 1" onload="a()"')),
    );
    expect(Object.values(drafts[0].files).map((bytes) => `${Buffer.from(bytes)}`)).toEqual([
      expect.not.stringContaining('onload'),
    ]);
  });

  test('must be a tarball, and not inflate without end', async () => {
    await expect(fromTarball(file('a.tgz', png('R')))).rejects.toThrow('not an art pack');
    await expect(fromTarball(file('a.tgz', toTarball(files).subarray(0, 200)))).rejects.toThrow('damaged');
    await expect(fromTarball(file('a.tgz', gzipSync(Buffer.alloc(6e7), { level: 1 })))).rejects.toThrow(
      'over 40 MB',
    );
  });
});

describe('packs that were made in other ways', () => {
  function open(folder, inside = '.') {
    const at = (name) => repositoryPath(folder, name);
    const names = readdirSync(at(inside), { recursive: inside !== '.' }).map((name) =>
      join(inside, name).replaceAll('\\', '/'),
    );
    const files = ['package.json', ...names].filter((name) => statSync(at(name)).isFile());
    return openPackage(
      files.map((name) => file(name, readFileSync(at(name)))),
      folder,
    );
  }
  const settingsOf = (pack) => ({ title: pack.title, ...withSources(pack, (src) => src.slice(-3)) });

  test('Meadow and Neon open, whole', async () => {
    const { drafts } = await open('packages/assets', 'dist');
    expect(drafts.map(settingsOf)).toEqual([meadow, neon].map(settingsOf));
  });

  test('the sample class’s pack opens', async () => {
    const folder = 'examples/class/submissions/owls-art';
    const { chalk } = await import(pathToFileURL(repositoryPath(folder, 'index.js')).href);
    expect((await open(folder)).drafts.map(settingsOf)).toEqual([settingsOf(chalk)]);
  });
});
