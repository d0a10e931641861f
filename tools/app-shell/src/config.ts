import type {
  ArtPack,
  Catalogues,
  GameDescription,
  Match,
  PresentedGame,
  Renderer,
  Table,
} from '@manyhands/core';

export type AnyTable = Table<unknown, unknown, Record<string, unknown[]>>;

export type AnyMatch = Match<unknown, unknown, Record<string, unknown[]>>;

/** The bot named `normal`, or else the last, is chosen at first. With no `bots`, it gets the kit's general ones. */
export type GameEntry = PresentedGame;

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

/** All that the worker needs of a config. One without presenters and art makes a smaller download. */
export interface WorkerConfig {
  games: GameDescription[];
  /** More games by id, each downloaded only when the worker is first asked about it. */
  later?: Record<string, () => Promise<GameDescription>>;
}
