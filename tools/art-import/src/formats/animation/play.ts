// A page on plain HTTP can decode only the first frame of an animation. So each frame is wrapped as a still
// file of its own, which the platform decodes, and is laid over the last as browsers do it.
import { platform } from '#platform';
import { type Bitmap, blank, drawOver } from '../../bitmap.ts';
import { checkAnimation, checkSize } from '../../errors.ts';
import type { StillFormat } from '../../platform/types.ts';
import { type Found, USUAL_MS } from '../../reading.ts';

export interface Patch {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly ms: number;
  /** Whether what was there shows through it. */
  readonly blends: boolean;
  /** What becomes of its place when its time is up. */
  readonly after: 'keep' | 'clear' | 'restore';
  still(): Uint8Array;
}

export interface Animation {
  readonly width: number;
  readonly height: number;
  readonly once: boolean;
  readonly patches: readonly Patch[];
}

/** Browsers show a frame of 10 ms or less for 100, and that is what its artist saw. */
export const asShown = (ms: number): number => (ms > 10 ? ms : USUAL_MS);

const copyOf = (bitmap: Bitmap): Bitmap => ({ ...bitmap, data: bitmap.data.slice() });

function clear(bitmap: Bitmap, { left, top, width, height }: Patch): Bitmap {
  const right = Math.min(bitmap.width, left + width);
  for (let y = top; y < top + height; y++)
    bitmap.data.fill(0, (y * bitmap.width + left) * 4, (y * bitmap.width + right) * 4);
  return bitmap;
}

export async function play(file: string, format: StillFormat, animation: Animation): Promise<Found> {
  const { width, height, once, patches } = animation;
  checkSize(file, width, height);
  for (const patch of patches) checkSize(file, patch.width || 1, patch.height || 1);
  const pixels = patches.reduce(
    (sum, patch) => sum + Math.max(patch.width * patch.height, width * height),
    0,
  );
  checkAnimation(file, patches.length, pixels);

  let under = blank(width, height);
  const frames = [];
  for (const patch of patches) {
    const shown = patch.blends ? copyOf(under) : clear(copyOf(under), patch);
    if (patch.width && patch.height)
      drawOver(shown, await platform.decodeStill(patch.still(), format), patch.left, patch.top);
    if (patch.after !== 'restore') under = patch.after === 'clear' ? clear(copyOf(shown), patch) : shown;
    frames.push({ ...shown, ms: asShown(patch.ms) });
  }
  return { frames, once };
}
