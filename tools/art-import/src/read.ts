import { crop, isAll, shrink } from './bitmap.ts';
import { checkAnimation, decoding, type Remark, refuse } from './errors.ts';
import { isRaster, measureRaster, readRaster } from './formats/raster.ts';
import { readSheet } from './formats/sheet.ts';
import { limits } from './limits.ts';
import { inNaturalOrder, STRIP, stemOf } from './names.ts';
import type { Paper } from './paper/remove.ts';
import {
  type ArtFile,
  type Found,
  type PictureReading,
  type ReadFrame,
  type Reading,
  USUAL_MS,
} from './reading.ts';
import { type Crop, retouch } from './retouch.ts';
import { type Format, isSound, sniff } from './sniff.ts';

export type Cut = readonly [columns: number, rows: number];

export interface ReadSettings {
  /** Cuts a still picture into frames. By default only a name such as `march_strip8.png` does. */
  readonly cut?: Cut;
  /** Keeps this part of every frame. It comes before the cut, and an SVG is not cropped. */
  readonly crop?: Crop;
  /** Takes a photographed drawing off its paper: `around` it, or `everywhere`, its white inner parts too. */
  readonly paper?: Paper;
}

/** Each format's library is loaded when it is first needed. */
async function find(file: ArtFile, format: Format): Promise<Found> {
  if (isRaster(format)) return readRaster(file, format);
  const read: (file: ArtFile) => Found | Promise<Found> =
    format === 'svg'
      ? (await import('./formats/svg.ts')).readSvg
      : format === 'piskel'
        ? (await import('./formats/piskel.ts')).readPiskel
        : (await import('./formats/aseprite/read.ts')).readAseprite;
  return decoding(file.name, () => read(file));
}

/** Row by row. The empty cells that end a sheet are not frames. */
function cutUp(file: string, frames: readonly ReadFrame[], [columns, rows]: Cut): readonly ReadFrame[] {
  if (columns === 1 && rows === 1) return frames;
  const [whole] = frames;
  const fits = (count: number, length = 0) => Number.isInteger(count) && count >= 1 && count <= length;
  if (!whole || frames.length > 1 || !fits(columns, whole.width) || !fits(rows, whole.height))
    refuse('bad-cut', { file, columns, rows });
  checkAnimation(file, columns * rows, 0);
  const [width, height] = [Math.floor(whole.width / columns), Math.floor(whole.height / rows)];
  const cells = Array.from({ length: columns * rows }, (_, index): ReadFrame => {
    const x = Math.floor(((index % columns) * whole.width) / columns);
    const y = Math.floor((Math.floor(index / columns) * whole.height) / rows);
    return 'svg' in whole
      ? { ...whole, width, height, area: [x, y, width, height] }
      : { ...crop(whole, x, y, width, height), ms: USUAL_MS };
  });
  const isEmpty = (cell?: ReadFrame) => cell && 'data' in cell && isAll(cell, 0);
  while (cells.length > 1 && isEmpty(cells.at(-1))) cells.pop();
  return cells;
}

const keptScale = ({ width, height }: { width: number; height: number }) =>
  width * height > limits.keptSide ** 2 ? limits.keptSide / Math.max(width, height) : 1;

async function readPicture(
  file: ArtFile,
  format: Format,
  settings: ReadSettings,
  isAlone = true,
): Promise<PictureReading> {
  const { frames, tags = [], layers, once, notes = [] } = await find(file, format);
  const { cut = [1, 1] } = settings;
  const isWhole = isAlone && frames.length === 1 && cut[0] * cut[1] === 1;
  const retouched = [];
  for (const frame of frames) retouched.push(await retouch(file.name, frame, settings, isWhole));
  const cells = cutUp(file.name, retouched, cut);
  const large = cells.find((frame) => 'data' in frame && keptScale(frame) < 1);
  return {
    kind: 'pictures',
    format: (format === 'apng' ? 'png' : format) as PictureReading['format'],
    file: file.name,
    frames: cells.map((frame) =>
      'data' in frame ? { ...frame, ...shrink(frame, keptScale(frame)) } : frame,
    ),
    tags,
    layers,
    ...(once && frames.length > 1 && { once }),
    ...(frames.length === 1 && (isRaster(format) || format === 'svg') && { still: true }),
    notes: large
      ? [
          ...notes,
          { key: 'scaled-down', params: { file: file.name, width: large.width, height: large.height } },
        ]
      : notes,
  };
}

async function readFrames(
  files: { file: ArtFile; format: Format }[],
  name: string,
  settings: ReadSettings,
): Promise<PictureReading> {
  const vector = files[0]?.format === 'svg';
  let pixels = 0;
  for (const { file, format } of files) {
    if (vector ? format !== 'svg' : !isRaster(format)) refuse('not-frames', { file: file.name });
    if (vector) continue;
    const size = await measureRaster(file);
    pixels += size.width * size.height * keptScale(size) ** 2;
  }
  checkAnimation(name, files.length, pixels);

  const frames: ReadFrame[] = [];
  const notes: Remark[] = [];
  for (const { file, format } of files) {
    const reading = await readPicture(file, format, { ...settings, cut: undefined }, false);
    if (reading.frames.length > 1) refuse('not-frames', { file: file.name });
    frames.push(...reading.frames.map((frame) => ({ ...frame, name: file.name })));
    notes.push(...reading.notes);
  }
  return { kind: 'pictures', format: 'frames', file: name, frames, tags: [], notes };
}

/**
 * Reads one piece of art: a file, a sheet with its JSON, or numbered frames.
 * Throws an `ArtError` for anything that it cannot use.
 */
export async function readArt(files: readonly ArtFile[], settings: ReadSettings = {}): Promise<Reading> {
  const sorted = [...files].sort(inNaturalOrder);
  const known = await Promise.all(sorted.map(async (file) => ({ file, format: await sniff(file) })));
  const [first] = known;
  if (!first) throw new TypeError('readArt needs at least one file.');
  const json = known.find(({ format }) => format === 'sheet')?.file;
  if (json)
    return readSheet(
      json,
      sorted.filter((file) => file !== json),
    );
  const { file, format } = first;
  if (known.length > 1) return readFrames(known, file.name, settings);
  if (isSound(format)) return (await import('./formats/sound.ts')).readSound(file, format);
  const strip = isRaster(format) || format === 'svg' ? STRIP.exec(stemOf(file.name))?.[1] : undefined;
  return readPicture(file, format, { ...settings, cut: settings.cut ?? [Number(strip ?? 1), 1] });
}
