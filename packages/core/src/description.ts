import type { ClassicEngine } from './classic.ts';
import type { Clock } from './clock.ts';
import type { Bot, Game } from './game.ts';
import type { Display, Presenter } from './presenter.ts';
import type { Replay } from './replay-data.ts';
import type { Table } from './table.ts';
import type { Catalogues } from './text.ts';

// biome-ignore lint/suspicious/noExplicitAny: tools hold games of unrelated types, and nothing narrower fits them all
type Any = any;

export type AnyGame = Game<Any, Any, Any, Any, Any>;
export type AnyPresenter = Presenter<Any, Any, Any, Any>;
export type AnyBot = Bot<Any, Any>;

/** Milliseconds before each of a bot's moves, unless its game says otherwise. */
export const USUAL_PACE = 400;

/** When a match between bots is given up as unfinished. Turns are the game's own, counted from 1. */
export type Cap =
  | { readonly count: number; readonly unit: 'actions' | 'minutes' }
  | { readonly count: number; readonly unit: 'turns'; turnOf(view: Any): number };

/** All that any tool knows of a game. Only the rules are required. */
export interface GameDescription {
  readonly game: AnyGame;
  readonly presenter?: AnyPresenter;
  /** In place of `presenter`, so that a tool downloads only the one that it shows. */
  loadPresenter?(medium: Display['medium']): Promise<AnyPresenter>;
  /** By strength: `easy`, `normal` and `hard`. Other names are allowed. */
  readonly bots?: Readonly<Record<string, AnyBot>>;
  /** Sets of the game's options to choose from, by message key. The first is the usual one. */
  readonly variants?: Readonly<Record<string, object>>;
  /** Single options that a player may set on top of a variant, with the values that each takes. */
  readonly choices?: Readonly<Record<string, readonly string[]>>;
  /** Milliseconds before each of a bot's moves. */
  readonly pace?: number;
  /** Ten minutes in real time, and otherwise 20,000 actions, by default. */
  readonly cap?: Cap;
  /** For a game that three-function engines can stand in for. */
  readonly classic?: {
    /** The adapter, such as the duel's `classicTable`. */
    table(engine: ClassicEngine, settings: { clock: Clock }): Table<Any, Any, Any>;
    /** An app's engines, by package name: `{ '@scope/engine': () => import('@scope/engine') }`. */
    readonly engines?: Readonly<Record<string, () => Promise<unknown>>>;
    /** The engine that is chosen at first. By default, the game's own rules. */
    readonly first?: string;
  };
  /** Names and drawing hints for the presenter's art slots, which the studio shows. */
  loadSlotWords?(): Promise<Catalogues>;
  /** A scripted match for the terminal, with the lines that a player would type to play it. */
  loadDemonstration?(): Promise<{ replay: Replay<Any, Any>; lines: readonly string[] }>;
}

/** A game that is ready to be shown. */
export type PresentedGame = GameDescription & { readonly presenter: AnyPresenter };

/** Loads the presenter for a kind of display. Throws if the game has none. */
export async function withPresenter<Description extends GameDescription>(
  description: Description,
  medium: Display['medium'] = 'pixels',
): Promise<Description & PresentedGame> {
  const presenter = description.presenter ?? (await description.loadPresenter?.(medium));
  if (!presenter) throw new TypeError(`The game ${description.game.id} has no presenter.`);
  return { ...description, presenter };
}
