import { createHash } from 'node:crypto';
import { describeInBrowser } from '@manyhands/testing';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { gapBetween, useChromium } from './chromium.ts';
import { bitmap, gif, jpeg, letters, png, sample, svg } from './make.ts';

const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const colours = sharp(png('RGB WBG', 16)).linear(0.6, 50).removeAlpha();
const photo = await jpeg(bitmap('RGG BWW', 16), 6);
const patches = gif(3, 2, [
  { drawing: 'RRR RRR', delay: 500 },
  { drawing: 'G.', x: 1, y: 1, delay: 30, dispose: 3 },
  { drawing: 'B B', x: 2, delay: 0, dispose: 2 },
  { drawing: 'WW WW', x: 2, y: 1, delay: 10 },
]);
const drawing = (inside, more = '') =>
  svg(`xmlns:xlink="http://www.w3.org/1999/xlink" width="60" height="40" ${more}`, inside);
const holding = (address) => drawing(`<image width="60" height="40" xlink:href="${address}"/>`);
const words = '<text y="25" font-size="20">Té<a href="https://example.org">st</a></text>';

describeInBrowser('beside Chromium', () => {
  const { expectSameLook, expectSameSound, readings, show } = useChromium();

  test.each([
    ['see-through.gif'],
    ['patches.gif'],
    ['once.gif'],
    ['moving.png'],
    ['moving.webp', { page: 1 }],
    ['moving-lossy.webp', { page: 1 }],
    // Chromium shifts this file's colours away from those that it was made of, and ImageMagick does not.
    ['moving.avif', { node: 17, page: 17 }],
    // In Node these differ along sharp edges, where a lossy file leaves room.
    ['still.avif', { node: 19 }],
    ['turned.avif', { node: 64 }],
    ['see-through.bmp'],
    ['plain.bmp'],
    ['oldest.bmp'],
    ['runs.bmp'],
    ['16-colours.bmp'],
    ['2-colours.bmp'],
    ['16-bits.bmp', { node: 1 }],
    ['icon.ico'],
    ['still.jxl', { node: 1 }],
    ['cmyk.jpg'],
    ['grey.jpg'],
    ['deep.png', { node: 1, page: 1 }],
    ['linear.png'],
  ])('%s looks the same', (name, slack?) => expectSameLook(name, sample(`pictures/${name}`), slack));

  test.each([
    ['every disposal.gif', () => patches],
    ['no trailer.gif', () => patches.subarray(0, -1)],
    ['bytes after the trailer.gif', () => Buffer.concat([patches, Buffer.alloc(200, 7)])],
    ['larger than it says.gif', () => gif(1, 1, [{ drawing: 'RG BW' }])],
    ['turned.jpg', () => photo],
    ['turned.png', () => colours.clone().withMetadata({ orientation: 6 }).png().toBuffer()],
    [
      'turned.webp',
      () => colours.clone().withMetadata({ orientation: 6 }).webp({ lossless: true }).toBuffer(),
    ],
    [
      'an iPhone’s wide colours.jpg',
      () => colours.clone().withIccProfile('p3').jpeg().toBuffer(),
      { node: 1 },
    ],
    ['wide colours.png', () => colours.clone().withIccProfile('p3').png().toBuffer()],
    [
      'CMYK with a profile.jpg',
      () => colours.clone().toColourspace('cmyk').withIccProfile('cmyk').jpeg().toBuffer(),
      { node: 20 },
    ],
    ['Photoshop’s.svg', () => holding(`data:img/png;base64,${base64(png('RG B.', 9))}`)],
    ['an untyped photo.svg', () => holding(`data:;base64,${base64(photo).replace(/.{70}/g, '$&\n')}`)],
    ['a drawing in a drawing.svg', () => holding(`data:image/svg+xml,${encodeURIComponent(drawing(words))}`)],
    ['a link in its words.svg', () => drawing(words)],
    ['UTF-16.svg', () => Buffer.from(`\ufeff${drawing(words)}`, 'utf16le')],
    [
      'an escaped class.svg',
      () => drawing('<style>.\\31 a{fill:red}</style><rect class="1a" width="9" height="9"/>'),
    ],
    ['no size.svg', () => svg('', '<circle cx="50" cy="50" r="40" fill="red"/>')],
    [
      'draw.io’s words.svg',
      () =>
        drawing(
          '<foreignObject width="60" height="40"><div xmlns="http://www.w3.org/1999/xhtml" style="color:red"><b>Hi</b></div></foreignObject>',
        ),
    ],
  ])('%s looks the same', async (name, make, slack?) => expectSameLook(name, await make(), slack));

  test('a JPEG that lacks only its last marker is whole', async () => {
    for (const { frames } of Object.values(await readings(photo.subarray(0, -2))))
      expect(letters(frames[0], 16)).toBe('BR WG WG');
  });

  test.each(['jpeg', 'gif', 'png'])(
    'a %s that was cut short shows its start, and one with no start is damaged',
    async (format) => {
      const noise = createHash('shake256', { outputLength: 96 * 96 * 3 }).digest();
      const whole = await sharp(noise, { raw: { width: 96, height: 96, channels: 3 } })
        .toFormat(format)
        .toBuffer();
      const cut = whole.subarray(0, whole.length * 0.85);
      const [theirs] = (await show(`cut.${format}`, cut)).frames;
      const { node, page } = await readings(cut);
      expect(gapBetween(page.frames[0], theirs)).toBe(0);
      // Two decoders stop at different rows.
      const top = { data: node.frames[0].data.subarray(0, 96 * 32 * 4) };
      expect([gapBetween(top, theirs), node.frames[0].data.at(-1)]).toEqual([0, 0]);
      for (const where of ['node', 'page'])
        await expect(readings(whole.subarray(0, 40), [where])).rejects.toThrow('damaged');
    },
  );

  test('an animated GIF that was cut short keeps its whole frames', async () => {
    const whole = await readings(patches);
    for (const [where, { frames }] of Object.entries(await readings(patches.subarray(0, -4))))
      expect(frames).toEqual(whole[where].frames.slice(0, 3));
  });

  test.each([
    ['tagged.mp3', 'mp3'],
    ['bare.mp3', 'mp3'],
    ['tagged.m4a', 'm4a'],
    ['stream.aac', 'm4a'],
    ['film.mp4', 'm4a'],
    ...[
      'vorbis.ogg',
      'voice.opus',
      'lossless.flac',
      'flac.oga',
      'voice.webm',
      'vorbis.webm',
      'opus.mp4',
      'film.webm',
      '24-bits.wav',
      'float.wav',
      'phone.wav',
    ].map((name) => [name, 'wav']),
  ])('%s sounds the same as %s, with no tags', (name, ending) =>
    expectSameSound(sample(`sounds/${name}`), ending),
  );

  test.each([64, 5000])('an MP3 with %i zeros after its tag sounds the same', (zeros) => {
    const tag = Buffer.from('ID3\x03\0\0\0\0\0\x0a\0\0\0\0\0\0\0\0\0\0', 'latin1');
    return expectSameSound(Buffer.concat([tag, Buffer.alloc(zeros), sample('sounds/bare.mp3')]), 'mp3');
  });
});
