export interface Preferences {
  game?: string;
  /** Whether the match that was open last is in the game's second slot. */
  second?: boolean;
  art?: string;
  muted?: boolean;
  reducedMotion?: boolean;
}

// A browser may refuse storage or be full. The game then still plays.
export function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Gives whether the browser took it. */
export function store(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

const preferencesKey = (app: string) => `manyhands:${app}:preferences`;

export function readPreferences(app: string): Preferences {
  try {
    return { ...JSON.parse(stored(preferencesKey(app)) ?? '{}') };
  } catch {
    return {};
  }
}

export function savePreferences(app: string, preferences: Preferences) {
  store(preferencesKey(app), JSON.stringify({ format: 1, ...preferences }));
}
