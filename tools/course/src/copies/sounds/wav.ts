/** Samples a second, of every sound that is compared. */
export const RATE = 8000;
const MAX_SECONDS = 60;
const [WHOLE_NUMBERS, FLOATS, EXTENDED] = [1, 3, 0xfffe];

function chunkOf(bytes: Buffer, name: string): Buffer | undefined {
  for (let at = 12; at + 8 <= bytes.length; ) {
    const size = bytes.readUInt32LE(at + 4);
    if (bytes.toString('latin1', at, at + 4) === name) return bytes.subarray(at + 8, at + 8 + size);
    at += 8 + size + (size & 1);
  }
}

function sampleReader(format: Buffer, data: Buffer): ((at: number) => number) | undefined {
  const bits = format.readUInt16LE(14);
  const tag = format.readUInt16LE(format.readUInt16LE(0) === EXTENDED && format.length >= 26 ? 24 : 0);
  if (tag === FLOATS && bits === 32) return (at) => data.readFloatLE(at * 4);
  if (tag !== WHOLE_NUMBERS) return;
  if (bits === 8) return (at) => (data[at] as number) - 128;
  if ([16, 24, 32].includes(bits)) return (at) => data.readIntLE((at * bits) / 8, bits / 8);
}

/** An uncompressed WAV, with its channels added together. */
export interface Wav {
  rate: number;
  frames: number;
  levelAt(frame: number): number;
}

/** Gives nothing for any other file. */
export function openWav(bytes: Buffer): Wav | undefined {
  if (!/^RIFF.{4}WAVE/s.test(bytes.toString('latin1', 0, 12))) return;
  const [format, data] = [chunkOf(bytes, 'fmt '), chunkOf(bytes, 'data')];
  if (!format || !data || format.length < 16) return;
  const [channels, rate, read] = [format.readUInt16LE(2), format.readUInt32LE(4), sampleReader(format, data)];
  if (!read || channels === 0 || rate < RATE / 2) return;
  return {
    rate,
    frames: Math.floor((data.length * 8) / format.readUInt16LE(14) / channels),
    levelAt(frame) {
      let level = 0;
      for (let channel = 0; channel < channels; channel++) level += read(frame * channels + channel);
      return level;
    },
  };
}

/** Whether a file is a WAV whose samples are all the same. */
export function isSilent(bytes: Buffer): boolean {
  const wav = openWav(bytes);
  if (!wav) return false;
  for (let frame = 1; frame < wav.frames; frame++) if (wav.levelAt(frame) !== wav.levelAt(0)) return false;
  return true;
}

/** The first minute of a sound, at `RATE`. */
export function resampled({ rate, frames, levelAt }: Wav): Float32Array {
  const step = rate / RATE;
  const samples = new Float32Array(Math.min(Math.floor(frames / step), MAX_SECONDS * RATE));
  // Each new sample is a mean of the old ones around it, which leaves the low tones that every rate keeps.
  const reach = 3 * step;
  for (let at = 0; at < samples.length; at++) {
    const middle = at * step;
    let sum = 0;
    for (
      let frame = Math.max(Math.ceil(middle - reach), 0);
      frame < middle + reach && frame < frames;
      frame++
    ) {
      sum += (1 - Math.abs(frame - middle) / reach) * levelAt(frame);
    }
    samples[at] = sum;
  }
  return samples;
}
