// Made-up pictures, and what a student might do to a copy of one.
import sharp, { type Sharp } from 'sharp';
import { pick, type Random } from './disguises.ts';

const svg = (width: number, height: number, body: string) =>
  sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`),
  );
const between = (random: Random) => (least: number, most: number) =>
  Math.round(least + random() * (most - least));
/** The colours that a paint program offers, so that many choose the same. */
const PAINTS = ['#000', '#fff', '#ed1c24', '#22b14c', '#3f48cc', '#fff200', '#7f7f7f', '#b97a57'];

/** The same subject every time: a wall, two towers, a door and a flag. */
function castleParts(random: Random): [number, number][][] {
  const n = between(random);
  const [wall, tower, wide, door, flag] = [n(110, 150), n(50, 90), n(35, 55), n(15, 30), n(100, 150)];
  const box = (left: number, top: number, right: number, bottom: number): [number, number][] => [
    [left, bottom],
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  return [
    box(30, wall, 226, 230),
    box(20, tower, 20 + wide, 230),
    box(236 - wide, tower + n(-8, 8), 236, 230),
    box(128 - door, n(165, 195), 128 + door, 230),
    box(flag, wall - n(55, 70), flag + n(20, 35), wall - 40),
    box(flag - 1, wall - 40, flag + 1, wall),
    box(32, tower + 20, 44, tower + n(35, 50)),
  ];
}

/** Each gives another drawing of one subject for each call. */
export const DRAWINGS = {
  'painted castles': (random) => {
    const parts = castleParts(random).map(
      (points, at) =>
        `<polygon points="${points.join(' ')}" fill="${at < 3 ? '#7f7f7f' : pick(PAINTS, random)}" stroke="#000" stroke-width="3"/>`,
    );
    return svg(256, 256, parts.join('')).png().toBuffer();
  },
  'photos of pencil drawings': (random) => {
    const n = between(random);
    const lines = castleParts(random).map(
      (points) =>
        `<polyline points="${points.map(([x, y]) => [70 + x * 2 + n(-5, 5), y * 1.8 + n(-5, 5)]).join(' ')}"/>`,
    );
    const paper = `<linearGradient id="p" y2="1"><stop stop-color="#f4f2ec"/><stop offset="1" stop-color="#c9c6bd"/></linearGradient><rect width="640" height="480" fill="url(#p)"/>`;
    return svg(640, 480, `${paper}<g fill="none" stroke="#666" stroke-width="2">${lines.join('')}</g>`)
      .jpeg()
      .toBuffer();
  },
  'pixel-art soldiers': (random) => {
    const n = between(random);
    const dots = (x: number, y: number, width: number, height: number, fill: string) =>
      `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;
    const [head, body, left, wide] = [n(4, 6), n(7, 10), n(6, 8), n(7, 10)];
    const parts = [
      dots(left, 3 + head, wide, body, pick(PAINTS.slice(2), random)),
      dots(9, 3, n(5, 6), head, '#ffc90e'),
      dots(8, n(1, 2), 7, 2, pick(PAINTS, random)),
      dots(n(11, 13), 5, 1, 1, '#000'),
      dots(left + n(0, 1), 3 + head + body, n(2, 3), n(3, 5), '#000'),
      dots(left + wide - 3, 3 + head + body, n(2, 3), n(3, 5), '#000'),
      dots(left + wide + n(1, 2), n(1, 6), 1, n(9, 13), '#7f7f7f'),
      dots(left + wide, n(10, 12), 3, 2, '#ffc90e'),
      dots(left - n(2, 4), n(9, 12), 4, n(4, 6), pick(PAINTS, random)),
    ];
    return svg(24, 24, parts.join('')).png().toBuffer();
  },
  clouds: (random) => {
    const noise = `<feTurbulence type="fractalNoise" baseFrequency=".015" numOctaves="4" seed="${between(random)(1, 1e6)}"/>`;
    return svg(240, 180, `<filter id="n">${noise}</filter><rect width="240" height="180" filter="url(#n)"/>`)
      .flatten()
      .png()
      .toBuffer();
  },
} satisfies Record<string, (random: Random) => Promise<Buffer>>;

