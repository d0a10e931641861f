import type { Shelf } from '@manyhands/page-kit/account';
import type { Result } from './engines/result.ts';
import type { Setup } from './setup.ts';

export interface SavedGame {
  setup?: Setup;
  /** Of an unfinished turn-based match. */
  replay?: unknown;
  /** The replay of the last match, once it is over. */
  finished?: unknown;
  /** In place of `finished`, for a match that has no replay. */
  result?: Result;
}

export function parse(text?: string): SavedGame {
  if (!text) return {};
  try {
    const saved = JSON.parse(text);
    // What cannot be read is passed on as a replay that will not open, so that it is explained and kept.
    return saved.format > 1 ? { replay: { format: saved.format } } : { ...saved };
  } catch {
    return { replay: text };
  }
}

/** One place for a saved game in the browser's storage, which all of the app's tabs share. */
export class Slot {
  /** What was stored when this tab last opened or saved the game. */
  #seen?: string;
  /** What the browser refused to store. It lasts until the page is closed. */
  #unsaved?: SavedGame;
  /** The stored text, if it would not open. */
  #unreadable?: string;

  constructor(
    private readonly shelf: Shelf,
    private readonly key: string,
    private readonly asideKey: string,
  ) {}

  /** Whether another tab has saved a match here since this tab looked. */
  get #isForeign(): boolean {
    const text = this.shelf.get(this.key);
    if (text === this.#seen) return false;
    const { replay, finished } = parse(text);
    return !!(replay ?? finished);
  }

  /** Whether this tab must give way to another. It never gives up moves that are saved nowhere. */
  get isOvertaken(): boolean {
    return !this.isUnsaved && this.#isForeign;
  }

  /** Whether closing the page would lose moves. */
  get isUnsaved(): boolean {
    return !!this.#unsaved?.replay;
  }

  /** Whether a new match here would erase an unfinished one. */
  get isTaken(): boolean {
    if (this.#unsaved && !this.isOvertaken) return this.isUnsaved;
    const text = this.shelf.get(this.key);
    return text !== this.#unreadable && !!parse(text).replay;
  }

  /** Gives the newest game, and lets this tab save over it. */
  open(): SavedGame {
    if (this.isOvertaken) this.#unsaved = undefined;
    if (this.#unsaved) return this.#unsaved;
    this.#seen = this.shelf.get(this.key);
    return parse(this.#seen);
  }

  /** Has the stored game moved aside before the next one is saved. Until then, a fixed app can still open it. */
  markUnreadable() {
    this.#unreadable = this.#seen;
  }

  /** Gives `false`, and saves nothing, if another tab has overtaken this one. */
  save(saved: SavedGame): boolean {
    if (this.isOvertaken) return false;
    const text = JSON.stringify({ format: 1, ...saved });
    const isStored = !this.#isForeign && this.#makeWay() && this.shelf.set(this.key, text);
    this.#unsaved = isStored ? undefined : saved;
    if (isStored) this.#seen = text;
    return true;
  }

  #makeWay(): boolean {
    const text = this.shelf.get(this.key);
    if (!text || text !== this.#unreadable) return true;
    let key = this.asideKey;
    for (let number = 2; (this.shelf.get(key) ?? text) !== text; number++) key = `${this.asideKey}:${number}`;
    return this.shelf.set(key, text);
  }
}

export const slotKeys = (app: string, game: string): [usual: string, second: string] => [
  `manyhands:${app}:game:${game}`,
  `manyhands:${app}:second:${game}`,
];

/** Each game has two slots, so that playing on from a replay need not erase the match under way. */
export class Saves {
  readonly #slots = new Map<string, [usual: Slot, second: Slot]>();

  constructor(
    private readonly shelf: Shelf,
    private readonly app: string,
  ) {}

  of(game: string): [usual: Slot, second: Slot] {
    const slot = (key: string) => new Slot(this.shelf, key, `manyhands:${this.app}:unreadable:${game}`);
    const [usual, second] = slotKeys(this.app, game);
    const slots = this.#slots.get(game) ?? [slot(usual), slot(second)];
    this.#slots.set(game, slots);
    return slots;
  }

  get hasUnsaved(): boolean {
    return [...this.#slots.values()].flat().some((slot) => slot.isUnsaved);
  }
}
