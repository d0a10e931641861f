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

/** What any item may have. */
export interface Placed {
  /** Unique in the scene. An item that has one glides to a new place, and follows a dragged target of the same id. */
  readonly id?: string;
  /** Stays where it is on the screen, whatever the camera does. */
  readonly fixed?: boolean;
}

/** A picture from an art pack, scaled to its box without distortion. */
export interface Sprite extends Box, Placed {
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
  /** The rectangle that is drawn while no pack has the slot. By default it is grey, with the slot's name. */
  readonly standIn?: Paint & { readonly radius?: number };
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
  Placed &
  (
    | ({ readonly kind: 'rectangle'; readonly radius?: number } & Box)
    | ({ readonly kind: 'ellipse' } & Box)
    /** A polygon is closed and a line is not. */
    | { readonly kind: 'polygon' | 'line'; readonly points: readonly Point[] }
  );

/** Centred text. `stroke` outlines it. */
export interface Label extends Point, Paint, Placed {
  readonly kind: 'label';
  readonly text: Text | number;
  /** The height of its letters, in scene units. */
  readonly size: number;
  /** A longer line is squeezed to this width. */
  readonly maxWidth?: number;
  /** Longer text is broken into lines of this width. A line break in the text then starts a new line too. */
  readonly wrap?: number;
}

export type Item = Sprite | Shape | Label;

/** Items that move, grow, turn and fade as one. Their places count from the group's own. */
export interface Group extends Point, Placed {
  readonly kind: 'group';
  readonly items: readonly (Item | Group)[];
  readonly scale?: number;
  /** Degrees clockwise. Labels go along, but stay upright. */
  readonly rotation?: number;
  readonly opacity?: number;
}

/** The place that is shown at the middle of the board. */
export interface Camera extends Point {
  /** 2 shows everything twice as large. */
  readonly zoom?: number;
}
