import { seeded, TAU } from '../maths.ts';
import {
  type Curve,
  decay,
  filtered,
  glide,
  HIGHEST_HERTZ,
  mixed,
  type Part,
  render,
  SAMPLE_RATE,
  type Samples,
  shaped,
  valueAt,
} from './samples.ts';

/** The strength of the harmonic numbered `n`, from 1. */
export type Timbre = (n: number, time: number) => number;

export const SINE: Timbre = (n) => (n === 1 ? 1 : 0);
export const SAW: Timbre = (n) => 0.6 / n;
export const SQUARE: Timbre = (n) => (n % 2) / n;

const MOST_HARMONICS = 24;

/** Adds up the harmonics of a note. */
export function tone(seconds: number, hertz: Curve, timbre = SINE): Samples {
  let phase = 0;
  return render(seconds, (time) => {
    const now = valueAt(hertz, time);
    phase += (TAU * now) / SAMPLE_RATE;
    let sum = 0;
    for (let n = 1; n <= MOST_HARMONICS && n * now < HIGHEST_HERTZ; n++) {
      const strength = timbre(n, time);
      if (strength) sum += strength * Math.sin(n * phase);
    }
    return sum;
  });
}

export function noise(seconds: number): Samples {
  const random = seeded(`noise ${seconds}`);
  return render(seconds, () => random(-1, 1));
}

/** A burst of noise around one pitch: a scuff, a snare or a blast. */
export const hiss = (seconds: number, hertz: Curve, resonance = 0.8): Samples =>
  shaped(filtered(noise(seconds), 'band', hertz, resonance), (time) => 2 * decay(seconds / 4)(time));

/** Noise that swells and dies while its pitch moves. */
export const whoosh = (seconds: number, from: number, to: number): Samples =>
  shaped(filtered(noise(seconds), 'band', glide(from, to, seconds * 2), 2), 2, seconds * 0.6, seconds * 0.4);

/** Something struck, which rings at these multiples of its pitch. The higher ones die sooner. */
export function struck(seconds: number, hertz: number, modes: readonly number[]): Samples {
  const rings = modes
    .filter((mode) => hertz * mode < HIGHEST_HERTZ)
    .map(
      (mode, index): Part => [
        shaped(tone(seconds, hertz * mode), decay(seconds / (4 + 1.5 * index)), 0.001),
        0,
        0.6 / (1 + 0.6 * index),
      ],
    );
  return mixed(seconds, ...rings);
}

/** A falling low note. It is overdriven, since a laptop's speakers play only its harmonics. */
export const thump = (seconds: number, from: number, to: number): Samples =>
  shaped(tone(seconds, glide(from, to, seconds / 2)), decay(seconds / 4)).map((sample) =>
    Math.tanh(2.5 * sample),
  );
