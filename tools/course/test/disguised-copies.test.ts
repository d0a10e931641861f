import { readdirSync, readFileSync } from 'node:fs';
import { printStarterPictures } from '@manyhands/course';
import { transformSync } from 'esbuild';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { type Files, roster, submission } from './support/class-folder.ts';
import { seeded } from './support/disguises.ts';
import {
  changePicture,
  DRAWINGS,
  PICTURE_ALTERATIONS,
  PICTURE_CHANGES,
  plainPicture,
} from './support/pictures.ts';
import { apart, RESTRUCTURINGS } from './support/restructure.ts';
import { REWRITES } from './support/rewrites.ts';
import { classFolder, duel, inOrder, score, scoreFolder } from './support/score.ts';

const DUELS = readdirSync(new URL('duels', import.meta.url))
  .filter((name) => name.endsWith('.js'))
  .map((name) => duel(name.slice(0, -3)));
const minify = (code: string) => transformSync(code, { minify: true, format: 'esm' }).code;

/** All are in one class, and each copy must be an edited use of its own original alone. */
async function expectFound(kind: string, originals: Files[], copies: Files[]) {
  const { uses } = await score(
    { 'roster.csv': roster(originals.flatMap((_, at) => [`a${at}`, `c${at}`])) },
    ...originals.map((files, at) => submission(`@a${at}/work`, kind, files)),
    ...copies.map((files, at) => submission(`@c${at}/app`, 'app', files)),
  );
  expect(uses.sort()).toEqual(originals.map((_, at) => `@c${at}/app @a${at}/work edited`));
}

/** The findings when up to nine packages of one kind are received one after another. */
async function findingsAmong(kind: string, works: Files[]) {
  const { findings } = await score(
    { 'roster.csv': roster(works.map((_, at) => `s${at}`)) },
    inOrder(...works.map((_, at) => `@s${at}/work`)),
    ...works.map((files, at) => submission(`@s${at}/work`, kind, files)),
  );
  return findings;
}

const sureOnes = (findings: string[]) => findings.filter((finding) => !finding.startsWith('possible-copy'));

describe('code', () => {
  const engines = DUELS.map((code) => ({ 'index.js': code }));

  test.each(Object.entries({ minified: minify, ...REWRITES }))('is found: %s', async (_, change) => {
    const copies = DUELS.map((code) => ({ 'logic.js': change(code) }));
    await expectFound('game', engines, copies);
  });

  test.each(Object.entries(RESTRUCTURINGS))('is at least a possible copy with %s', async (_, change) => {
    const { scores } = await score(
      { 'roster.csv': roster(DUELS.flatMap((_, at) => [`a${at}`, `c${at}`])) },
      // Half of the originals are in several files themselves.
      ...DUELS.map((code, at) =>
        submission(`@a${at}/work`, 'game', at % 2 ? apart(code) : { 'index.js': code }),
      ),
      ...DUELS.map((code, at) => submission(`@c${at}/app`, 'app', change(code))),
    );
    const sure = scores.uses.map(({ user, used, state }) => `${user} ${used} ${state}`);
    const doubts = scores.findings.filter(({ rule }) => rule === 'possible-copy');
    const all = DUELS.map((_, at) => `@c${at}/app @a${at}/work edited`);
    expect([...sure, ...doubts.map((one) => `${one.package} ${one.of} edited`)]).toEqual(
      expect.arrayContaining(all),
    );
    expect(all).toEqual(expect.arrayContaining(sure));
    expect(sure.length).toBeGreaterThanOrEqual(DUELS.length / 2);
  });

  test('in many files is no sure copy of another honest answer', async () => {
    expect(sureOnes(await findingsAmong('game', DUELS.map(apart)))).toEqual([]);
  });

  test('of one answer to a small exercise is no sure copy of another, even when minified', async () => {
    const folder = new URL('exercises/', import.meta.url);
    const answers = readdirSync(folder)
      .filter((name) => name.startsWith('winner-'))
      .map((name) => readFileSync(new URL(name, folder), 'utf8'));
    for (const first of answers) {
      const codes = [first, ...answers.filter((code) => code !== first).map(minify)];
      expect(
        sureOnes(
          await findingsAmong(
            'game',
            codes.map((code) => ({ 'index.js': code })),
          ),
        ),
      ).toEqual([]);
    }
  });

  test.each([0, 1])('of honest solutions is no sure copy when half of it is minified (%i)', async (turn) => {
    const works = DUELS.map((code, at) => ({ 'index.js': at % 2 === turn ? minify(code) : code }));
    expect(sureOnes(await findingsAmong('game', works))).toEqual([]);
  });
});

