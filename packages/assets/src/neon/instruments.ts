import { wave } from '../maths.ts';
import { decay, echoed, filtered, glide, mixed, type Samples, shaped } from '../sound/samples.ts';
import { hiss, SAW, SQUARE, thump, tone } from '../sound/sources.ts';

/** Two saws a little out of tune, through a filter that closes. */
export function lead(hertz: number, seconds: number): Samples {
  const length = seconds + 0.03;
  const saws = mixed(length, [tone(length, hertz * 0.996, SAW)], [tone(length, hertz * 1.005, SAW)]);
  return shaped(filtered(saws, 'low', glide(6500, 1200 + hertz, 0.6), 1.8), 0.6, 0.005, 0.04);
}

export const blip = (hertz: number, seconds: number): Samples =>
  shaped(filtered(tone(seconds + 0.03, hertz, SQUARE), 'low', 5000), decay(seconds));

export const bass = (hertz: number, seconds: number): Samples =>
  shaped(filtered(tone(seconds, hertz, SAW), 'low', glide(1800, 300, 0.2), 2.5), 1);

export const zap = (seconds: number, from: number, to: number): Samples =>
  shaped(tone(seconds, glide(from, to, seconds), SAW), decay(seconds / 2.5));

/** A motor that winds up or down, wobbling as it goes. */
export const servo = (seconds: number, from: number, to: number): Samples =>
  shaped(
    filtered(
      tone(seconds, (time) => glide(from, to, seconds * 2)(time) * (1 + 0.06 * wave(28 * time)), SQUARE),
      'low',
      2600,
    ),
    0.6,
    0.015,
    seconds / 3,
  );

export const kick = (): Samples => thump(0.22, 200, 50);

/** An explosion, with the grit of an old sound chip that holds each sample for several. */
export function boom(seconds: number, hertz: number): Samples {
  const roar = hiss(seconds, glide(hertz, hertz / 8, seconds), 0.6);
  const gritty = roar.map((_, index) => roar[index - (index % 4)] ?? 0);
  return mixed(seconds, [gritty, 0, 1.3], [thump(seconds * 0.8, 170, 42), 0, 0.7]);
}

export const delayed = (samples: Samples): Samples => echoed(samples, [0.11], 0.35, 0.3);
