import type { Seat } from './game.ts';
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

/** One of a line of small pictures that shows a price or a handful of cards at a glance. */
export interface Tally {
  /** A picture slot. */
  readonly icon: string;
  readonly count?: number;
  /** Such as the part of a price that the player lacks. */
  readonly faint?: boolean;
}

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
  readonly move?: { readonly seat: Seat; readonly action: Action };
  /** The presenter's next `ui`. With a `move`, it is taken only if that is not refused. */
  readonly ui?: Ui;
  /** A letter or digit, by its place on a US keyboard, so that it works in any layout. */
  readonly key?: string;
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
   * targets out like a hand of cards, and `bars` stands the rows' meters up as a chart.
   */
  readonly layout?: 'list' | 'chips' | 'tiles' | 'bars';
  /** How many targets go on a line. By default, as many as fit. */
  readonly columns?: number;
  readonly rows?: readonly Row[];
  /** For a `text` display, after the rows. Long ones wrap. */
  readonly lines?: readonly Line[];
  readonly targets?: readonly Target<Action, Ui>[];
}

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

/** All that is on the screen at one moment, as plain data. */
export interface Scene<Action = unknown, Ui = unknown> {
  readonly width: number;
  readonly height: number;
  /** A CSS colour behind the items. */
  readonly background?: string;
  /** Drawn in order, so later ones are on top. */
  readonly items: readonly Item[];
  /** The board in characters, which a `text` display shows in place of the items. They never wrap. */
  readonly lines?: readonly Line[];
  /** Without one, a `text` display is played by its targets. */
  readonly prompt?: Prompt<Action, Ui>;
  /** What a `text` display keeps in view of the past, oldest first. By default, every `say` cue. */
  readonly log?: readonly Text[];
  readonly targets?: readonly BoardTarget<Action, Ui>[];
  readonly panels?: readonly Panel<Action, Ui>[];
  /** The board in words, for those who cannot see it. */
  readonly description?: Text;
  /** What is expected now. It is read out when it changes. */
  readonly status?: Text;
  /** Large words over the board, such as who won. */
  readonly banner?: Text;
  readonly loops?: readonly Loop[];
  /** The id of a target. It takes the keyboard's focus whenever this changes. */
  readonly focus?: string;
  /** Whose secrets it shows. When that changes, the renderer wipes what it told that player alone. */
  readonly privateTo?: Seat;
}

/** Cues that repeat for as long as the scene lists them, such as footsteps and their dust. */
export interface Loop {
  /** The same from frame to frame. A new id plays at once. */
  readonly id: string;
  readonly everyMs: number;
  readonly cues: readonly Cue[];
}

/** Something that happens once, for an event. A renderer may leave out any but `say`. */
export type Cue =
  | { readonly kind: 'sound'; readonly slot: string }
  | ({ readonly kind: 'effect'; readonly slot: string } & Point)
  /** Plays a sprite's animation from its start, on top of the scene, and fades it out. */
  | { readonly kind: 'flash'; readonly sprite: Sprite; readonly ms: number }
  /** A label that rises and fades. */
  | { readonly kind: 'float'; readonly label: Label }
  /** Shakes the board by this many scene units. */
  | { readonly kind: 'shake'; readonly strength: number }
  /**
   * Tells the event in words: to a screen reader, and in the presenter's `log`. A secret is read out only
   * while the scene is `privateTo` the same seat.
   */
  | { readonly kind: 'say'; readonly text: Text; readonly privateTo?: Seat };
