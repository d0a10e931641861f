import type { Bitmap } from './bitmap.ts';
import type { Remark } from './errors.ts';

export const SOUNDS = ['wav', 'mp3', 'ogg', 'm4a', 'aac', 'flac', 'webm'] as const;
export type SoundFormat = (typeof SOUNDS)[number];

export interface ArtFile {
  /** It may have folders before it, with `/` between. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

interface Timed {
  readonly ms: number;
  /** In a sheet that names its frames. */
  readonly name?: string;
  readonly anchor?: readonly [x: number, y: number];
}

export interface VectorFrame extends Timed {
  readonly width: number;
  readonly height: number;
  /** The whole drawing, made safe. */
  readonly svg: string;
  readonly area?: readonly [x: number, y: number, width: number, height: number];
}

/** Whole, upright and untrimmed. */
export type ReadFrame = (Bitmap & Timed) | VectorFrame;

export type Direction = 'forward' | 'reverse' | 'pingpong' | 'pingpong_reverse';

/** A named animation among a file's frames. */
export interface Tag {
  readonly name: string;
  readonly direction: Direction;
  /** One cycle, as indexes into the file's frames. */
  readonly frames: readonly number[];
  /** How many times it plays. For ever by default. */
  readonly repeat?: number;
}

export interface PictureReading {
  readonly kind: 'pictures';
  readonly format:
    | 'png'
    | 'jpeg'
    | 'webp'
    | 'svg'
    | 'gif'
    | 'avif'
    | 'bmp'
    | 'ico'
    | 'jxl'
    | 'frames'
    | 'aseprite'
    | 'aseprite-json'
    | 'texturepacker'
    | 'piskel';
  readonly file: string;
  /** In the file's order. */
  readonly frames: readonly ReadFrame[];
  readonly tags: readonly Tag[];
  readonly layers?: readonly string[];
  /** The file says that it plays only once. */
  readonly once?: boolean;
  /** The file is one picture, which can be cut into frames. */
  readonly still?: boolean;
  readonly notes: readonly Remark[];
}

export interface SoundReading {
  readonly kind: 'sounds';
  readonly format: SoundFormat;
  readonly file: string;
  /** As a pack stores it: a file with no tags, of the kind that `ending` names. */
  readonly bytes: Uint8Array;
  readonly ending: 'wav' | 'mp3' | 'm4a';
  readonly seconds: number;
  readonly channels?: number;
  readonly sampleRate?: number;
  readonly codec?: string;
  readonly notes: readonly Remark[];
}

export type Reading = PictureReading | SoundReading;

/** What a format's reader finds. */
export type Found = Pick<PictureReading, 'frames'> &
  Partial<Pick<PictureReading, 'tags' | 'layers' | 'notes' | 'once'>>;

export const USUAL_MS = 100;

/** A ping-pong shows its two ends once in a cycle: 0, 1, 2, 1. */
export function tagOf(name: string, from: number, to: number, direction: Direction, repeat = 0): Tag {
  const run = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  if (direction.endsWith('reverse')) run.reverse();
  const back = direction.startsWith('pingpong') ? run.slice(1, -1).reverse() : [];
  return { name, direction, frames: [...run, ...back], ...(repeat > 0 && { repeat }) };
}
