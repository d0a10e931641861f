import type { Burst } from '@manyhands/core';

export const dust = (count: number, size: number, speed: number): Burst => ({
  count,
  shape: 'circle',
  colours: ['#fff3d6', '#e8d2a4'],
  size: [size * 0.6, size],
  speed: [speed * 0.3, speed],
  ms: [280, 520],
  angle: [-180, 0],
  grow: 1.9,
  radius: size / 2,
});

export const stars = (count: number, speed: number): Burst => ({
  count,
  shape: 'star',
  colours: ['#ffd84a', '#fff6dc', '#ffab2e'],
  size: [9, 17],
  speed: [speed / 2, speed],
  ms: [380, 700],
  angle: [-170, -10],
  gravity: 320,
  grow: 0.4,
});

export const rubble = (count: number, size: number): Burst => ({
  count,
  shape: 'square',
  colours: ['#dccdb4', '#a8968e', '#70422e'],
  size: [size / 2, size],
  speed: [120, 300],
  ms: [450, 800],
  angle: [-160, -20],
  gravity: 820,
  radius: 12,
});

export const shock = (size: number): Burst => ({
  count: 1,
  shape: 'ring',
  colours: ['#fffbe0'],
  size: [size, size],
  speed: [0, 0],
  ms: [280, 280],
  grow: 4,
});

export const confetti: Burst[] = [
  {
    count: 80,
    shape: 'square',
    colours: ['#ff5a5f', '#ffd84a', '#4fc3ff', '#7be06a', '#ff9de0', '#ffffff'],
    size: [6, 11],
    speed: [120, 380],
    ms: [1300, 2300],
    angle: [-160, -20],
    gravity: 280,
    radius: 30,
  },
  stars(16, 320),
];
