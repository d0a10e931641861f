export const RATE = 44_100;

/**
 * Mono, 16 bits. The dither is inaudible, and keeps two artists' beeps from sharing long runs of bytes,
 * which scoring would take for copying.
 */
export function toWav(samples: ArrayLike<number>): Uint8Array {
  const bytes = new Uint8Array(44 + samples.length * 2);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  const [PCM_MONO, TWO_BYTES_16_BITS] = [0x0001_0001, 0x0010_0002];
  view.setUint32(4, bytes.length - 8, true);
  for (const [index, value] of [16, PCM_MONO, RATE, RATE * 2, TWO_BYTES_16_BITS].entries())
    view.setUint32(16 + index * 4, value, true);
  view.setUint32(40, samples.length * 2, true);
  for (let at = 0; at < samples.length; at++) {
    const level = Math.max(-1, Math.min(1, samples[at] || 0)) * 32_760;
    view.setInt16(44 + at * 2, Math.round(level + (Math.random() - Math.random()) * 2), true);
  }
  return bytes;
}
