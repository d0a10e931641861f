// What a board is drawn with.
import type { Text } from './text.ts';

/** A place on the board, in scene units from the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A box around its centre. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A picture from an art pack, scaled to its box without distortion. */
export interface Sprite extends Box {
  readonly kind: 'sprite';
  readonly slot: string;
  /** Whether `x` and `y` are its `centre` (the default) or the middle of its `foot`. */
  readonly pin?: 'centre' | 'foot';
  /** `contain` (the default) fits it inside the box; `cover` fills the box and spills over. */
  readonly fit?: 'contain' | 'cover';
  /** Mirrors a picture that was drawn the other way. */
  readonly facing?: 'left' | 'right';
  /** Milliseconds into its animation. By default it follows the stage's clock. */
  readonly age?: number;
  /** Degrees clockwise. */
  readonly rotation?: number;
  readonly opacity?: number;
}

/** CSS colours. */
export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  /** 1 by default. */
  readonly strokeWidth?: number;
  readonly opacity?: number;
}

export type Shape = Paint &
  (
    | ({ readonly kind: 'rectangle'; readonly radius?: number } & Box)
    | ({ readonly kind: 'ellipse' } & Box)
    /** A polygon is closed and a line is not. */
    | { readonly kind: 'polygon' | 'line'; readonly points: readonly Point[] }
  );

/** One centred line of text. `stroke` outlines it. */
export interface Label extends Point, Paint {
  readonly kind: 'label';
  readonly text: Text | number;
  /** The height of its letters, in scene units. */
  readonly size: number;
  /** A longer line is squeezed to this width. */
  readonly maxWidth?: number;
}

export type Item = Sprite | Shape | Label;
