import type { Burst } from '@manyhands/core';
import { AMBER, CYAN, PINK, VIOLET } from './palette.ts';

export const sparks = (count: number, speed: number, colours = [AMBER, '#ffffff', PINK]): Burst => ({
  count,
  shape: 'spark',
  colours,
  size: [8, 18],
  speed: [speed * 0.4, speed],
  ms: [260, 600],
  gravity: 260,
  grow: 0.3,
  glow: true,
});

export const pixels = (count: number, radius: number): Burst => ({
  count,
  shape: 'square',
  colours: [CYAN, '#ffffff', VIOLET],
  size: [3, 7],
  speed: [40, 130],
  ms: [350, 700],
  angle: [-100, -80],
  radius,
  glow: true,
});

export const pulse = (size: number, colour: string): Burst => ({
  count: 1,
  shape: 'ring',
  colours: [colour],
  size: [size, size],
  speed: [0, 0],
  ms: [340, 340],
  grow: 5,
  glow: true,
});

export const exhaust = (count: number, size: number): Burst => ({
  count,
  shape: 'circle',
  colours: ['#35e8ff90', '#9a5cff90'],
  size: [size / 2, size],
  speed: [10, 36],
  ms: [220, 400],
  angle: [-180, 0],
  grow: 1.7,
  glow: true,
});

export const fireball = (count: number, size: number): Burst => ({
  ...exhaust(count, size),
  colours: ['#ff7a2e', PINK, AMBER],
  speed: [20, 110],
  radius: size / 2,
});

export const fireworks: Burst[] = [
  pulse(44, PINK),
  { ...sparks(60, 320, [PINK, CYAN, AMBER]), size: [12, 24], ms: [900, 1600], gravity: 110 },
  { ...sparks(26, 170, ['#ffffff', CYAN]), shape: 'star', ms: [1100, 2000], gravity: 60, radius: 40 },
];
