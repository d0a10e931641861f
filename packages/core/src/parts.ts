import type { ArtPack } from './art.ts';
import type { EventMap } from './bus.ts';
import type { Game } from './game.ts';
import type { Presenter } from './presenter.ts';
import type { Renderer } from './renderer.ts';

/** How an app looks and sounds. All of it can change during a match. */
export interface Look {
  renderer: Renderer;
  /** Earlier packs win; a slot that one lacks falls through to the next. */
  art?: readonly ArtPack[];
  /** `en` by default. */
  language?: string;
  muted?: boolean;
  /** By default the renderer follows the system's setting. */
  reducedMotion?: boolean;
}

export interface AppParts<State, Action, View, Events extends EventMap<Events>, Options, Ui> extends Look {
  game: Game<State, Action, View, Events, Options>;
  presenter: Presenter<View, Action, Events, Ui>;
}
