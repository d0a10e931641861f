import type { ArtPack, Bot, Game, Presenter, Renderer } from '@manyhands/core';

// biome-ignore lint/suspicious/noExplicitAny: nothing narrower is both given and taken by every game
type Any = any;

export interface StudioGame {
  game: Game<Any, Any, Any, Any, Any>;
  presenter: Presenter<Any, Any, Any, Any>;
  /** `normal`, or else the first, plays every seat of the preview. */
  bots?: Record<string, Bot<Any, Any>>;
}

/** An app's config will do. */
export interface StudioConfig {
  /** Those whose presenters have no slots are left out. */
  games: readonly StudioGame[];
  renderer: (element: HTMLElement) => Renderer;
  /** What shows wherever the artist has made nothing. */
  art?: readonly ArtPack[];
}
