// What a display of characters shows.
import type { Text } from './text.ts';

/** Characters in one style, for a `text` display. Where there is no colour, the rest must be enough. */
export interface Span {
  readonly text: Text | number;
  /** CSS colours. */
  readonly colour?: string;
  readonly background?: string;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly inverse?: boolean;
}

/** A row of characters, from left to right in every language. */
export type Line = readonly (Text | number | Span)[];
