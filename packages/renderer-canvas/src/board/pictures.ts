import type { Frame, Picture } from '@manyhands/core';
import { reportUnloaded } from '../report.ts';

/** The cache holds 32 MB or, on a large screen, enough for several layers of background. */
const USUAL_PIXELS = 2 ** 23;
const MOST_BOARDS = 6;
/** Each raster counts as at least this, so that their number is bounded too. */
const LEAST_COST = 2 ** 13;
const LONGEST_SIDE = 4096;
const BITMAP = /^data:image\/(?!svg)|^(?!data:).*\.(png|jpe?g|webp|gif|avif)([?#]|$)/i;

export type Pictures = ReturnType<typeof createPictures>;

interface Sheet {
  readonly id: number;
  readonly image: HTMLImageElement;
  state: 'loading' | 'ready' | 'failed';
}

/** Loads picture files, and keeps each frame as pixels at the sizes in use, since drawing SVG is slow. */
export function createPictures(board: HTMLCanvasElement) {
  const sheets = new Map<string, Sheet>();
  /** The least recently used comes first. */
  const rasters = new Map<string, HTMLCanvasElement>();
  const arrivals = new EventTarget();
  let pixels = 0;

  function sheetOf({ src }: Frame): Sheet {
    const known = sheets.get(src);
    if (known) return known;
    const sheet: Sheet = { id: sheets.size, image: new Image(), state: 'loading' };
    const settle = (state: Sheet['state']) => {
      sheet.state = state;
      if (state === 'failed') reportUnloaded('picture', src);
      arrivals.dispatchEvent(new Event('load'));
    };
    sheet.image.onload = () => settle('ready');
    sheet.image.onerror = () => settle('failed');
    sheet.image.src = src;
    sheets.set(src, sheet);
    return sheet;
  }

  function makeRoom(cost: number) {
    const most = Math.max(USUAL_PIXELS, board.width * board.height * MOST_BOARDS);
    pixels += cost;
    for (const [key, raster] of rasters) {
      if (pixels <= most) break;
      rasters.delete(key);
      pixels -= costOf(raster);
      // Frees its memory now, which Safari otherwise runs out of.
      raster.width = 0;
    }
  }

  return {
    watch: (onLoad: () => void, signal: AbortSignal) => arrivals.addEventListener('load', onLoad, { signal }),
    load: (picture: Picture | undefined) => picture?.frames.forEach(sheetOf),
    isLoading: (picture: Picture | undefined) =>
      !!picture?.frames.some((frame) => sheetOf(frame).state === 'loading'),
    /** In the file's pixels, or `undefined` if it is not there to draw. */
    sizeOf(frame: Frame): readonly [width: number, height: number] | undefined {
      const { image, state } = sheetOf(frame);
      if (state === 'ready') return [frame.area?.[2] ?? image.width, frame.area?.[3] ?? image.height];
    },
    raster(frame: Frame, width: number, height: number, pixelated = false): HTMLCanvasElement {
      const { id, image } = sheetOf(frame);
      const key = `${id} ${frame.area} ${width} ${height} ${pixelated}`;
      let raster = rasters.get(key);
      if (!rasters.delete(key) || !raster) {
        raster = rasterise(
          image,
          frame,
          Math.min(width, LONGEST_SIDE),
          Math.min(height, LONGEST_SIDE),
          pixelated,
        );
        makeRoom(costOf(raster));
      }
      rasters.set(key, raster);
      return raster;
    },
  };
}

const costOf = ({ width, height }: HTMLCanvasElement) => Math.max(width * height, LEAST_COST);

function rasterise(image: HTMLImageElement, frame: Frame, width: number, height: number, pixelated: boolean) {
  const [x, y, across, down] = frame.area ?? [0, 0, image.width, image.height];
  const context = blank(width, height);
  context.imageSmoothingEnabled = !pixelated || width < across;
  context.imageSmoothingQuality = 'high';
  context.scale(width / across, height / down);
  if (frame.area && BITMAP.test(frame.src)) {
    // Smoothing reads past the edge of an area, so the frame is cut from its neighbours first.
    const cut = blank(across, down);
    cut.drawImage(image, -x, -y);
    context.drawImage(cut.canvas, 0, 0);
  } else {
    context.drawImage(image, -x, -y, image.width, image.height);
  }
  return context.canvas;
}

function blank(width: number, height: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}
