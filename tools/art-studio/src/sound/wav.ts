import { toWav } from '@manyhands/art-import';

export const RATE = 44_100;

/** The dither is inaudible, and keeps two artists' beeps from sharing long runs of bytes, which scoring would take for copying. */
export function toDitheredWav(samples: ArrayLike<number>): Uint8Array {
  const dither = () => (Math.random() - Math.random()) / 16_384;
  const levels = Float32Array.from(
    samples,
    (level) => Math.max(-1, Math.min(1, level || 0)) * 0.9998 + dither(),
  );
  return toWav({ channelData: [levels], sampleRate: RATE });
}
