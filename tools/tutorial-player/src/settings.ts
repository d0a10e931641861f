import type { ArtPack, Bot, Box, Game, Point, Presenter, Renderer } from '@manyhands/core';
import type { ReadFile } from './format/model.ts';

// biome-ignore lint/suspicious/noExplicitAny: the player only hands these parts to each other
type Any = any;

/** What a learner's drawing is shown on. */
export interface Easel {
  muted: boolean;
  everyFrame(paint: (now: number) => void): void;
  draw(slot: string, place: Box): void;
  box(box: Box): void;
  write(text: string, place: Point): void;
  play(slot: string): void;
  burst(slot: string, at: Point): void;
  close(): void;
}

/** What a learner's engine or drawing is played with. */
export interface DuelParts {
  game: Game<Any, Any, Any, Any, Any>;
  presenter: Presenter<Any, Any, Any, Any>;
  /** Plays the second castle. */
  bot: Bot<Any, Any>;
  renderer: (element: HTMLElement) => Renderer;
  art: readonly ArtPack[];
  /** `createEasel` of `@manyhands/renderer-canvas/easel`, for lessons that have a `## Canvas`. */
  easel?: (canvas: HTMLCanvasElement, art: readonly ArtPack[]) => Easel;
}

export interface PlayerSettings {
  /** The tutorial to show when the address names none. */
  tutorial: ReadFile;
  /** The address of one of that tutorial's pictures, by its path. Without it, their words are shown. */
  picture?: (path: string) => string | undefined;
  /** Starts the file that calls `serveLessons`. */
  worker: () => Worker;
  /** Called when a learner first presses Play. */
  duel: () => Promise<DuelParts>;
  /** The API of the class server that serves this page. With it, work is kept apart by account. */
  api?: URL;
  /** `document.body` by default. */
  element?: HTMLElement;
}
