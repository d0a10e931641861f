import type { Writable } from 'node:stream';
import type { Translate } from '@manyhands/core';
import type { Depth } from './ansi.ts';
import type { Typeset } from './cells.ts';
import type { Input } from './input.ts';

/** Why play stopped: the game is over, a player left, the input ran out, or the terminal has gone. */
export type Ending = 'over' | 'quit' | 'end-of-input' | 'closed';

export type Output = Writable & {
  isTTY?: boolean;
  columns?: number;
  rows?: number;
  getColorDepth?(env?: object): number;
};

/** What both kinds of screen get from the terminal. */
export interface Host {
  readonly input: Input;
  readonly output: Output;
  readonly depth: Depth;
  /** For the presenter's texts. */
  readonly typeset: Typeset;
  /** For the renderer's own. */
  readonly say: Translate;
  isOver(): boolean;
  /** Absent if the app has not handed its session over. */
  pauser(): ((paused: boolean) => void) | undefined;
  leave(ending: Ending): void;
}
