import { progress, TAU } from '../maths.ts';

/** Low, to keep the files small: these sounds have little above 7 kHz. */
export const SAMPLE_RATE = 16_000;

/** Anything higher would fold back and sound as a wrong note. */
export const HIGHEST_HERTZ = SAMPLE_RATE * 0.47;

export type Samples = Float64Array;

/** A value that may change with the seconds since a sound began. */
export type Curve = number | ((time: number) => number);

export const valueAt = (curve: Curve, time: number): number =>
  typeof curve === 'number' ? curve : curve(time);

const countIn = (seconds: number) => Math.round(seconds * SAMPLE_RATE);

export function render(seconds: number, sample: (time: number) => number): Samples {
  return new Float64Array(countIn(seconds)).map((_, index) => sample(index / SAMPLE_RATE));
}

/** Scales a sound by a curve, and brings both its ends to silence so that they do not click. */
export function shaped(samples: Samples, level: Curve, attack = 0.002, release = 0.02): Samples {
  const end = (samples.length - 1) / SAMPLE_RATE;
  return samples.map((sample, index) => {
    const time = index / SAMPLE_RATE;
    return sample * valueAt(level, time) * progress(time, 0, attack) * progress(time, end, end - release);
  });
}

export const decay = (seconds: number) => (time: number) => Math.exp(-time / seconds);

/** Slides from one pitch to another, most of the way within `seconds`. */
export const glide = (from: number, to: number, seconds: number) => (time: number) =>
  to * (from / to) ** Math.exp((-3 * time) / seconds);

/** A sound, when it starts and how loud it is. */
export type Part = readonly [samples: Samples, start?: number, gain?: number];

export function mixed(seconds: number, ...parts: Part[]): Samples {
  const sum = new Float64Array(countIn(seconds));
  for (const [samples, start = 0, gain = 1] of parts) {
    const offset = countIn(start);
    samples.subarray(0, sum.length - offset).forEach((sample, index) => {
      sum[offset + index] = (sum[offset + index] ?? 0) + sample * gain;
    });
  }
  return sum;
}

/** A state-variable filter, which stays stable while its cutoff moves. */
export function filtered(
  samples: Samples,
  pass: 'low' | 'band' | 'high',
  cutoff: Curve,
  resonance = 0.7,
): Samples {
  let [first, second] = [0, 0];
  return samples.map((sample, index) => {
    const hertz = Math.min(valueAt(cutoff, index / SAMPLE_RATE), HIGHEST_HERTZ);
    const g = Math.tan((TAU * hertz) / (2 * SAMPLE_RATE));
    const band = (first + g * (sample - second)) / (1 + g * (g + 1 / resonance));
    const low = second + g * band;
    [first, second] = [2 * band - first, 2 * low - second];
    return { low, band: band / resonance, high: sample - band / resonance - low }[pass];
  });
}

/** Adds fading repeats. Several short delays that share no factor blur into the sound of a hall. */
export function echoed(samples: Samples, delays: readonly number[], feedback: number, wet: number): Samples {
  const repeats = delays.map((delay): Part => {
    const line = filtered(samples, 'low', 3500);
    const lag = countIn(delay);
    for (let index = lag; index < line.length; index++) {
      line[index] = (line[index] ?? 0) + feedback * (line[index - lag] ?? 0);
    }
    return [line, delay, wet / delays.length];
  });
  return mixed(samples.length / SAMPLE_RATE, [samples], ...repeats);
}

const SEMITONES = 'C.D.EF.G.A.B';

/** The hertz of a note such as `A4` or `F#3`. */
export function pitch(note: string): number {
  const semitone = SEMITONES.indexOf(note.charAt(0)) + (note.includes('#') ? 1 : 0);
  return 440 * 2 ** ((semitone - 9) / 12 + Number(note.at(-1)) - 4);
}

/** Plays notes one `gap` after another. A `-` holds the note before it, and a `.` is a rest. */
export function tune(
  notes: string,
  gap: number,
  voice: (hertz: number, seconds: number) => Samples,
): Samples {
  const steps = notes.split(' ');
  const parts = steps.flatMap((note, index): Part[] => {
    if (note === '-' || note === '.') return [];
    let beats = 1;
    while (steps[index + beats] === '-') beats++;
    return [[voice(pitch(note), beats * gap), index * gap]];
  });
  return mixed(
    Math.max(...parts.map(([samples, start = 0]) => start + samples.length / SAMPLE_RATE)),
    ...parts,
  );
}
