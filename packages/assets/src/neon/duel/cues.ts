import type { DuelStyle } from '../../duel/art.ts';
import { mixed, tune } from '../../sound/samples.ts';
import { hiss, thump, whoosh } from '../../sound/sources.ts';
import { exhaust, fireball, fireworks, pixels, pulse, sparks } from '../bursts.ts';
import { bass, blip, boom, delayed, kick, lead, servo, zap } from '../instruments.ts';
import { CYAN, PINK } from '../palette.ts';

export const sounds: DuelStyle['sounds'] = {
  'train/small': delayed(mixed(0.4, [tune('A4 E5 A5 E6', 0.05, blip)], [whoosh(0.2, 800, 6000), 0, 0.3])),
  'train/big': delayed(
    mixed(
      0.6,
      [servo(0.3, 70, 330)],
      [tune('A2 - -', 0.1, bass), 0.22],
      [tune('E4 - -', 0.08, lead), 0.22],
      [kick(), 0.22],
    ),
  ),
  'march/small': mixed(0.08, [zap(0.05, 900, 260)], [hiss(0.03, 3800), 0, 0.4]),
  'march/big': mixed(
    0.18,
    [thump(0.16, 170, 55)],
    [servo(0.1, 240, 380), 0.06, 0.25],
    [hiss(0.05, 1800), 0, 0.5],
  ),
  'death/small': mixed(0.5, [boom(0.25, 4200), 0, 0.7], [tune('E6 B5 F5 C5 F#4 C4', 0.06, blip), 0.05, 0.7]),
  'death/big': mixed(0.7, [boom(0.5, 2600)], [servo(0.6, 520, 45), 0.05, 0.8], [kick(), 0.36, 0.8]),
  'hit/small': delayed(mixed(0.4, [zap(0.18, 2600, 220)], [boom(0.25, 3200), 0.02, 0.7])),
  'hit/big': delayed(mixed(0.7, [zap(0.3, 1500, 70)], [boom(0.66, 2200), 0.03, 1.3])),
  victory: delayed(
    mixed(
      2,
      [tune('A4 C5 F5 - B4 D5 G5 - A5 - - - - -', 0.125, lead)],
      [tune('A3 - - - D4 - - - C#5 - - - - -', 0.125, lead), 0, 0.6],
      [tune('F2 F3 F2 F3 G2 G3 G2 G3 A2 - - - -', 0.125, bass), 0, 0.7],
      [tune('A5 C#6 E6 A6 E6 C#6 E6 A6', 0.0625, blip), 1.1, 0.22],
      [tune('C2 . C2 . C2', 0.25, kick), 0, 0.7],
      [tune('. C2 . C2', 0.25, () => hiss(0.22, 2400, 0.5)), 0, 0.7],
    ),
  ),
};

export const effects: DuelStyle['effects'] = {
  'train/small': [pulse(10, CYAN), pixels(9, 18)],
  'train/big': [pulse(18, CYAN), pixels(18, 32)],
  'march/small': [exhaust(2, 6)],
  'march/big': [exhaust(4, 11)],
  'death/small': [pulse(12, PINK), sparks(12, 220), pixels(6, 16)],
  'death/big': [pulse(22, PINK), fireball(6, 24), sparks(22, 300), pixels(10, 30)],
  'hit/small': [pulse(16, CYAN), fireball(4, 18), sparks(14, 280)],
  'hit/big': [pulse(32, CYAN), pulse(20, PINK), fireball(9, 32), sparks(30, 400)],
  victory: fireworks,
};
