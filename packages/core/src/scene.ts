import type { BoardTarget, Panel } from './controls.ts';
import type { Camera, Group, Item, Label, Point, Sprite } from './drawing.ts';
import type { Seat } from './game.ts';
import type { Line } from './lines.ts';
import type { Prompt } from './prompt.ts';
import type { Text } from './text.ts';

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

/** A scene as a presenter may give it. A renderer gets it with its groups undone and its camera applied. */
export interface PresentedScene<Action = unknown, Ui = unknown> extends Omit<Scene<Action, Ui>, 'items'> {
  readonly items: readonly (Item | Group)[];
  readonly camera?: Camera;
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
