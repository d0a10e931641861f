import { ArtError, readArt } from '@manyhands/art-import';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aseprite, bitmap, file, gif, jpeg, png, sample, svg, wav, webp } from './make.ts';

const read = (content, settings?) => readArt([file('my art', content)], settings);
const patched = (bytes, at, hex) => Buffer.from(bytes).fill(Buffer.from(hex, 'hex'), at, at + hex.length / 2);
const sprite = (cel = {}) =>
  aseprite({ width: 2, height: 1, layers: [{}], frames: [{ cels: [{ drawing: 'RG', ...cel }] }] });

const whole = {
  png: png('RGB WBG', 20),
  jpeg: await jpeg(bitmap('RGBWRGBW WBGRWBGR GRWBGRWB', 27)),
  webp: await webp(bitmap('RGB WBG', 20)),
  gif: gif(2, 1, [{ drawing: 'RG' }, { drawing: 'GB' }, { drawing: 'BR' }]),
  aseprite: sprite(),
  svg: Buffer.from(svg('viewBox="0 0 9 9"', '<g><rect width="4" height="4"/></g>'.repeat(9))),
};

test.each([
  ['an empty file', '', 'my art is empty.'],
  ['a letter', 'Dear teacher,', 'Pictures can be PNG'],
  ['a page with a drawing in it', `<!doctype html>${svg('')}`, 'Pictures can be PNG'],
  ['HEIC', '\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'export it as JPEG'],
  ['PSD', '8BPS\0\x01\0\0\0\0\0\0', 'export it as PNG'],
  ['a FLAC with no sound in it', 'fLaC\0\0\0"', 'damaged'],
  ['Apple Lossless', sample('unplayable.m4a'), 'as WAV or MP3'],
  ['a drawing of no size', svg(''), 'does not say how large'],
  ['a sheet’s JSON alone', { frames: [], meta: { image: 'hero.png' } }, 'describes the picture hero.png'],
  ['a cel that inflates past its size', sprite({ stored: Buffer.alloc(2e7) }), 'damaged'],
  ['a long sound', wav(61), 'lasts 61 seconds'],
  ['a sound with no sound in it', wav(1).subarray(0, 30), 'damaged'],
  ['a heavy file', Buffer.alloc(30_000_001), 'the most is 30 MB'],
  // These headers promise pixels that the files lack, so decoding them would say "damaged".
  ['a huge PNG', patched(whole.png, 16, '0000271000002710'), '10,000 × 10,000 pixels'],
  ['a huge GIF', patched(whole.gif, 6, 'ffffffff'), '65,535 × 65,535 pixels'],
  ['a long GIF', patched(whole.gif, 6, '88138813'), 'too much animation'],
  ['a long Aseprite file', patched(whole.aseprite, 6, 'e903'), 'too much animation'],
  [
    'a long Piskel file',
    { piskel: { width: 1, height: 1, layers: ['{"frameCount":1e9}'] } },
    'too much animation',
  ],
])('%s is refused', async (_, content, message) => {
  await expect(read(content)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(message),
  });
});

test.each(['webp', 'aseprite', 'svg'])(
  'a %s that was cut short is called damaged, and the next file is read',
  async (format) => {
    await expect(read(whole[format].subarray(0, whole[format].length * 0.85))).rejects.toThrow(
      'my art is damaged',
    );
    expect((await read(whole[format])).format).toBe(format);
  },
);

test('files that do not go together are refused', async () => {
  const sheet = file('a.json', { frames: [{ frame: { x: 1, y: 0, w: 1, h: 1 } }] });
  await expect(readArt([sheet, file('a.png', png('R'))])).rejects.toThrow('a frame outside a.png');
  await expect(readArt([file('1', png('R')), file('2', wav(1))])).rejects.toThrow('2 cannot be a frame');
  await expect(read(png('RG'), { cut: [3, 1] })).rejects.toThrow('cannot be cut into 3 × 1');
});

test('any changed byte gives a reading or a plain message', async () => {
  const changes = fc.tuple(fc.constantFrom(...Object.values(whole), wav(0.01)), fc.nat(), fc.nat(255));
  const property = fc.asyncProperty(changes, async ([bytes, at, value]) => {
    const changed = Buffer.from(bytes);
    changed[at % Math.min(changed.length, 300)] = value;
    await read(changed).catch((error) => expect(error).toBeInstanceOf(ArtError));
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});

test('an SVG keeps only what draws', async () => {
  const kept = [
    '<rect fill="url(#shade)" width="4"/>',
    `<image href="data:image/png;base64,${Buffer.from(png('R')).toString('base64')}"/>`,
    '<text>سلام &#60;b&#62;</text>',
  ];
  const unsafe = `<script>out()</script><h:script xmlns:h="http://www.w3.org/1999/xhtml">out()</h:script>
    <foreignObject><iframe src="/out"/></foreignObject><a href="javascript:out()"><circle r="2" ONCLICK="out()"/></a>
    <image xmlns:x="http://www.w3.org/1999/xlink" x:href="/out.png"/><use href="out.svg#a"/><use x="1" href="#a"/>
    <image href="data:image/svg+xml,out"/><set attributeName="href" to="/out"/><path fill="URL( '/out')" xml:base="/out"/>
    <style>@import url(/out?a;b); @imp\\6frt "/out"; .a{fill:red;mask:u\\72l(/out);cursor:image-set("/out" 1x)}</style>
    <style>.b{fill:ur<!-- -->l(/out)}</style><g style="stroke:blue;filter:url(/out)"/>`;
  const { frames, notes } = await read(
    `<?xml-stylesheet href="/out.css"?>${svg('viewBox="0 0 9 9" onload="out()"', unsafe + kept.join(''))}`,
  );
  expect(frames[0].svg).not.toMatch(/out|script/i);
  for (const part of [...kept, '<circle r="2"/>', 'fill:red', 'stroke:blue', '<use x="1" href="#a"/>'])
    expect(frames[0].svg).toContain(part);
  expect(notes).toMatchObject([{ key: 'svg-cleaned' }]);
  expect(await read(frames[0].svg)).toMatchObject({ frames, notes: [] });
});
