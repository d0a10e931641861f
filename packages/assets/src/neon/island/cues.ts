import type { IslandStyle } from '../../island/art.ts';
import { mixed, tune } from '../../sound/samples.ts';
import { whoosh } from '../../sound/sources.ts';
import { fireworks, pixels, pulse, sparks } from '../bursts.ts';
import { bass, blip, delayed, kick, lead, servo, zap } from '../instruments.ts';
import { AMBER, CYAN, PINK } from '../palette.ts';

export const sounds: IslandStyle['sounds'] = {
  roll: mixed(0.6, [tune('E5 A5 C5 G5 D5 B5 F5 . C6 . E6 - -', 0.04, blip)]),
  build: delayed(
    mixed(0.6, [servo(0.2, 160, 620), 0, 0.7], [kick(), 0.18], [tune('E5 B5 -', 0.06, blip), 0.2, 0.8]),
  ),
  produce: delayed(mixed(0.55, [tune('C5 G5 C6 E6 -', 0.055, blip)])),
  trade: delayed(mixed(0.55, [tune('D5 A5 . A5 D6 -', 0.06, blip)], [whoosh(0.2, 900, 4000), 0, 0.3])),
  card: delayed(mixed(0.45, [zap(0.14, 400, 2200), 0, 0.6], [tune('B5 -', 0.07, lead), 0.1])),
  robber: delayed(
    mixed(
      0.9,
      [tune('D#4 A3 D#4 A3 -', 0.14, lead)],
      [tune('A1 - - - -', 0.14, bass), 0, 0.8],
      [servo(0.6, 900, 200), 0, 0.25],
    ),
  ),
  victory: delayed(
    mixed(
      2.2,
      [tune('E5 - C5 E5 F#5 - D5 F#5 G#5 - - - - -', 0.135, lead)],
      [tune('G4 - - - A4 - - - B4 - - - - -', 0.135, lead), 0, 0.6],
      [tune('C2 C3 C2 C3 D2 D3 D2 D3 E2 - - - -', 0.135, bass), 0, 0.7],
      [tune('C2 C2 C2 C2 C2', 0.27, kick), 0, 0.7],
      [tune('E5 G#5 B5 E6 G#6 B6', 0.0675, blip), 1.2, 0.25],
    ),
  ),
};

export const effects: IslandStyle['effects'] = {
  build: [pulse(14, CYAN), pixels(14, 22)],
  produce: [pulse(24, AMBER), { ...pixels(12, 36), colours: [AMBER, '#ffffff'] }],
  robber: [pulse(26, '#ff2e63'), sparks(18, 190, ['#ff2e63', PINK])],
  victory: fireworks,
};
