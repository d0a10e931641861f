import { platform } from '#platform';
import { nameAt, viewOf } from '../../bytes.ts';
import { checkAnimation, checkSize } from '../../errors.ts';
import { readWithMagick } from '../../platform/magick.ts';
import type { ArtFile, Found } from '../../reading.ts';
import { asShown } from './play.ts';

/** What is in the first box at the end of this path. */
function boxAt(bytes: Uint8Array, [wanted, ...rest]: string[]): Uint8Array | undefined {
  if (!wanted) return bytes;
  for (let at = 0; at + 8 <= bytes.length; ) {
    const end = at + (viewOf(bytes).getUint32(at) || bytes.length);
    if (nameAt(bytes, at + 4) === wanted) return boxAt(bytes.subarray(at + 8, end), rest);
    at = Math.max(end, at + 8);
  }
}

/** Nothing for a still AVIF. The frames of a moving one are a video, and cannot be decoded one by one. */
export async function readMovingAvif({ name: file, bytes }: ArtFile): Promise<Found | undefined> {
  const header = boxAt(bytes, ['moov', 'trak', 'tkhd']);
  const sizes = boxAt(bytes, ['moov', 'trak', 'mdia', 'minf', 'stbl', 'stsz']);
  if (!header || !sizes) return undefined;
  const width = viewOf(header).getUint16(header.length - 8);
  const height = viewOf(header).getUint16(header.length - 4);
  const count = viewOf(sizes).getUint32(8);
  checkSize(file, width, height);
  checkAnimation(file, count, count * width * height);
  const frames = await readWithMagick(bytes, 'avif', platform);
  return { frames: frames.slice(0, count).map((frame) => ({ ...frame, ms: asShown(frame.ms) })) };
}
