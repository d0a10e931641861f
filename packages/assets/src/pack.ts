import type { ArtPack, Burst, Picture, Sound } from '@manyhands/core';
import { at } from './draw/shapes.ts';
import type { Drawing } from './draw/svg.ts';
import { type Point, times } from './maths.ts';
import type { Samples } from './sound/samples.ts';

/** A picture before it is written: its frames go side by side in one file. */
export interface Sheet extends Pick<Picture, 'loop' | 'anchor'> {
  readonly size: Point;
  readonly frames: readonly Drawing[];
  /** For each frame. */
  readonly ms?: number;
}

export interface Recording extends Pick<Sound, 'volume'> {
  readonly samples: Samples;
}

/** What a pack has for one game, by slot without the game's id. */
export interface GameArt {
  readonly pictures: { readonly [slot: string]: Sheet };
  readonly sounds: { readonly [slot: string]: Recording };
  readonly effects: { readonly [slot: string]: readonly Burst[] };
}

export interface PackSource extends Required<Pick<ArtPack, 'id' | 'title'>> {
  readonly games: { readonly [game: string]: GameArt };
}

/** A still that is drawn from its top left corner. */
export const backdrop = (width: number, height: number, drawing: Drawing): Sheet => ({
  size: [width, height],
  frames: [drawing],
});

/** A still that is drawn around its centre. */
export const still = (width: number, height: number, drawing: Drawing): Sheet =>
  backdrop(width, height, at(width / 2, height / 2, drawing));

export interface Timing {
  readonly frames: number;
  readonly ms: number;
  readonly loop: boolean;
}

/**
 * Draws each frame around `origin`, with `t` going from 0 to 1.
 * A loop stops a frame short of 1, which is the same as 0.
 */
export function animation(size: Point, origin: Point, timing: Timing, draw: (t: number) => Drawing): Sheet {
  const { frames, ms, loop } = timing;
  return {
    size,
    loop,
    ms: Math.round(ms / frames),
    frames: times(frames, (index) => at(...origin, draw(index / (loop ? frames : frames - 1)))),
  };
}

/** The looping emblem that both games show for a win. */
export const trophySheet = (draw: (t: number) => Drawing): Sheet =>
  animation([160, 160], [80, 80], { frames: 12, ms: 1200, loop: true }, draw);

/** Gives each item's slots, all in one record. */
export const slotsFor = <Item, Art>(
  items: readonly Item[],
  slots: (item: Item) => Record<string, Art>,
): Record<string, Art> => Object.assign({}, ...items.map(slots));
