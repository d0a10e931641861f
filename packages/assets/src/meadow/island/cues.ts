import type { IslandStyle } from '../../island/art.ts';
import { mixed, tune } from '../../sound/samples.ts';
import { hiss, whoosh } from '../../sound/sources.ts';
import { confetti, dust, stars } from '../bursts.ts';
import { bell, clatter, courtyard, drum, horn, knock, lute } from '../instruments.ts';

export const sounds: IslandStyle['sounds'] = {
  roll: mixed(0.6, [clatter(7, 0.42, 1050)], [clatter(5, 0.44, 760), 0.04, 0.8]),
  build: courtyard(mixed(0.6, [tune('D4 E4 D4', 0.11, knock)], [tune('G4 D5', 0.03, lute), 0.3, 0.6])),
  produce: mixed(0.6, [tune('C5 E5 G5', 0.07, lute)], [tune('C6', 0.1, bell), 0.21, 0.3]),
  trade: mixed(0.55, [tune('E6 B6 G6 E7', 0.06, bell)], [clatter(3, 0.14, 1900), 0, 0.4]),
  card: mixed(0.45, [whoosh(0.12, 1500, 5000)], [hiss(0.03, 2400), 0.1], [tune('A5', 0.1, lute), 0.11, 0.6]),
  robber: courtyard(
    mixed(
      0.9,
      [tune('D3 F3 A3 G#3 - - -', 0.11, horn)],
      [tune('D2 . . D2', 0.11, (hertz) => drum(0.4, hertz)), 0, 0.5],
    ),
  ),
  victory: courtyard(
    mixed(
      2.2,
      [tune('D4 G4 B4 D5 - B4 C5 E5 D5 - - - - -', 0.14, horn)],
      [tune('G3 B3 D4 G4 D4 G4 C4 E4 G3 D4 G4 B4 D5 G5', 0.14, lute), 0, 0.8],
      [tune('G2 . . G2 . . C2 . G2', 0.14, (hertz) => drum(0.4, hertz)), 0, 0.5],
      [tune('G6 B6 D7', 0.1, bell), 1.2, 0.2],
    ),
  ),
};

export const effects: IslandStyle['effects'] = {
  build: [{ ...dust(10, 14, 80), angle: [0, 360] }, stars(5, 150)],
  produce: [{ ...stars(8, 130), gravity: 90, radius: 26 }],
  robber: [
    { ...dust(14, 24, 80), colours: ['#54466e', '#35203a', '#8a7ca4'], angle: [0, 360], ms: [450, 800] },
  ],
  victory: confetti,
};
