import type { Slots } from './art.ts';
import type { EventMap } from './bus.ts';
import type { Point } from './drawing.ts';
import type { Credit, Outcome, Seat, Viewer } from './game.ts';
import type { Cue, PresentedScene } from './scene.ts';
import type { Catalogues, Text } from './text.ts';

/** What a renderer has to show a scene on. */
export interface Display {
  readonly medium: 'pixels' | 'text';
  /** A phone held upright, or the like. */
  readonly narrow: boolean;
  /** On a `text` display, the characters that the board and its panels have between them. */
  readonly columns?: number;
  readonly rows?: number;
  /** `false` where colours are not shown. */
  readonly colour?: boolean;
  /** A line just typed at the scene's `prompt`, to be answered in its `reply`. Asking changes nothing. */
  readonly typed?: string;
  /** Where the pointer last was on the board, over a target that has `pointer`. */
  readonly pointer?: Point;
  /** The target that is being dragged, and how far it has come. */
  readonly drag?: Point & { readonly id: string };
  /** The player wants less motion, so nothing glides. */
  readonly calm?: boolean;
}

/** What a presenter knows besides the view. */
export interface Presenting<Action, Ui = undefined> {
  readonly display: Display;
  /** The seats of the people at this screen. */
  readonly people: readonly Seat[];
  /** Whose view it is: the first person who is due or, failing that, who last was. */
  readonly viewer: Viewer;
  /** By seat, where given. */
  readonly names: readonly (Text | undefined)[];
  readonly due: readonly Seat[];
  readonly outcome: Outcome | undefined;
  /** Choices not yet sent, such as a half-made offer. `undefined` until a target sets it. */
  readonly ui: Ui | undefined;
  /** The last 200 `say` cues that the viewer was told, oldest first. */
  readonly log: readonly Text[];
  /** Empty for any seat but a person's who is due. */
  actions(seat: Seat): readonly Action[];
}

/** Turns a game's views and events into plain data, so that any renderer and any art pack can show it. */
export interface Presenter<View, Action, Events extends EventMap<Events> = object, Ui = undefined> {
  /** The id of the game it presents. */
  readonly game: string;
  readonly credit?: Credit;
  readonly slots?: Slots;
  /** Its own texts, one for each of the game's refusal codes, and the game's `title` and `help` for menus. */
  readonly messages?: Catalogues;
  /** `true` if its scenes cover the secrets while a shared screen changes hands. Otherwise the app covers the board. */
  readonly handsOver?: boolean;
  scene(view: View, presenting: Presenting<Action, Ui>): PresentedScene<Action, Ui>;
  /** The view is the one after the whole action that the event was part of. */
  readonly cues?: {
    readonly [Name in keyof Events]?: (
      event: Events[Name],
      view: View,
      presenting: Presenting<Action, Ui>,
    ) => readonly Cue[];
  };
}
