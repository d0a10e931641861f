import type { Shelf } from '@manyhands/page-kit/account';

export interface Preferences {
  game?: string;
  /** Whether the match that was open last is in the game's second slot. */
  second?: boolean;
  art?: string;
  muted?: boolean;
  reducedMotion?: boolean;
}

const preferencesKey = (app: string) => `manyhands:${app}:preferences`;

export function readPreferences(shelf: Shelf, app: string): Preferences {
  try {
    return { ...JSON.parse(shelf.get(preferencesKey(app)) ?? '{}') };
  } catch {
    return {};
  }
}

export function savePreferences(shelf: Shelf, app: string, preferences: Preferences) {
  shelf.set(preferencesKey(app), JSON.stringify({ format: 1, ...preferences }));
}
