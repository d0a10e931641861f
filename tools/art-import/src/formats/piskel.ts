import * as v from 'valibot';
import { blank, crop, drawOver } from '../bitmap.ts';
import { checkAnimation, checkSize, refuse } from '../errors.ts';
import { limits } from '../limits.ts';
import { type ArtFile, type Found, USUAL_MS } from '../reading.ts';
import { textOf } from '../sniff.ts';
import { measureRaster, readStill } from './raster.ts';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const layerSchema = v.object({
  name: v.optional(v.string(), ''),
  opacity: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 1),
  frameCount: whole,
  base64PNG: v.optional(v.string(), ''),
  /** A layout is by column, then row. */
  chunks: v.optional(v.array(v.object({ layout: v.array(v.array(whole)), base64PNG: v.string() }))),
});
const piskelSchema = v.object({
  width: whole,
  height: whole,
  fps: v.optional(v.number(), 0),
  layers: v.array(v.pipe(v.string(), v.parseJson(), layerSchema)),
  hiddenFrames: v.fallback(v.array(whole), []),
});

/** Layers may overlap this many times the pixels that an animation may have. */
const MOST_OVERLAP = 4;

export async function readPiskel({ name: file, bytes }: ArtFile): Promise<Found> {
  const { width, height, fps, layers, hiddenFrames } = v.parse(
    piskelSchema,
    JSON.parse(textOf(bytes)).piskel,
  );
  const count = layers.reduce((most, { frameCount }) => Math.max(most, frameCount), 0);
  checkSize(file, width, height);
  checkAnimation(file, count, count * width * height);

  const ms = fps > 0 ? 1000 / fps : USUAL_MS;
  const frames = Array.from({ length: count }, () => ({ ...blank(width, height), ms }));
  let pixels = 0;
  for (const { opacity, frameCount, chunks, base64PNG: strip } of layers) {
    const inOneRow = { layout: Array.from({ length: frameCount }, (_, index) => [index]), base64PNG: strip };
    for (const { layout, base64PNG } of chunks ?? [inOneRow]) {
      const binary = atob(base64PNG.slice(base64PNG.indexOf(',') + 1));
      const png = { name: file, bytes: Uint8Array.from(binary, (letter) => letter.charCodeAt(0)) };
      const size = await measureRaster(png);
      pixels += size.width * size.height;
      if (pixels > limits.animationPixels * MOST_OVERLAP) checkAnimation(file, Infinity, pixels);
      const sheet = await readStill(png, 'png');
      for (const [column, indexes] of layout.entries()) {
        for (const [row, index] of indexes.entries()) {
          const frame = frames[index];
          if (!frame || (column + 1) * width > sheet.width || (row + 1) * height > sheet.height)
            refuse('damaged', { file });
          drawOver(frame, crop(sheet, column * width, row * height, width, height), 0, 0, opacity);
        }
      }
    }
  }
  const visible = frames.filter((_, index) => !hiddenFrames.includes(index));
  return { frames: visible.length ? visible : frames, layers: layers.map(({ name }) => name) };
}
