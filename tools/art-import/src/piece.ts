import type { Attribution, Frame, Picture, Sound } from '@manyhands/core';
import { platform } from '#platform';
import { type Bitmap, blank, drawOver, isAll, shrink } from './bitmap.ts';
import { checkAnimation, refuse } from './errors.ts';
import { limits } from './limits.ts';
import { plain } from './names.ts';
import { type Files, keep } from './pack/draft.ts';
import type { PictureReading, ReadFrame, SoundReading, Tag } from './reading.ts';

/** A picture or sound for a draft, yet to be credited, with the files that it names. */
export interface Piece<Art> {
  readonly art: Omit<Art, keyof Attribution>;
  readonly files: Files;
}

/** Pictures this small are pixel art, and are shown with hard edges. */
const PIXEL_ART_SIDE = 64;
/** An opaque picture that is heavier than this as PNG is a photo or a painting, and is kept as JPEG. */
const HEAVY_PNG = 500_000;
/** A JPEG with more pixels than this would be a heavy PNG. A smaller one keeps its pixels exactly. */
const PHOTO_PIXELS = 512 ** 2;
const JPEG_QUALITY = 85;

async function encodePng({ width, height, data }: Bitmap): Promise<Uint8Array> {
  const { encode } = await import('fast-png');
  return encode({ width, height, data }, { zlib: { level: 6 } });
}

/** What can be picked from a file: its tags and, in an atlas, the sprites that are in none. */
export function choicesOf({ format, frames, tags }: PictureReading): Tag[] {
  if (format !== 'texturepacker') return [...tags];
  const tagged = new Set(tags.flatMap((tag) => tag.frames));
  const loose = frames.flatMap(({ name }, index): Tag[] =>
    name && !tagged.has(index) ? [{ name, direction: 'forward', frames: [index] }] : [],
  );
  return [...tags, ...loose];
}

/** The tag that is named like a part of the slot, or else the first. */
export function likelyTag({ tags }: PictureReading, slot: string): string | undefined {
  const parts = slot.replace('march', 'march/walk/run').replace('death', 'death/die/dead').split('/');
  return (tags.find(({ name }) => parts.includes(plain(name))) ?? tags[0])?.name;
}

/** Frames of different sizes stand on the middle of one floor. */
async function toSheet(reading: PictureReading, cells: Bitmap[], files: Record<string, Uint8Array>) {
  const widest = Math.max(...cells.map(({ width }) => width));
  const tallest = Math.max(...cells.map(({ height }) => height));
  checkAnimation(reading.file, cells.length, cells.length * widest * tallest);
  const squarest = Math.max(1, Math.round(Math.sqrt((cells.length * tallest) / widest)));
  const columns = cells.length * widest <= limits.sheetSide ? cells.length : Math.min(cells.length, squarest);
  const rows = Math.ceil(cells.length / columns);
  const scale = limits.sheetSide / Math.max(columns * widest, rows * tallest);
  const boxes = cells.map((cell) =>
    shrink(drawOver(blank(widest, tallest), cell, (widest - cell.width) >> 1, tallest - cell.height), scale),
  );
  const { width, height } = boxes[0] as Bitmap;
  const sheet = blank(columns * width, rows * height);
  const areas = boxes.map((box, index) => {
    const area = [(index % columns) * width, Math.floor(index / columns) * height, width, height] as const;
    drawOver(sheet, box, area[0], area[1]);
    return area;
  });

  const opaque = boxes.every((box) => isAll(box, 255));
  const isPhoto = opaque && reading.format === 'jpeg' && sheet.width * sheet.height > PHOTO_PIXELS;
  const png = isPhoto ? undefined : await encodePng(sheet);
  const src =
    png && !(opaque && png.length > HEAVY_PNG)
      ? keep(files, png, 'png')
      : keep(files, await platform.encodeJpeg(sheet, JPEG_QUALITY), 'jpg');
  return areas.map((area): Frame => (cells.length > 1 ? { src, area } : { src }));
}

/** Makes a picture of one of `choicesOf(reading)`, or of all the frames. */
export async function toPicture(reading: PictureReading, tag?: string): Promise<Piece<Picture>> {
  const choices = choicesOf(reading);
  const chosen = choices.find(({ name }) => name === tag);
  if (tag !== undefined && !chosen)
    refuse('no-tag', { file: reading.file, tag, tags: choices.map(({ name }) => name).join(', ') || '–' });
  const shown = chosen?.frames.map((index) => reading.frames[index] as ReadFrame) ?? reading.frames;

  const files: Record<string, Uint8Array> = {};
  const cells = [...new Set(shown)].filter((frame) => 'data' in frame);
  const places = cells.length ? await toSheet(reading, cells, files) : [];
  const drawings = new Map<string, string>();
  const frames = shown.map((frame): Frame => {
    const timing = shown.length > 1 && { ms: Math.round(frame.ms * 100) / 100 };
    if ('data' in frame) return { ...(places[cells.indexOf(frame)] as Frame), ...timing };
    const src = drawings.get(frame.svg) ?? keep(files, new TextEncoder().encode(frame.svg), 'svg');
    drawings.set(frame.svg, src);
    return { src, ...(frame.area && { area: frame.area }), ...timing };
  });

  const anchor = shown[0]?.anchor;
  const small =
    cells.length > 0 && cells.every(({ width, height }) => Math.max(width, height) <= PIXEL_ART_SIDE);
  const pixelated = small || /^(aseprite|piskel)/.test(reading.format);
  return {
    files,
    art: {
      frames,
      ...((chosen?.repeat || reading.once) && { loop: false }),
      ...(anchor && { anchor }),
      ...(pixelated && { pixelated }),
    },
  };
}

export function toSound({ bytes, ending }: SoundReading): Piece<Sound> {
  const files = {};
  return { art: { src: keep(files, bytes, ending) }, files };
}
