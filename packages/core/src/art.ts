import type { Credit } from './game.ts';
import type { Text } from './text.ts';

/** Art may be found as well as made, so each piece names its own maker. */
export interface Attribution {
  readonly author: string;
  /** An SPDX id, such as `CC-BY-4.0`, where there is one. */
  readonly licence: string;
  /** Where it was found. */
  readonly source?: string;
}

export interface Frame {
  /** The URL of a PNG, JPEG, WebP or SVG file. */
  readonly src: string;
  /** The part of a sheet to show, in the file's pixels. The whole file by default. */
  readonly area?: readonly [x: number, y: number, width: number, height: number];
  /** 100 by default. */
  readonly ms?: number;
}

/** A still picture has one frame; an animation has several, all of one size. */
export interface Picture extends Attribution {
  readonly frames: readonly Frame[];
  /** `false` stays on the last frame. */
  readonly loop?: boolean;
  /** The point that lands on the sprite's place, as fractions from the top left. By default the sprite's `pin`. */
  readonly anchor?: readonly [x: number, y: number];
  /** Which way it was drawn. `right` by default. */
  readonly facing?: 'left' | 'right';
  /** Makes it larger or smaller than the sprite's box. 1 by default. */
  readonly scale?: number;
  /** Keeps hard pixel edges when enlarged. */
  readonly pixelated?: boolean;
}

export interface Sound extends Attribution {
  /** The URL of a WAV, MP3, OGG or M4A file. */
  readonly src: string;
  /** From 0 to 1, the default. */
  readonly volume?: number;
}

/** Each particle gets its own value between the two. */
export type Spread = readonly [least: number, most: number];

/** One puff of particles. Lengths are scene units. */
export interface Burst {
  readonly count: number;
  readonly shape: 'circle' | 'square' | 'star' | 'spark' | 'ring';
  /** CSS colours. Each particle gets one. */
  readonly colours: readonly string[];
  /** Width. */
  readonly size: Spread;
  /** Units a second. */
  readonly speed: Spread;
  /** How long a particle lives. It fades towards the end. */
  readonly ms: Spread;
  /** Degrees clockwise from the right, so −90 is up. All round by default. */
  readonly angle?: Spread;
  /** Downward pull, in units a second each second. */
  readonly gravity?: number;
  /** The size at the end, as a multiple of the size at the start. 1 by default. */
  readonly grow?: number;
  /** How far from the cue's place a particle may start. */
  readonly radius?: number;
  /** Adds light to what is behind it. */
  readonly glow?: boolean;
}

export interface Effect extends Attribution {
  readonly bursts: readonly Burst[];
}

export interface ArtKinds {
  pictures: Picture;
  sounds: Sound;
  effects: Effect;
}

/** Data alone: art by slot. A slot is a path that begins with the game's id, such as `duel/castle/red`. */
export type ArtPack = {
  readonly format: 1;
  readonly id: string;
  /** The name that players see, by language. */
  readonly title?: { readonly [language: string]: string };
  readonly credit?: Credit;
} & { readonly [Kind in keyof ArtKinds]?: { readonly [slot: string]: ArtKinds[Kind] } };

/** The slots that a presenter uses, each with a note to its artist. */
export type Slots = { readonly [Kind in keyof ArtKinds]?: { readonly [slot: string]: Text } };

/**
 * Packs stack. The first pack that has the slot, or a shorter path of it, answers: so one drawing for
 * `duel/castle` stands for every `duel/castle/…`, even over the coloured castles of the packs below.
 */
export function findArt<Kind extends keyof ArtKinds>(
  packs: readonly ArtPack[],
  kind: Kind,
  slot: string,
): { art: ArtKinds[Kind]; pack: ArtPack } | undefined {
  for (const pack of packs) {
    for (let path = slot; path.includes('/'); path = path.slice(0, path.lastIndexOf('/'))) {
      const art = pack[kind]?.[path];
      if (art) return { art: art as ArtKinds[Kind], pack };
    }
  }
}
