// Makes the files that the tests read.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { deflateSync } from 'node:zlib';
import { decode, encode } from 'fast-png';

const require = createRequire(import.meta.url);

const COLOURS = {
  '.': [0, 0, 0, 0],
  R: [255, 0, 0, 255],
  G: [0, 255, 0, 255],
  B: [0, 0, 255, 255],
  W: [255, 255, 255, 255],
};
const LETTERS = Object.keys(COLOURS);

/** A letter for each pixel, and a space between rows. */
export function bitmap(drawing, zoom = 1) {
  const repeat = (items) => items.flatMap((item) => Array(zoom).fill(item));
  const rows = repeat(drawing.split(' ')).map((row) => repeat([...row]).flatMap((letter) => COLOURS[letter]));
  return { width: rows[0].length / 4, height: rows.length, data: new Uint8ClampedArray(rows.flat()) };
}

/** The other way round. A lossy format's colours may be a little off. */
export function letters({ width, height, data }, zoom = 1) {
  const at = (x, y) =>
    (((y * zoom + (zoom >> 1)) * width + x * zoom + (zoom >> 1)) * data.length) / width / height;
  const letter = (start) =>
    LETTERS.find((name) =>
      COLOURS[name].every((value, c) => Math.abs(value - (data[start + c] ?? 255)) < 30),
    ) ?? '?';
  const row = (y) => Array.from({ length: width / zoom }, (_, x) => letter(at(x, y))).join('');
  return Array.from({ length: height / zoom }, (_, y) => row(y)).join(' ');
}

export const file = (name, content) => ({
  name,
  bytes: new Uint8Array(Buffer.from(content.constructor === Object ? JSON.stringify(content) : content)),
});
/** One of the files that `files/make.sh` made. */
export const sample = (path) => readFileSync(new URL(`files/${path}`, import.meta.url));
export const png = (drawing, zoom = 1) => encode(bitmap(drawing, zoom));
export const lettersOfPng = (bytes) => letters(decode(bytes));
export const svg = (attributes, inside = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${inside}</svg>`;

async function encodeWith(codec, wasm, image, options) {
  const { default: run, init } = await import(`@jsquash/${codec}/encode.js`);
  await init(
    await WebAssembly.compile(readFileSync(require.resolve(`@jsquash/${codec}/codec/enc/${wasm}.wasm`))),
  );
  return Buffer.from(await run(image, options));
}
export const webp = (image) => encodeWith('webp', 'webp_enc_simd', image, { lossless: 1 });

export const PLACE = 'GPS 35.7N 51.4E';

/** With EXIF as a phone writes it: the orientation, and where it was taken. */
export async function jpeg(image, orientation = 1) {
  const plain = await encodeWith('jpeg', 'mozjpeg_enc', image, { progressive: false, quality: 90 });
  const tiff = Buffer.from(`4d4d002a000000080001011200030000000100${`0${orientation}`}000000000000`, 'hex');
  const exif = Buffer.concat([Buffer.from('Exif\0\0'), tiff, Buffer.from(PLACE)]);
  return Buffer.concat([
    plain.subarray(0, 2),
    Buffer.from([0xff, 0xe1, 0, exif.length + 2]),
    exif,
    plain.subarray(2),
  ]);
}

export function gif(width, height, frames) {
  const encoder = require('gifenc').GIFEncoder();
  const starts = frames.map(({ drawing, ...options }, index) => {
    const start = encoder.bytesView().length;
    const rows = drawing.split(' ');
    const indexes = Uint8Array.from(rows.join(''), (letter) => LETTERS.indexOf(letter));
    const palette = index ? undefined : Object.values(COLOURS).map((colour) => colour.slice(0, 3));
    encoder.writeFrame(indexes, rows[0].length, rows.length, {
      palette,
      transparent: true,
      dispose: 1,
      ...options,
    });
    return start;
  });
  encoder.finish();
  // The encoder puts every frame in the corner.
  const bytes = Buffer.from(encoder.bytes());
  bytes.set(words(width, height), 6);
  for (const [index, { x = 0, y = 0 }] of frames.entries())
    bytes.set(words(x, y), bytes.indexOf(Buffer.from([0x21, 0xf9, 4]), starts[index]) + 9);
  return bytes;
}

const words = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const longs = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const join = (...parts) =>
  Buffer.concat(parts.map((part) => (part > 0 && !part.length ? Buffer.alloc(part) : Buffer.from(part))));
const text = (value) => join(words(Buffer.byteLength(value)), Buffer.from(value));
const chunk = (type, ...parts) => join(longs(join(...parts).length + 6), words(type), ...parts);

export function aseprite({ width, height, depth = 32, layers, frames, tags = [], tiles, flags = 1 }) {
  const pixels = (drawing) =>
    [...drawing.replaceAll(' ', '')].flatMap((letter) =>
      depth === 32 ? COLOURS[letter] : depth === 16 ? COLOURS[letter].slice(2) : LETTERS.indexOf(letter),
    );
  const cel = ({ layer = 0, x = 0, y = 0, z = 0, opacity = 255, link, drawing, stored, map }) => {
    if (map) {
      const start = join(words(layer, x, y), [opacity], words(3, z), 5, words(map.length, 1, 32));
      return chunk(
        0x2005,
        start,
        longs(0x1fffffff, 2 ** 31, 2 ** 30, 2 ** 29),
        10,
        deflateSync(longs(...map)),
      );
    }
    const start = join(words(layer, x, y), [opacity], words(drawing ? 2 : 1, z), 5);
    if (!drawing) return chunk(0x2005, start, words(link));
    const { width, height } = bitmap(drawing);
    return chunk(0x2005, start, words(width, height), deflateSync(stored ?? Buffer.from(pixels(drawing))));
  };
  const tileset = (stored) =>
    chunk(0x2023, longs(0, 6, tiles.length), words(2, 2, 1), 14, text(''), longs(stored.length), stored);
  const setup = [
    chunk(0x2019, longs(5, 0, 4), 8, ...Object.values(COLOURS).map((colour) => [0, 0, ...colour])),
    ...(tiles ? [tileset(deflateSync(Buffer.from(pixels(tiles.join(' ')))))] : []),
    // Each ends in the id that newer versions add.
    ...layers.map(({ name = 'Layer', flags = 1, type = 0, level = 0, blend = 0, opacity = 255 }) =>
      chunk(0x2004, words(flags, type, level, 0, 0, blend), [opacity], 3, text(name), 16),
    ),
    chunk(
      0x2018,
      words(tags.length),
      8,
      ...tags.map(([name, from, to, way]) => join(words(from, to), [way], 12, text(name))),
    ),
  ];
  const body = join(
    ...frames.map(({ ms = 100, cels }, index) => {
      const chunks = [...(index ? [] : setup), ...cels.map(cel)];
      return join(
        longs(join(...chunks).length + 16),
        words(0xf1fa, chunks.length, ms, 0),
        longs(chunks.length),
        ...chunks,
      );
    }),
  );
  return join(
    longs(body.length + 128),
    words(0xa5e0, frames.length, width, height, depth),
    longs(flags),
    110,
    body,
  );
}

export function wav(seconds, rate = 8000) {
  const samples = Buffer.from(Array.from({ length: seconds * rate }, (_, at) => 128 + 90 * Math.sin(at / 3)));
  const format = join(longs(16), words(1, 1), longs(rate, rate), words(1, 8));
  return join('RIFF', longs(36 + samples.length), 'WAVEfmt ', format, 'data', longs(samples.length), samples);
}
