import type { Setup } from './setup.ts';

export interface Preferences {
  game?: string;
  art?: string;
  muted?: boolean;
  reducedMotion?: boolean;
}

export interface SavedGame {
  setup?: Setup;
  /** Of an unfinished turn-based match. */
  replay?: unknown;
}

export interface Store {
  preferences(): Preferences;
  savePreferences(preferences: Preferences): void;
  game(id: string): SavedGame;
  saveGame(id: string, saved: SavedGame): void;
  /** Keeps a saved game that would not open out of the way of the next one. */
  setAside(id: string): void;
}

// A browser may refuse storage or be full. The game then still plays, and only forgets.
export function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function store(key: string, value: string) {
  try {
    localStorage.setItem(key, value);
  } catch (error) {
    console.warn(`Could not save ${key}.`, error);
  }
}

export function openStore(app: string): Store {
  const key = (name: string) => `manyhands:${app}:${name}`;
  const write = (name: string, value: object) => store(key(name), JSON.stringify({ format: 1, ...value }));

  function read(name: string): object {
    try {
      return { ...JSON.parse(stored(key(name)) ?? '{}') };
    } catch {
      return {};
    }
  }

  return {
    preferences: () => read('preferences'),
    savePreferences: (preferences) => write('preferences', preferences),
    game: (id) => read(`game:${id}`),
    saveGame: (id, saved) => write(`game:${id}`, saved),
    setAside(id) {
      const saved: SavedGame = read(`game:${id}`);
      write(`unreadable:${id}`, saved);
      write(`game:${id}`, { setup: saved.setup });
    },
  };
}
