import type {
  ArtPack,
  Bot,
  Catalogues,
  ClassicEngine,
  Clock,
  Game,
  Match,
  Presenter,
  Renderer,
  Table,
} from '@manyhands/core';

/** One app holds games of unrelated types. `composeApp` checks that each one's parts fit. */
// biome-ignore lint/suspicious/noExplicitAny: nothing narrower is both given and taken by every game
type Any = any;

export type AnyTable = Table<unknown, unknown, Record<string, unknown[]>>;

export type AnyMatch = Match<unknown, unknown, Record<string, unknown[]>>;

export interface GameEntry {
  game: Game<Any, Any, Any, Any, Any>;
  presenter: Presenter<Any, Any, Any, Any>;
  /** Computer players by level, such as `easy`, `normal` and `hard`. `normal`, or else the last, is chosen at first. */
  bots?: Record<string, Bot<Any, Any>>;
  /** Sets of the game's options to choose from, by message key. The first is chosen at first. */
  variants?: Record<string, object>;
  /** Three-function engines that can stand in for the game's own rules. */
  classic?: {
    /** The adapter, such as the duel's `classicTable`. */
    table(engine: ClassicEngine, settings: { clock: Clock }): Table<Any, Any, Any>;
    /** By package name: `{ '@scope/engine': () => import('@scope/engine') }`. */
    engines?: Record<string, () => Promise<unknown>>;
    /** The engine that is chosen at first. By default, the game's own rules. */
    first?: string;
  };
}

export interface AppConfig {
  /** It also names the app's saved games and settings in the browser, so keep it. */
  name: string;
  games: GameEntry[];
  renderer: (element: HTMLElement) => Renderer;
  /** The player picks one. Slots that it lacks fall through to the others, in this order. */
  art?: ArtPack[];
  /** More languages, or other words for the shell's own. */
  messages?: Catalogues;
  /** Other pages to offer in the header. A label is a key of `messages`, or plain text. */
  links?: { href: string; label: string }[];
}

type WorkerGame = Pick<GameEntry, 'game' | 'bots' | 'classic'>;

/** All that the worker needs of a config. One without presenters and art makes a smaller download. */
export interface WorkerConfig {
  games: WorkerGame[];
  /** More games by id, each downloaded only when the worker is first asked about it. */
  later?: Record<string, () => Promise<WorkerGame>>;
}