/** Pictures so plain that two people often make the very same, at another size. */
export function plainPicture(random: Random): Promise<Buffer> {
  const [size, paint] = [between(random)(60, 300), pick(PAINTS.slice(2, 5), random)];
  const pips = (...places: number[]) =>
    places
      .map((at) => `<circle cx="${25 + (at % 3) * 25}" cy="${25 + Math.floor(at / 3) * 25}" r="8"/>`)
      .join('');
  const die = '<rect x="4" y="4" width="92" height="92" rx="12" fill="#fff" stroke="#000" stroke-width="3"/>';
  const shape = pick(
    [
      `<circle cx="50" cy="50" r="40" fill="${paint}" stroke="#000" stroke-width="3"/>`,
      `<rect x="10" y="20" width="80" height="60" fill="${paint}"/>`,
      `<path d="M50 10 90 90H10z" fill="${paint}" stroke="#000"/>`,
      `<path d="M50 5 61 38H95L67 58 78 91 50 71 22 91 33 58 5 38H39z" fill="${paint}"/>`,
      `<path d="M10 10 90 90M90 10 10 90" stroke="${paint}" stroke-width="10"/>`,
      `<path d="M10 40H60V20L90 50 60 80V60H10z" fill="${paint}"/>`,
      '<path d="M33 0V100M67 0V100M0 33H100M0 67H100" stroke="#000" stroke-width="2"/>',
      `<rect width="100" height="100" fill="#99d9ea"/><rect y="70" width="100" height="30" fill="${paint}"/>`,
      `<linearGradient id="g" x2="0" y2="1"><stop stop-color="${paint}"/><stop offset="1" stop-color="#fff"/></linearGradient><rect width="100" height="100" fill="url(#g)"/>`,
      die + pips(0, 4, 8),
      die + pips(0, 2, 4, 6, 8),
    ],
    random,
  );
  const picture = svg(size, size, `<g transform="scale(${size / 100})">${shape}</g>`);
  const background = pick([undefined, '#fff', '#000'], random);
  return (background ? picture.flatten({ background }) : picture).png().toBuffer();
}

type Size = { width: number; height: number };
type Change = (picture: Sharp, size: Size, random: Random) => Sharp;

/** Pixel art is made larger but not smaller, which would lose the drawing. */
const resized =
  (least: number, most: number, kernel: 'lanczos3' | 'nearest' = 'lanczos3'): Change =>
  (picture, { width, height }, random) => {
    const zoom = least + random() * (most - least);
    return picture.resize(Math.round(width * (Math.min(width, height) * zoom < 24 ? 1 / zoom : zoom)), null, {
      kernel,
    });
  };

const cropped =
  (most: number): Change =>
  (picture, { width, height }, random) => {
    const cut = (side: number) => Math.round(side * most * random());
    const [left, top] = [Math.max(cut(width), 1), cut(height)];
    return picture.extract({
      left,
      top,
      width: width - left - cut(width),
      height: height - top - cut(height),
    });
  };

const CHANGES: Record<string, Change> = {
  'made smaller': resized(0.4, 0.9),
  'made larger': resized(1.2, 3),
  'resized without smoothing': resized(0.5, 3, 'nearest'),
  stretched: (picture, { width, height }) => picture.resize(Math.round(width * 1.4), height, { fit: 'fill' }),
  mirrored: (picture) => picture.flop(),
  'flipped or turned': (picture, _, random) =>
    random() < 0.3 ? picture.flip() : picture.rotate(pick([90, 180, 270], random)),
  'cropped by up to 10% a side': cropped(0.1),
  'cropped by up to 20% a side': cropped(0.2),
  'given a margin': (picture) =>
    picture.extend({ left: 30, top: 12, right: 5, bottom: 40, background: '#0000' }),
  'interlaced PNG': (picture) => picture.png({ progressive: true }),
  'JPEG on white': (picture) => picture.flatten({ background: '#fff' }).jpeg({ quality: 75 }),
  'JPEG on black': (picture) => picture.flatten({ background: '#000' }).jpeg({ quality: 75 }),
  WebP: (picture) => picture.webp({ quality: 75, effort: 1 }),
  GIF: (picture) => picture.gif({ effort: 1 }),
  'cropped, resized, mirrored and JPEG': (picture, size, random) =>
    resized(0.6, 1.5)(cropped(0.08)(picture, size, random), size, random)
      .flop()
      .flatten({ background: '#fff' })
      .jpeg({ quality: 80 }),
};
export const PICTURE_CHANGES = Object.keys(CHANGES);

const tilted =
  (background: string): Change =>
  (picture, _, random) =>
    picture.rotate((2 + 8 * random()) * pick([1, -1], random), { background });

/** What leaves a picture only a possible copy. */
const ALTERATIONS: Record<string, Change> = {
  tilted: tilted('#0000'),
  'tilted on white': (picture, size, random) =>
    tilted('#fff')(picture.flatten({ background: '#fff' }), size, random),
  inverted: (picture) => picture.negate({ alpha: false }),
  'given another hue': (picture, _, random) => picture.modulate({ hue: between(random)(40, 320) }),
  'red, green and blue swapped': (picture) =>
    picture.recomb([
      [0, 1, 0],
      [0, 0, 1],
      [1, 0, 0],
    ]),
  'tilted and inverted': (picture, size, random) =>
    tilted('#0000')(picture, size, random).negate({ alpha: false }),
};
export const PICTURE_ALTERATIONS = Object.keys(ALTERATIONS);

/** An SVG is first rendered to pixels. The name has the ending of the new format. */
export async function changePicture(bytes: Buffer, change: string, random: Random) {
  const { data, info } = await sharp(bytes)
    .png({ compressionLevel: 1 })
    .toBuffer({ resolveWithObject: true });
  const changed = await ((CHANGES[change] ?? ALTERATIONS[change]) as Change)(
    sharp(data),
    info,
    random,
  ).toBuffer({
    resolveWithObject: true,
  });
  return { name: `picture.${changed.info.format}`, bytes: changed.data };
}
