import type { ArtPack, Bot, Game, Presenter, Renderer } from '@manyhands/core';
import type { ReadFile } from './format/model.ts';

// biome-ignore lint/suspicious/noExplicitAny: the player only hands these parts to each other
type Any = any;

/** What a learner's engine is played with. */
export interface DuelParts {
  game: Game<Any, Any, Any, Any, Any>;
  presenter: Presenter<Any, Any, Any, Any>;
  /** Plays the second castle. */
  bot: Bot<Any, Any>;
  renderer: (element: HTMLElement) => Renderer;
  art: readonly ArtPack[];
}

export interface PlayerSettings {
  /** The tutorial to show when the address names none. */
  tutorial: ReadFile;
  /** Starts the file that calls `serveLessons`. */
  worker: () => Worker;
  /** Called when a learner first plays an engine. */
  duel: () => Promise<DuelParts>;
  /** The API of the class server that serves this page. With it, work is kept apart by account. */
  api?: URL;
  /** `document.body` by default. */
  element?: HTMLElement;
}
