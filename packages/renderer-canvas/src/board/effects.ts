import { type ArtPack, type Cue, findArt, type Label, type Point, type Sprite } from '@manyhands/core';
import type { Painter } from './painter.ts';
import { createParticles } from './particles.ts';

const FLOAT_MS = 1100;
/** In heights of its own letters. */
const FLOAT_RISE = 2;
const SHAKE_MS = 350;
const MOST_PASSING = 64;

/** What cues put on the board for a moment. `calm` is reduced motion. */
export function createEffects(art: readonly ArtPack[]) {
  const particles = createParticles();
  let passing: { item: Sprite | Label; born: number; ms: number }[] = [];
  let shake = { strength: 0, born: -Infinity };

  const shaking = (now: number) => shake.strength * Math.max(0, 1 - (now - shake.born) / SHAKE_MS);

  function paintPassing(painter: Painter, kind: 'sprite' | 'label', now: number, calm: boolean) {
    for (const { item, born, ms } of passing) {
      if (item.kind !== kind) continue;
      const left = 1 - (now - born) / ms;
      const moved =
        item.kind === 'sprite'
          ? { ...item, age: now - born }
          : { ...item, y: item.y - (calm ? 0 : item.size * FLOAT_RISE * (1 - left ** 2)) };
      painter.paint(moved, Math.min(1, left * 3));
    }
  }

  return {
    start(cue: Cue, now: number, calm: boolean) {
      if (cue.kind === 'flash') passing.push({ item: cue.sprite, born: now, ms: cue.ms });
      if (cue.kind === 'float') passing.push({ item: cue.label, born: now, ms: FLOAT_MS });
      if (passing.length > MOST_PASSING) passing.shift();
      if (calm) return;
      if (cue.kind === 'shake' && cue.strength > shaking(now)) shake = { strength: cue.strength, born: now };
      if (cue.kind === 'effect') {
        const effect = findArt(art, 'effects', cue.slot)?.art;
        if (effect) particles.emit(effect, cue, now);
      }
    },
    offset(now: number, calm: boolean): Point {
      const reach = calm ? 0 : shaking(now);
      return { x: reach * Math.sin(now / 13), y: reach * Math.cos(now / 17) };
    },
    /** Returns whether anything is still moving or fading. */
    paint(painter: Painter, now: number, calm: boolean): boolean {
      passing = passing.filter(({ born, ms }) => now < born + ms);
      paintPassing(painter, 'sprite', now, calm);
      const flying = particles.paint(painter.pen(), now, calm);
      paintPassing(painter, 'label', now, calm);
      return flying || passing.length > 0 || shaking(now) > 0;
    },
  };
}
