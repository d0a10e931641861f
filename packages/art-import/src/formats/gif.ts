import { decompressFrame, parseGIF } from 'gifuct-js';
import { blank, drawOver } from '../bitmap.ts';
import { checkAnimation, checkSize, refuse } from '../errors.ts';
import { type ArtFile, type Found, USUAL_MS } from '../reading.ts';

const [CLEAR, RESTORE] = [2, 3];
const TRAILER = 0x3b;

export function readGif({ name, bytes }: ArtFile): Found {
  const { lsd, gct, frames: blocks } = parseGIF(new Uint8Array(bytes).buffer);
  const { width, height } = lsd;
  checkSize(name, width, height);
  // The parser takes a file that was cut short for a shorter animation.
  const end = bytes.lastIndexOf(TRAILER);
  if (bytes[end - 1] !== 0 || bytes.length - end > 64) refuse('damaged', { file: name });

  const images = blocks.filter((block) => 'image' in block);
  const patches = images.map(({ image }) => image.descriptor);
  for (const patch of patches) checkSize(name, patch.width, patch.height);
  const pixels = patches.reduce(
    (sum, patch) => sum + Math.max(patch.width * patch.height, width * height),
    0,
  );
  checkAnimation(name, images.length, pixels);

  let under = blank(width, height);
  const frames = images.map((image) => {
    const { dims, patch, delay, disposalType } = decompressFrame(image, gct, true);
    const shown = drawOver(
      { ...under, data: under.data.slice() },
      { ...dims, data: patch },
      dims.left,
      dims.top,
    );
    if (disposalType === CLEAR) {
      under = { ...shown, data: shown.data.slice() };
      const right = Math.min(width, dims.left + dims.width);
      for (let y = dims.top; y < dims.top + dims.height; y++)
        under.data.fill(0, (y * width + dims.left) * 4, (y * width + right) * 4);
    } else if (disposalType !== RESTORE) under = shown;
    // Browsers show a frame of 10 ms or less for 100, and that is what its artist saw.
    return { ...shown, ms: delay > 10 ? delay : USUAL_MS };
  });
  return { frames };
}
