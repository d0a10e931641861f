import type { ArtPack, Slots } from './art.ts';
import type { Target } from './controls.ts';
import type { Point } from './drawing.ts';
import type { Credit } from './game.ts';
import type { Display } from './presenter.ts';
import type { Cue, Scene } from './scene.ts';
import type { Text, Translate } from './text.ts';

/** Draws scenes and turns input into presses. It knows no game. */
export interface Renderer {
  readonly credit?: Credit;
  /** A renderer that shows no art needs no packs. */
  readonly artless?: boolean;
  open(stage: Stage): Screen;
}

/** What an app gives its renderer. */
export interface Stage {
  /** For `findArt`. */
  readonly art: readonly ArtPack[];
  /** What the presenter may ask for, so that it can be loaded ahead. */
  readonly slots: Slots;
  readonly language: string;
  readonly translate: Translate;
  readonly muted: boolean;
  /** `undefined` follows the system's setting. */
  readonly reducedMotion: boolean | undefined;
  /** True while the scene changes by itself, so that each frame needs a new one. */
  live(): boolean;
  paused(): boolean;
  /** Milliseconds, for animations. Stands still while paused. */
  now(): number;
  /** The scene at this moment. Asking for it can bring cues, before it returns. */
  scene(display: Display): Scene;
  /** The target that takes back the last move, disabled while that is not allowed. None if it never will be. */
  undoTarget?(): Target | undefined;
  /** True while a move is on its way to a server. Presses do nothing meanwhile. */
  sending?(): boolean;
  /**
   * `at` is the place on the board, for a target that has `pointer`. A held control goes down at one press and up
   * at the next, and a draggable target is picked up, so a renderer needs nothing more than this.
   */
  press(target: Target, at?: Point): void;
  /** A held control has gone down, or has been let go. */
  hold?(target: Target, isDown: boolean): void;
}

/** An open renderer, as the app drives it. */
export interface Screen {
  /** The scene or the pause has changed. */
  refresh(): void;
  play(cue: Cue): void;
  /** Tells why a press did nothing. */
  refuse(reason: Text): void;
  close(): void;
}
