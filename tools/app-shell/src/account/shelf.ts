/** One account's part of the browser's storage. A browser may refuse storage or be full, so nothing here throws. */
export interface Shelf {
  get(key: string): string | undefined;
  /** Gives whether the browser took it. */
  set(key: string, value: string): boolean;
  remove(key: string): void;
  keys(): string[];
}

/** With no account, keys are stored as they are. `sessionStorage` lasts only as long as the tab. */
export function shelfOf(account?: string, area: 'localStorage' | 'sessionStorage' = 'localStorage'): Shelf {
  const prefix = account === undefined ? '' : `@${encodeURIComponent(account)}:`;
  function attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return use(window[area]);
    } catch {
      return undefined;
    }
  }
  return {
    get: (key) => attempt((storage) => storage.getItem(prefix + key)) ?? undefined,
    set: (key, value) =>
      !!attempt((storage) => {
        storage.setItem(prefix + key, value);
        return true;
      }),
    remove: (key) => attempt((storage) => storage.removeItem(prefix + key)),
    keys: () =>
      (attempt(Object.keys) ?? []).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
  };
}
