import { jsfxr } from 'jsfxr';
import type { Synth } from '../work.ts';
import { RATE, toDitheredWav } from './wav.ts';

export const PRESETS = [
  'pickupCoin',
  'laserShoot',
  'explosion',
  'hitHurt',
  'jump',
  'powerUp',
  'blipSelect',
] as const;

/** jsfxr's wave types, in its order. */
export const WAVES = ['square-wave', 'sawtooth', 'sine', 'noise'] as const;

export const SYNTH_SLIDERS = [
  ['p_base_freq', 0.05],
  ['p_freq_ramp', -1],
  ['p_env_sustain', 0.02],
  ['p_env_decay', 0],
  ['p_vib_strength', 0],
  ['p_arp_mod', -1],
] as const;

/** A preset is a different sound each time. Wobble and leap are given speeds, or their sliders would do nothing. */
export function fromPreset(preset: string): Synth {
  const synth = jsfxr.sfxr.generate(preset);
  return {
    ...synth,
    p_vib_speed: synth.p_vib_speed || 0.5,
    p_arp_speed: synth.p_arp_speed || 0.6,
    p_freq_limit: 0,
  };
}

/** The numbers may come from anyone's pack, and jsfxr never ends a sound whose length is missing or huge. */
export function synthesise(synth: Synth): Uint8Array {
  const bounded = Object.entries(synth).map(([name, value]) => [
    name,
    name.startsWith('p_') ? Math.max(-1, Math.min(1, value)) : value,
  ]);
  const settings = {
    ...fromPreset('blipSelect'),
    ...Object.fromEntries(bounded),
    oldParams: 1,
    sample_rate: RATE,
  };
  return toDitheredWav(new jsfxr.SoundEffect(settings).getRawBuffer().normalized);
}
