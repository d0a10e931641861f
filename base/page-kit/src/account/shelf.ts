/** One account's part of the browser's storage. A browser may refuse storage or be full, so nothing here throws. */
export interface Shelf {
  get(key: string): string | undefined;
  /** Gives whether the browser took it. */
  set(key: string, value: string): boolean;
  remove(key: string): void;
  keys(): string[];
  /** Tells of changes that may have come from elsewhere, such as another tab. */
  watch(hear: () => void, signal: AbortSignal): void;
}

export const prefixOf = (account: string) => `@${encodeURIComponent(account)}:`;

/** With no account, keys are stored as they are. `sessionStorage` lasts only as long as the tab. */
export function shelfOf(account?: string, area: 'localStorage' | 'sessionStorage' = 'localStorage'): Shelf {
  const prefix = account === undefined ? '' : prefixOf(account);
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
    watch: (hear, signal) => addEventListener('storage', hear, { signal }),
    keys: () =>
      (attempt(Object.keys) ?? []).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
  };
}

/** For a page that may not use the browser's storage. */
export function shelfInMemory(): Shelf {
  const texts = new Map<string, string>();
  return {
    get: (key) => texts.get(key),
    set: (key, value) => !!texts.set(key, value),
    remove: (key) => void texts.delete(key),
    keys: () => [...texts.keys()],
    watch() {},
  };
}
