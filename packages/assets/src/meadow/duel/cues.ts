import type { DuelStyle } from '../../duel/art.ts';
import { glide, mixed, tune } from '../../sound/samples.ts';
import { hiss, thump } from '../../sound/sources.ts';
import { confetti, dust, rubble, shock, stars } from '../bursts.ts';
import { clang, clatter, courtyard, cry, drum, horn, knock, snare } from '../instruments.ts';

export const sounds: DuelStyle['sounds'] = {
  'train/small': courtyard(
    mixed(0.4, [tune('G4 C5 - -', 0.07, horn)], [snare(), 0, 0.4], [clang(0.2, 1500), 0.07, 0.15]),
  ),
  'train/big': courtyard(
    mixed(0.6, [tune('C3 G3 - -', 0.12, horn)], [drum(0.3, 80), 0, 0.7], [drum(0.4, 65), 0.12, 0.8]),
  ),
  'march/small': mixed(
    0.09,
    [hiss(0.07, 1100)],
    [thump(0.07, 260, 150), 0, 0.5],
    [clang(0.06, 1700), 0.02, 0.12],
  ),
  'march/big': mixed(0.18, [thump(0.18, 150, 60)], [hiss(0.12, 500), 0, 0.9]),
  'death/small': mixed(
    0.5,
    [clang(0.3, 880)],
    [cry(0.26, glide(420, 220, 0.4), 900), 0.04, 0.7],
    [clang(0.14, 1250), 0.34, 0.4],
    [knock(240), 0.33, 0.6],
  ),
  'death/big': mixed(
    0.7,
    [clang(0.35, 480)],
    [cry(0.4, glide(170, 80, 0.6), 620), 0.04],
    [drum(0.34, 58), 0.35],
    [clatter(3, 0.2, 700), 0.42, 0.3],
  ),
  'hit/small': courtyard(
    mixed(
      0.4,
      [knock(210)],
      [thump(0.2, 190, 90), 0, 0.7],
      [clang(0.2, 720), 0, 0.4],
      [clatter(4, 0.22, 900), 0.08, 0.35],
    ),
  ),
  'hit/big': courtyard(
    mixed(
      0.7,
      [drum(0.5, 55)],
      [knock(150)],
      [hiss(0.65, glide(1500, 250, 0.5)), 0, 1.2],
      [clatter(9, 0.48, 560), 0.1, 0.5],
    ),
  ),
  victory: courtyard(
    mixed(
      2,
      [tune('G4 C5 E5 G5 - E5 F5 A5 G5 - - - - -', 0.125, horn)],
      [tune('. . . E4 - - A4 - E5 - - - - -', 0.125, horn), 0, 0.6],
      [tune('. . . C3 - - F3 - C4 - - - - -', 0.125, horn), 0, 0.6],
      [tune('C2 . . C2 . . G2 G2 C2', 0.125, (hertz) => drum(0.45, hertz)), 0, 0.6],
      [tune('C2 C2 C2 . . C2 C2 C2', 0.125, snare), 0, 0.3],
      [hiss(1, 6500), 1, 0.35],
    ),
  ),
};

export const effects: DuelStyle['effects'] = {
  'train/small': [dust(5, 12, 60), stars(4, 130)],
  'train/big': [dust(9, 18, 90), stars(7, 180)],
  'march/small': [dust(2, 6, 22)],
  'march/big': [dust(4, 10, 40)],
  'death/small': [shock(14), dust(5, 11, 70), stars(6, 190)],
  'death/big': [shock(24), dust(9, 18, 110), stars(10, 250)],
  'hit/small': [shock(18), dust(6, 16, 80), rubble(9, 8)],
  'hit/big': [shock(34), dust(12, 26, 130), rubble(20, 13), stars(6, 280)],
  victory: confetti,
};
