import { type Bitmap, crop, isAll } from './bitmap.ts';
import { refuse } from './errors.ts';
import type { Paper } from './paper/remove.ts';
import type { ReadFrame } from './reading.ts';

/** The edges of a part of a picture, as shares of its width and height, from 0 to 1. */
export type Crop = readonly [left: number, top: number, right: number, bottom: number];

const WHOLE: Crop = [0, 0, 1, 1];
/** Of a crop, on each side. A close crop has too little bare paper to show its light and its lines. */
const MARGIN = 0.25;

function cropTo(bitmap: Bitmap, [left, top, right, bottom]: Crop): Bitmap {
  function span(from: number, to: number, length: number) {
    const start = Math.max(0, Math.min(length - 1, Math.round(from * length) || 0));
    return [start, Math.max(1, Math.min(length, Math.round(to * length) || 0) - start)] as const;
  }
  const [[x, width], [y, height]] = [span(left, right, bitmap.width), span(top, bottom, bitmap.height)];
  return crop(bitmap, x, y, width, height);
}

/** A crop with a margin, and where the crop lies in that. */
function widened([left, top, right, bottom]: Crop): [wide: Crop, inner: Crop] {
  const [across, down] = [(right - left) * MARGIN, (bottom - top) * MARGIN];
  const [x, y] = [Math.max(0, left - across), Math.max(0, top - down)];
  const [width, height] = [Math.min(1, right + across) - x, Math.min(1, bottom + down) - y];
  return [
    [x, y, x + width, y + height],
    [(left - x) / width, (top - y) / height, (right - x) / width, (bottom - y) / height],
  ];
}

/** Only a lone picture loses its empty margins, since frames must stay in step with each other. */
export async function retouch(
  file: string,
  frame: ReadFrame,
  settings: { readonly crop?: Crop; readonly paper?: Paper },
  isAlone: boolean,
): Promise<ReadFrame> {
  if (!('data' in frame)) return frame;
  if (!settings.paper) return settings.crop ? { ...frame, ...cropTo(frame, settings.crop) } : frame;
  const { removePaper, trimmed } = await import('./paper/remove.ts');
  const [wide, inner] = widened(settings.crop ?? WHOLE);
  const drawing = removePaper(settings.crop ? cropTo(frame, wide) : frame, settings.paper);
  const part = drawing && cropTo(drawing, inner);
  if (!part || isAll(part, 0)) return refuse('no-drawing', { file });
  return { ...frame, ...(isAlone ? trimmed(part) : part) };
}
