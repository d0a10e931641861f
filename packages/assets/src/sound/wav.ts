import { filtered, SAMPLE_RATE, type Samples, shaped } from './samples.ts';

const LOUDNESS = 0.15;
const HIGHEST_PEAK = 0.8;

/** The level of the loudest tenth of a second, without the bass that small speakers lose. */
function loudness(samples: Samples): number {
  const heard = filtered(samples, 'high', 120);
  const window = Math.round(SAMPLE_RATE / 10);
  let [energy, most] = [0, 0];
  heard.forEach((sample, index) => {
    energy += sample ** 2 - (heard[index - window] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return Math.sqrt(most / window);
}

/** Takes out any constant offset, fades the ends, and makes every sound about as loud as the others. */
function mastered(samples: Samples): Samples {
  const clean = shaped(filtered(samples, 'high', 35), 1, 0.001, (samples.length / SAMPLE_RATE) * 0.2);
  const peak = clean.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(LOUDNESS / loudness(clean), HIGHEST_PEAK / peak);
  return clean.map((sample) => sample * gain);
}

/** A mono, 16-bit WAV file. */
export function toWav(samples: Samples): Uint8Array {
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16); // the length of the format
  file.writeUInt16LE(1, 20); // uncompressed
  file.writeUInt16LE(1, 22); // channels
  file.writeUInt32LE(SAMPLE_RATE, 24);
  file.writeUInt32LE(2 * SAMPLE_RATE, 28); // bytes a second
  file.writeUInt16LE(2, 32); // bytes a sample
  file.writeUInt16LE(16, 34); // bits a sample
  file.write('data', 36);
  file.writeUInt32LE(2 * samples.length, 40);
  mastered(samples).forEach((sample, index) => {
    file.writeInt16LE(Math.round(sample * 32_767), 44 + 2 * index);
  });
  return file;
}
