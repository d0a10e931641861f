import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { meadow, neon } from '@manyhands/assets';
import { findArt } from '@manyhands/core';
import { describe, expect, test } from 'vitest';

const COLOURS = 'blue red green gold';

/** Every path that takes one word from each part. */
const paths = (...parts) =>
  parts
    .map((part) => part.split(' '))
    .reduce((starts, words) => starts.flatMap((start) => words.map((word) => `${start}/${word}`)));

const DUEL_CUES = [...paths('duel', 'train march death hit', 'small big'), 'duel/victory'];
const SLOTS = {
  pictures: [
    ...paths('duel', 'background field coin heart victory'),
    ...paths('duel/castle', 'whole damaged hit ruined victory', COLOURS),
    ...paths('duel/soldier', 'small big', 'train march death cheer', COLOURS),
    ...paths('duel/portrait', 'small big', COLOURS),
    ...paths('island', 'sea robber port victory'),
    ...paths('island/terrain', 'forest hills pasture fields mountains desert'),
    ...paths('island/resource', 'wood brick wool wheat ore'),
    ...paths('island', 'settlement city road', COLOURS),
    ...paths('island/die', '1 2 3 4 5 6'),
    ...paths('island/card', 'knight victory monopoly roads plenty back'),
    ...paths('island/award', 'road army'),
  ],
  sounds: [...DUEL_CUES, ...paths('island', 'roll build produce trade card robber victory')],
  effects: [...DUEL_CUES, ...paths('island', 'build produce robber victory')],
};

const filesOf = (pack): string[] => [
  ...new Set(
    [...Object.values(pack.pictures).flatMap(({ frames }) => frames), ...Object.values(pack.sounds)].map(
      ({ src }) => src,
    ),
  ),
];
const read = (src) => readFileSync(new URL(src), 'latin1');

describe.each([meadow, neon])('$id', (pack) => {
  const pictures = (pattern) => Object.entries(pack.pictures).filter(([slot]) => pattern.test(slot));

  test.each(Object.keys(SLOTS))(
    'has exactly the %s of both games, each with its author and licence',
    (kind) => {
      expect(Object.keys(pack[kind]).sort()).toEqual(SLOTS[kind].toSorted());
      for (const slot of SLOTS[kind]) {
        expect(findArt([pack], kind, slot).art).toMatchObject({
          author: 'The Manyhands contributors',
          licence: 'MIT',
        });
      }
    },
  );

  test('is plain data, with a title in each language and a credit', () => {
    expect(JSON.parse(JSON.stringify(pack))).toStrictEqual(pack);
    expect(pack).toMatchObject({ format: 1, credit: { package: '@manyhands/assets' } });
    expect(pack.title).toEqual({
      en: expect.stringMatching(/^\p{Script=Latin}+$/u),
      fa: expect.stringMatching(/^\p{Script=Arabic}+$/u),
      he: expect.stringMatching(/^\p{Script=Hebrew}+$/u),
    });
  });

  test('uses every file in its folder, and no other', () => {
    const files = filesOf(pack);
    expect(files.map((src) => basename(src)).sort()).toEqual(readdirSync(new URL('.', files[0])).sort());
  });

  test('draws with plain shapes, and refers only to what is in the same file', () => {
    const plain = 'svg defs g use path rect circle ellipse clipPath linearGradient radialGradient stop'.split(
      ' ',
    );
    for (const src of filesOf(pack).filter((file) => file.endsWith('.svg'))) {
      const svg = read(src);
      const all = (pattern) => [...svg.matchAll(pattern)].map(([, found]) => found);
      const ids = all(/ id="([^"]+)"/g).map((id) => `#${id}`);
      expect(plain, src).toEqual(expect.arrayContaining(all(/<(\w+)/g)));
      expect(ids, src).toEqual(expect.arrayContaining(all(/(?:href="|url\()([^")]+)/g)));
      expect(svg, src).not.toMatch(/NaN|Infinity|undefined/);
    }
  });

  test.each([
    ['training', /\/train\//, 400],
    ['a death', /\/death\//, 600],
    ['a hit', /\/hit\//, 400],
  ])('plays %s once, in the time that the duel gives it', (_, pattern, ms) => {
    for (const [slot, { frames, loop }] of pictures(pattern)) {
      expect(loop, slot).toBe(false);
      expect(
        frames.reduce((sum, frame) => sum + frame.ms, 0),
        slot,
      ).toBeCloseTo(ms, -1);
    }
  });

  test('loops what goes on and on', () => {
    for (const [slot, { frames, loop }] of pictures(
      /march|cheer|whole|damaged|castle\/victory|^\w+\/victory/,
    )) {
      expect(loop, slot).toBe(true);
      expect(frames.length, slot).toBeGreaterThan(4);
    }
  });

  test("keeps Island's board still", () => {
    const moving = pictures(/^island/).filter(([, { frames }]) => frames.length > 1);
    expect(moving.map(([slot]) => slot)).toEqual(['island/victory']);
  });

  test('has effects that can be seen, with each spread given least first', () => {
    for (const [slot, { bursts }] of Object.entries(pack.effects)) {
      expect(bursts.length, slot).toBeGreaterThan(0);
      for (const { count, colours, size, speed, ms, angle = [0, 360] } of bursts) {
        expect(Math.min(count, colours.length, size[0], ms[0]), slot).toBeGreaterThan(0);
        for (const [least, most] of [size, speed, ms, angle]) expect(least, slot).toBeLessThanOrEqual(most);
      }
    }
  });
});

test('no two slots have the same file, in one pack or across both', () => {
  const contents = [meadow, neon].flatMap(filesOf).map(read);
  expect(new Set(contents).size).toBe(2 * (SLOTS.pictures.length + SLOTS.sounds.length));
});

test('the packs differ in every effect', () => {
  for (const slot of SLOTS.effects) expect(meadow.effects[slot], slot).not.toEqual(neon.effects[slot]);
});
