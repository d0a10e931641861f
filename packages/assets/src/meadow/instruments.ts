import { progress, seeded, times, wave } from '../maths.ts';
import {
  type Curve,
  decay,
  echoed,
  filtered,
  glide,
  mixed,
  type Part,
  type Samples,
  shaped,
} from '../sound/samples.ts';
import { hiss, SAW, struck, thump, tone } from '../sound/sources.ts';

/** Brass scoops up to its note, grows brighter as it swells, and wavers when held. */
export function horn(hertz: number, seconds: number): Samples {
  const note = (time: number) =>
    glide(hertz * 0.95, hertz, 0.05)(time) * (1 + 0.007 * wave(5.5 * time) * progress(time, 0.15, 0.4));
  const brightness = (time: number) =>
    1.2 + (1300 / hertz) * progress(time, 0, 0.05) * (0.7 + 0.3 * decay(0.2)(time));
  return shaped(
    tone(seconds + 0.02, note, (n, time) => Math.exp(-n / brightness(time)) / n ** 0.4),
    0.7,
    0.018,
    0.05,
  );
}

export const lute = (hertz: number): Samples =>
  shaped(
    tone(0.5, hertz, (n, time) => (Math.sin(n * 0.7) * decay(0.22 / n ** 0.7)(time)) / n),
    1,
  );

export const bell = (hertz: number): Samples => struck(0.4, hertz, [1, 2.76, 5.4]);

export const clang = (seconds: number, hertz: number): Samples =>
  mixed(
    seconds,
    [struck(seconds, hertz, [1, 1.51, 2.32, 2.41, 3.17, 4.23, 5.6])],
    [hiss(0.03, 4500), 0, 0.6],
  );

export const knock = (hertz: number): Samples =>
  mixed(0.1, [struck(0.1, hertz, [1, 1.83, 2.9, 4.1])], [hiss(0.02, hertz * 4), 0, 0.7]);

export const drum = (seconds: number, hertz: number): Samples =>
  mixed(
    seconds,
    [thump(seconds, hertz * 1.7, hertz), 0, 0.7],
    [struck(seconds, hertz * 1.5, [1, 1.34, 1.66, 2]), 0, 0.5],
    [hiss(0.06, 900), 0, 0.6],
  );

export const snare = (): Samples =>
  mixed(0.12, [hiss(0.12, 3200, 0.5)], [struck(0.08, 210, [1, 1.6]), 0, 0.6]);

/** A cartoon voice: a buzz through the two resonances of an open mouth. */
export function cry(seconds: number, hertz: Curve, mouth: number): Samples {
  const buzz = tone(seconds, hertz, SAW);
  const vowel = mixed(
    seconds,
    [filtered(buzz, 'band', glide(mouth, mouth * 0.6, seconds * 2), 4)],
    [filtered(buzz, 'band', mouth * 1.6, 5), 0, 0.6],
  );
  return shaped(vowel, 3, 0.02, seconds / 2);
}

/** Small hard things tumbling, each quieter than the last. */
export function clatter(count: number, seconds: number, hertz: number): Samples {
  const random = seeded(`clatter ${count}`);
  const knocks = times(
    count,
    (i): Part => [
      knock(hertz * random(0.7, 1.4)),
      (seconds * (i + random(0, 0.6))) / count,
      1 - (0.75 * i) / count,
    ],
  );
  return mixed(seconds + 0.1, ...knocks);
}

export const courtyard = (samples: Samples): Samples =>
  echoed(samples, [0.0297, 0.0371, 0.0437, 0.0533], 0.62, 0.45);
