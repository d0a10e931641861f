import { join, littleEndian, viewOf } from './bytes.ts';
import type { Samples } from './platform/types.ts';

/** A WAV file of 16 bits, which every browser plays. */
export function toWav({ channelData, sampleRate }: Samples): Uint8Array {
  const channels = channelData.length;
  const data = new Uint8Array((channelData[0]?.length ?? 0) * channels * 2);
  const view = viewOf(data);
  for (const [channel, samples] of channelData.entries()) {
    for (let at = 0; at < samples.length; at++) {
      const level = Math.max(-32_768, Math.min(32_767, Math.round((samples[at] as number) * 32_768)));
      view.setInt16((at * channels + channel) * 2, level, true);
    }
  }
  const word = (value: number) => littleEndian(value, 2);
  const long = (value: number) => littleEndian(value, 4);
  const format = [
    word(1),
    word(channels),
    long(sampleRate),
    long(sampleRate * channels * 2),
    word(channels * 2),
    word(16),
  ];
  return join([
    'RIFF',
    long(36 + data.length),
    'WAVEfmt ',
    long(16),
    ...format,
    'data',
    long(data.length),
    data,
  ]);
}
