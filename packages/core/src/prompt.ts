// How a display of characters asks for a typed line.
import type { Target } from './controls.ts';
import type { Line } from './lines.ts';
import type { Text } from './text.ts';

/** What a typed line comes to. */
export interface Reply<Action = unknown, Ui = unknown> {
  readonly press?: Target<Action, Ui>;
  /** Why the line was no good. The prompt is then asked again. */
  readonly refusal?: Text;
  /** Shown until the next line is typed, such as help. */
  readonly page?: readonly Line[];
  /** Asks a display that scrolls to show the board again. */
  readonly showBoard?: boolean;
}

/** Asks for a typed line, on a `text` display. The scene's `status` is the question. */
export interface Prompt<Action = unknown, Ui = unknown> {
  /** What stands before the cursor, such as a name. */
  readonly label?: Line;
  /** Possible answers, or an example. */
  readonly hint?: Text;
  /** Others are to move first. A line that gets no `reply` meanwhile is kept for later. */
  readonly waiting?: boolean;
  /** What the Escape key presses. */
  readonly cancel?: Target<Action, Ui>;
  /** The answer to the display's `typed` line. */
  readonly reply?: Reply<Action, Ui>;
}