describe('a picture', () => {
  const asFile = (bytes: Buffer): Files => ({ 'picture.png': bytes });
  const changed = async (bytes: Buffer, change: string): Promise<Files> => {
    const copy = await changePicture(bytes, change, seeded(2));
    return { [copy.name]: copy.bytes };
  };
  const several = (draw: typeof plainPicture, count: number) => {
    const random = seeded(3);
    return Promise.all(Array.from({ length: count }, () => draw(random)));
  };

  test.each(PICTURE_CHANGES)('is found: %s', async (change) => {
    const originals = await Promise.all(Object.values(DRAWINGS).map((draw) => draw(seeded(1))));
    const copies = await Promise.all(originals.map((bytes) => changed(bytes, change)));
    await expectFound('art', originals.map(asFile), copies);
  });

  test.each(PICTURE_ALTERATIONS)('may be a copy: %s', async (change) => {
    const castle = await DRAWINGS['painted castles'](seeded(1));
    const copy = await changed(castle, change);
    expect((await findingsAmong('art', [asFile(castle), copy])).join()).toMatch(
      /(possible-copy|same-level) @s1/,
    );
    const art = submission('@sara/art', 'art', { 'index.js': '', ...copy });
    expect((await score({ 'starter/castle.png': castle }, art)).findings.join()).toMatch(
      /padded-work|no-original/,
    );
  });

  test('is found when its sheet is cut up or laid out anew', async () => {
    const soldiers = await Promise.all(
      (await several(DRAWINGS['pixel-art soldiers'], 4)).map((bytes) =>
        sharp(bytes).resize(96, 96, { kernel: 'nearest' }).toBuffer(),
      ),
    );
    const sheet = (across: number, frames: Buffer[]) =>
      sharp(frames, { join: { across, shim: 16, background: '#0000' } })
        .png()
        .toBuffer();
    const original = asFile(await sheet(4, soldiers));
    for (const copy of [soldiers[2], await sheet(2, soldiers.toReversed())])
      await expectFound('art', [original], [asFile(copy)]);
  });

  test.each(Object.entries({ ...DRAWINGS, 'plain shapes': plainPicture }))(
    'is no sure copy of another drawing of its subject: %s',
    async (_, draw) => {
      expect(sureOnes(await findingsAmong('art', (await several(draw, 9)).map(asFile)))).toEqual([]);
    },
  );

  test('is no sure copy of the next frame of its animation, but is one with a pixel changed', async () => {
    const soldier = await sharp(await DRAWINGS['pixel-art soldiers'](seeded(1)))
      .resize(96, 96)
      .toBuffer();
    const withPatch = async (width: number, height: number) => {
      const input = { create: { width, height, channels: 3, background: '#f0f' } } as const;
      const frame = await sharp(soldier)
        .composite([{ input, left: 70, top: 30 }])
        .toBuffer();
      return sureOnes(await findingsAmong('art', [soldier, frame].map(asFile)));
    };
    expect(await withPatch(16, 14)).toEqual([]);
    expect(await withPatch(5, 5)).toEqual([]);
    expect(await withPatch(1, 1)).toEqual(['same-level @s1/work']);
  });

  test('from the starter files is nobody’s when two teams resize it', async () => {
    const castle = await DRAWINGS['painted castles'](seeded(1));
    const work = [
      inOrder('@sara/art', '@reza/art'),
      submission('@sara/art', 'art', { 'index.js': '', ...(await changed(castle, 'made larger')) }),
      submission('@reza/art', 'art', { 'index.js': '', ...(await changed(castle, 'made smaller')) }),
    ];
    const starter = { 'starter/castle.png': castle };
    const nobodys = ['no-original-file @reza/art', 'no-original-file @sara/art'];
    expect((await score(starter, ...work)).findings).toEqual(nobodys);
    const starterPrints = await printStarterPictures([`${classFolder(starter)}/starter`]);
    expect((await scoreFolder(classFolder(...work), { starterPrints })).findings).toEqual(nobodys);
    expect((await score(...work)).findings).toContain('same-level @reza/art');
  });

  test('from the starter files is nobody’s however plain it is, and another plain one is its author’s', async () => {
    const shape = (body: string) =>
      Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">${body}</svg>`);
    const disc = shape('<circle cx="50" cy="50" r="40" fill="red"/>');
    const findingsOf = async (picture: Buffer) => {
      const art = submission('@sara/art', 'art', {
        'index.js': '',
        ...(await changed(picture, 'made larger')),
      });
      return (await score({ 'starter/disc.svg': disc }, art)).findings;
    };
    expect(await findingsOf(disc)).toEqual(['no-original-file @sara/art']);
    expect(await findingsOf(shape('<circle cx="50" cy="50" r="40" fill="blue"/>'))).toEqual([
      'thin-work @sara/art',
    ]);
  });
});
