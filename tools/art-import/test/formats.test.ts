import { choicesOf, readArt, toPicture } from '@manyhands/art-import';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import {
  aseprite,
  bitmap,
  file,
  gif,
  jpeg,
  letters,
  lettersOfPng,
  PLACE,
  png,
  svg,
  wav,
  webp,
} from './make.ts';

const read = (content, name = 'art') => readArt([file(name, content)]);
const drawn = ({ frames }) => frames.map((frame) => letters(frame));
const timing = ({ frames }) => frames.map(({ ms }) => ms);

describe('stills', () => {
  test('a format is told by content, whatever the name', async () => {
    expect(await read(png('R. GB'), 'قلعه ی من.JPG')).toMatchObject({ format: 'png' });
    const reading = await read(await webp(bitmap('R. GB')), 'טירה.png');
    expect([reading.format, drawn(reading)]).toEqual(['webp', ['R. GB']]);
  });

  test('PNG may be indexed, grey or 16 bits deep', async () => {
    const size = { width: 2, height: 1 };
    const palette = [
      [255, 0, 0],
      [0, 0, 255],
    ];
    expect(drawn(await read(encode({ ...size, channels: 1, palette, data: Uint8Array.of(1, 0) })))).toEqual([
      'BR',
    ]);
    expect(drawn(await read(encode({ ...size, channels: 2, data: Uint8Array.of(255, 255, 0, 0) })))).toEqual([
      'W.',
    ]);
    const data = Uint16Array.of(65535, 0, 0, 0, 65535, 0);
    expect(drawn(await read(encode({ ...size, channels: 3, depth: 16, data })))).toEqual(['RG']);
  });

  test.each([
    [1, 'RGG BWW'],
    [2, 'GGR WWB'],
    [3, 'WWB GGR'],
    [4, 'BWW RGG'],
    [5, 'RB GW GW'],
    [6, 'BR WG WG'],
    [7, 'WG WG BR'],
    [8, 'GW GW RB'],
  ])('a JPEG in orientation %i is set upright', async (orientation, upright) => {
    const { frames } = await read(await jpeg(bitmap('RGG BWW', 16), orientation));
    expect(letters(frames[0], 16)).toBe(upright);
  });

  test('a 12-megapixel photo is scaled down, and no longer says where it was taken', async () => {
    const data = new Uint8ClampedArray(4000 * 3000 * 4);
    new Uint32Array(data.buffer).fill(0xff0000ff, 0, 6e6).fill(0xffff0000, 6e6);
    const photo = await jpeg({ width: 4000, height: 3000, data }, 6);
    expect(photo.includes(PLACE)).toBe(true);
    const reading = await read(photo);
    expect(reading).toMatchObject({
      frames: [{ width: 1536, height: 2048 }],
      notes: [{ key: 'scaled-down' }],
    });
    const [kept] = Object.values((await toPicture(reading)).files);
    expect(Buffer.from(kept).toString('latin1')).not.toMatch(/GPS|Exif/);
    const again = await read(kept);
    expect([again.format, letters(again.frames[0], 512)]).toEqual([
      'jpeg',
      expect.stringMatching(/^(B.R ?){4}$/),
    ]);
  });

  test.each([
    ['width="2in" height="72pt"', 192, 96],
    ['width="2.54cm" height="50.8mm" viewBox="0 0 1 2"', 96, 192],
    ['width="100%" height="100%" viewBox="5,5,30,20"', 30, 20],
    ['height="40" viewBox="0 0 3 2"', 60, 40],
    ['viewBox="0 0 1e6 5e5"', 16384, 8192],
  ])('an SVG with %s is %i × %i', async (attributes, width, height) => {
    const [frame] = (await read(`\ufeff\r\n<?xml version="1.0"?>\r\n${svg(attributes)}`)).frames;
    expect(frame).toMatchObject({ width, height });
    expect(frame.svg).toContain(`width="${width}"`);
  });

  test('a photo inside an SVG no longer says where it was taken, and its words keep their code page', async () => {
    const photo = `<image href="data:image/jpeg;base64,${(await jpeg(bitmap('R', 8))).toString('base64')}"/>`;
    const text = `<?xml version="1.0" encoding="windows-1255"?>${svg('viewBox="0 0 9 9"', `${photo}<text>\xe0</text>`)}`;
    const [frame] = (await read(Buffer.from(text, 'latin1'))).frames;
    expect(frame.svg).toContain('<text>א</text>');
    expect(atob(/base64,([^"]+)/.exec(frame.svg)[1])).not.toContain(PLACE);
  });

  test('Illustrator’s entities are filled in', async () => {
    const head = '<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:red;">]>';
    const { frames } = await read(`${head}<svg xmlns="&ns;" viewBox="0 0 9 9"><rect style="&st0;"/></svg>`);
    expect(frames[0].svg).toContain('<rect style="fill:red;"/>');
  });
});

describe('animations', () => {
  test('GIF patches are laid over what their disposal leaves', async () => {
    const reading = await read(
      gif(3, 2, [
        { drawing: 'RRR RRR', delay: 500 },
        { drawing: 'G.', x: 1, y: 1, delay: 30, dispose: 3 },
        { drawing: 'B B', x: 2, delay: 0, dispose: 2 },
        { drawing: 'W', delay: 10 },
      ]),
    );
    expect(drawn(reading)).toEqual(['RRR RRR', 'RRR RGR', 'RRB RRB', 'WR. RR.']);
    expect(timing(reading)).toEqual([500, 30, 100, 100]);
  });

  test.each([
    [['walk1.png', 'Walk2.PNG', 'walk_10.png']],
    [['راه ۱.png', 'راه ۲.png', 'راه ۱۰.png']],
    [['walk.png', 'walk (2).png', 'walk (١١).png']],
  ])('%s are frames in that order', async ([first, second, third]) => {
    const reading = await readArt([file(third, png('B')), file(first, png('R')), file(second, png('G'))]);
    expect(drawn(reading)).toEqual(['R', 'G', 'B']);
  });

  test('frames of different sizes stand on one floor', async () => {
    const { art, files } = await toPicture(await readArt([file('1', png('R')), file('2', png('GGG GGG'))]));
    expect(art.frames.map(({ area }) => area)).toEqual([
      [0, 0, 3, 2],
      [3, 0, 3, 2],
    ]);
    expect(lettersOfPng(files[art.frames[0].src])).toBe('...GGG .R.GGG');
  });

  test('a strip is cut by its name or as asked, without its empty end', async () => {
    expect(drawn(await read(png('RGB'), 'march_strip3.png'))).toEqual(['R', 'G', 'B']);
    expect(drawn(await readArt([file('a', png('RG B.'))], { cut: [2, 2] }))).toEqual(['R', 'G', 'B']);
    const { art } = await toPicture(await readArt([file('a', svg('viewBox="0 0 20 9"'))], { cut: [2, 1] }));
    expect(art.frames.map(({ area }) => area)).toEqual([
      [0, 0, 10, 9],
      [10, 0, 10, 9],
    ]);
  });

  test.each([32, 8])('Aseprite at %i bits: layers, hidden groups, linked cels and z-order', async (depth) => {
    const layers = [{ name: 'زمین' }, {}, { type: 1, flags: 0 }, { level: 1 }];
    const frames = [
      { ms: 40, cels: [{ drawing: 'RRR' }, { layer: 1, x: 1, drawing: 'G.G' }, { layer: 3, drawing: 'W' }] },
      { ms: 70, cels: [{ link: 0 }, { layer: 1, x: -1, drawing: 'GB BB' }] },
      {
        ms: 90,
        cels: [
          { drawing: 'R', z: 2 },
          { layer: 1, drawing: 'GG' },
        ],
      },
    ];
    const reading = await read(aseprite({ width: 3, height: 2, depth, layers, frames }));
    expect(drawn(reading)).toEqual(['RGR ...', 'BRR B..', 'RG. ...']);
    expect([timing(reading), reading.layers[0]]).toEqual([[40, 70, 90], 'زمین']);
  });

  test('Aseprite: grey, with the opacity of layer and cel', async () => {
    const frames = [{ cels: [{ drawing: 'W', opacity: 128 }] }];
    const reading = await read(
      aseprite({ width: 1, height: 1, depth: 16, layers: [{ opacity: 128, blend: 1 }], frames }),
    );
    expect([...reading.frames[0].data]).toEqual([255, 255, 255, 64]);
  });

  test.each([32, 8])('Aseprite at %i bits: a tilemap, with empty and flipped tiles', async (depth) => {
    const frames = [{ cels: [{ map: [1, 0, 1 + 2 ** 31, 1 + 2 ** 30, 1 + 2 ** 29] }] }];
    const sprite = { width: 10, height: 2, depth, layers: [{ type: 2 }], tiles: ['.. ..', 'RG BW'], frames };
    expect(drawn(await read(aseprite(sprite)))).toEqual(['RG..GRBWRB BW..WBRGGW']);
  });

  test.each([
    ['multiply', 1, [0, 0, 0]],
    ['screen', 2, [255, 255, 0]],
    ['darken', 4, [0, 0, 0]],
    ['difference', 10, [255, 255, 0]],
    ['luminosity', 15, [255, 105, 105]],
    ['subtract', 17, [255, 0, 0]],
  ])('Aseprite: green in %s mode, over red and over nothing', async (_, blend, mixed) => {
    const frames = [{ cels: [{ drawing: 'R' }, { layer: 1, drawing: 'GG' }] }];
    const reading = await read(aseprite({ width: 2, height: 1, layers: [{}, { blend }], frames }));
    expect([...reading.frames[0].data]).toEqual([...mixed, 255, 0, 255, 0, 255]);
  });

  test('Aseprite: a see-through group fades as one picture', async () => {
    const layers = [{ type: 1, opacity: 128 }, { level: 1 }, { level: 1 }];
    const frames = [{ cels: [1, 2].map((layer) => ({ layer, drawing: 'RG'[layer - 1] })) }];
    const reading = await read(aseprite({ width: 1, height: 1, flags: 3, layers, frames }));
    expect([...reading.frames[0].data]).toEqual([0, 255, 0, 128]);
  });

  test('Aseprite’s four directions, and a picture made of one', async () => {
    const frames = [...'RGBW'].map((drawing, index) => ({ ms: 10 + index, cels: [{ drawing }] }));
    const tags = [
      ['a', 1, 3, 0],
      ['b', 1, 3, 1],
      ['c', 1, 3, 2],
      ['d', 0, 3, 3],
    ];
    const reading = await read(aseprite({ width: 1, height: 1, layers: [{}], frames, tags }));
    expect(reading.tags.map(({ frames }) => frames.join(''))).toEqual(['123', '321', '1232', '321012']);
    const { art, files } = await toPicture(reading, 'c');
    expect(art.frames.map(({ area, ms }) => [area[0], ms])).toEqual([
      [0, 11],
      [1, 12],
      [2, 13],
      [1, 12],
    ]);
    expect(Object.values(files).map(lettersOfPng)).toEqual(['GBW']);
    await expect(toPicture(reading, 'e')).rejects.toThrow('It has: a, b, c, d.');
  });

  test('Piskel: layers, and chunks laid out by column', async () => {
    const base64PNG = (drawing) => `data:image/png;base64,${Buffer.from(png(drawing)).toString('base64')}`;
    const chunks = [
      { layout: [[1, 0]], base64PNG: base64PNG('GG RR') },
      { layout: [[2]], base64PNG: base64PNG('BB') },
    ];
    const layers = [
      { chunks },
      { base64PNG: base64PNG('W....W') },
      { opacity: 0, base64PNG: base64PNG('RRRRRR') },
    ];
    const piskel = {
      width: 2,
      height: 1,
      fps: 8,
      layers: layers.map((layer) => JSON.stringify({ frameCount: 3, ...layer })),
    };
    const reading = await read({ modelVersion: 2, piskel });
    expect([drawn(reading), timing(reading)]).toEqual([
      ['WR', 'GG', 'BW'],
      [125, 125, 125],
    ]);
  });

  test('TexturePacker: rotation, trimming, animations and anchors', async () => {
    const frames = {
      turned: {
        frame: { x: 0, y: 0, w: 3, h: 2 },
        rotated: true,
        spriteSourceSize: { x: 1, y: 0 },
        sourceSize: { w: 4, h: 2 },
        anchor: { x: 0.25, y: 1 },
      },
      loose: { frame: { x: 2, y: 0, w: 1, h: 1 } },
    };
    const json = { frames, animations: { spin: ['turned'] }, meta: { image: 'C:\\art\\Atlas.png' } };
    const reading = await readArt([file('atlas.PNG', png('BRW WG. WG.')), file('x.json', json)]);
    expect([reading.format, drawn(reading)]).toEqual(['texturepacker', ['.RGG .BWW', 'W']]);
    expect(choicesOf(reading).map(({ name }) => name)).toEqual(['spin', 'loose']);
    expect((await toPicture(reading, 'spin')).art.anchor).toEqual([0.25, 1]);
  });
});

test('a sound is measured from its header', async () => {
  expect(await read(wav(1.5), 'jump.mp3')).toMatchObject({
    format: 'wav',
    seconds: 1.5,
    sampleRate: 8000,
    channels: 1,
  });
});
