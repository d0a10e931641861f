// Made-up sounds, and the ways in which an editor saves one again.
import type { Random } from './disguises.ts';

/** A sound's level at each time, in seconds. */
export interface Tune {
  seconds: number;
  at(time: number): number;
}

/** A fading sweep with an overtone, as a generator of game sounds makes. */
export function madeUpTune(random: Random): Tune {
  const [seconds, pitch, sweep, overtone] = [
    0.3 + random() / 4,
    200 + 600 * random(),
    900 * random(),
    random(),
  ];
  return {
    seconds,
    at(time) {
      const phase = 2 * Math.PI * time * (pitch + sweep * time);
      return ((Math.sin(phase) + overtone * Math.sin(2 * phase)) * (1 - time / seconds)) / 2;
    },
  };
}

export function wav(
  tune: Tune,
  { rate = 44100, bits = 16, channels = 1, volume = 1, pause = 0 } = {},
): Buffer {
  const size = bits / 8;
  const data = Buffer.alloc(Math.floor((tune.seconds + pause) * rate) * channels * size);
  for (let at = 0; at < data.length; at += size) {
    const time = Math.floor(at / size / channels) / rate - pause;
    const level = time < 0 ? 0 : tune.at(time) * volume;
    if (bits === 32) data.writeFloatLE(level, at);
    else if (bits === 8) data[at] = Math.round(128 + level * 127);
    else data.writeIntLE(Math.round(level * (2 ** (bits - 1) - 1)), at, size);
  }
  const head = Buffer.from('RIFF....WAVEfmt ....................data....');
  head.writeUInt32LE(36 + data.length, 4);
  head.writeUInt32LE(16, 16);
  head.writeUInt16LE(bits === 32 ? 3 : 1, 20);
  head.writeUInt16LE(channels, 22);
  head.writeUInt32LE(rate, 24);
  head.writeUInt32LE(rate * channels * size, 28);
  head.writeUInt16LE(channels * size, 32);
  head.writeUInt16LE(bits, 34);
  head.writeUInt32LE(data.length, 40);
  return Buffer.concat([head, data]);
}

export const SAVINGS = {
  'at another rate': { rate: 16000 },
  'with 8 bits': { bits: 8 },
  'with 24 bits, in stereo': { bits: 24, channels: 2 },
  'as floats, more quietly': { bits: 32, volume: 0.3 },
  'after a pause, at another rate and volume': { rate: 48000, volume: 0.6, pause: 0.123 },
};
