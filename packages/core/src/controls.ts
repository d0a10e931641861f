// Things to press, and the panels beside a board.
import type { Box } from './drawing.ts';
import type { Seat } from './game.ts';
import type { Line } from './lines.ts';
import type { Text } from './text.ts';

/** One of a line of small pictures that shows a price or a handful of cards at a glance. */
export interface Tally {
  /** A picture slot. */
  readonly icon: string;
  readonly count?: number;
  /** Such as the part of a price that the player lacks. */
  readonly faint?: boolean;
}

export interface Move<Action = unknown> {
  readonly seat: Seat;
  readonly action: Action;
}

/** The directions of a gamepad or a stick, and a gamepad's four buttons. */
export type PadButton = 'up' | 'down' | 'left' | 'right' | 'a' | 'b' | 'x' | 'y';

/** Something to press. The same target serves mouse, touch, keyboard and screen reader. */
export interface Target<Action = unknown, Ui = unknown> {
  /** Unique in the scene and the same from frame to frame, so that focus stays on it. */
  readonly id: string;
  readonly label: Text;
  /** A second line, such as a price. */
  readonly detail?: Text;
  /** Shown in place of `detail`, which must say the same in words. */
  readonly tally?: readonly Tally[];
  /** Such as how many of it have been chosen. */
  readonly value?: Text | number;
  /** The action to take, and for whom. */
  readonly move?: Move<Action>;
  /** Makes it a held control: the `move` is made when it goes down, and this action when it is let go. */
  readonly release?: Action;
  /** Makes it draggable. It says, by the id of each target that it may be dropped on, what that does. */
  readonly drops?: { readonly [target: string]: { readonly move?: Move<Action>; readonly ui?: Ui } };
  /** The presenter's next `ui`. With a `move`, it is taken only if that is not refused. */
  readonly ui?: Ui;
  /** `ArrowUp` and the like, `Space`, or a letter or digit. It is a place on a US keyboard, so any layout works. */
  readonly key?: string;
  /** A second key for the same. */
  readonly otherKey?: string;
  /** By default, the arrows and W, A, S and D are the directions, and Space is `a`. */
  readonly pad?: PadButton;
  /** Shown as unavailable. Pressing it still sends the move, so that the player hears why not. */
  readonly disabled?: boolean;
  /** Why a disabled target with no move is unavailable. Pressing it tells this, like a refusal. */
  readonly reason?: Text;
  /** Stands out as the usual way on. */
  readonly primary?: boolean;
  /** For a target that is a switch or one choice of several. */
  readonly selected?: boolean;
  /** A picture slot. */
  readonly icon?: string;
  /** How near it is to being available, from 0 to 1. */
  readonly progress?: number;
}

/** A target on the board. The presenter draws what is there; the renderer marks hover and focus. */
export interface BoardTarget<Action = unknown, Ui = unknown> extends Target<Action, Ui> {
  readonly area: Box;
  /** Adds the pointer's `x` and `y` to the move's action. With `follow`, it also moves whenever the pointer does. */
  readonly pointer?: 'press' | 'follow';
  /** The camera does not move it. */
  readonly fixed?: boolean;
}

/** One fact in a panel. */
export interface Row {
  readonly label: Text;
  readonly value?: Text | number;
  /** A picture slot. */
  readonly icon?: string;
  /** Draws a bar, from 0 to 1 full. */
  readonly meter?: number;
  /** Shown in place of `value`, which must say the same in words. */
  readonly tally?: readonly Tally[];
  readonly tone?: 'faint' | 'strong';
}

/** Facts and buttons outside the board, which the renderer lays out to suit the screen. */
export interface Panel<Action = unknown, Ui = unknown> {
  readonly id: string;
  readonly title?: Text;
  /** A picture slot, shown with the title. */
  readonly icon?: string;
  /**
   * Panels `below` (the default) run left to right in every language, like the board above them.
   * Panels `beside` it stack in a column, and go under it on a narrow screen.
   * Panels on the `desk` stack in a column of their own, which stays in view on any screen.
   */
  readonly place?: 'below' | 'beside' | 'desk';
  /** A CSS colour, such as its owner's. */
  readonly accent?: string;
  /** Stands out, such as the panel of the player whose turn it is. */
  readonly active?: boolean;
  /**
   * `list` (the default) gives each row a line; `chips` packs them side by side. `tiles` lays rows and
   * targets out like a hand of cards, and `bars` stands the rows' meters up as a chart. `stick` puts held
   * targets in a ring by their directions, for a thumb to slide over.
   */
  readonly layout?: 'list' | 'chips' | 'tiles' | 'bars' | 'stick';
  /** How many targets go on a line. By default, as many as fit. */
  readonly columns?: number;
  readonly rows?: readonly Row[];
  /** For a `text` display, after the rows. Long ones wrap. */
  readonly lines?: readonly Line[];
  readonly targets?: readonly Target<Action, Ui>[];
}
