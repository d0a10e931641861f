import { randomBytes } from 'node:crypto';

/** Keeps the latest few things in memory, each under an id for an address. */
export function createRecent<T>(most: number) {
  const kept = new Map<string, T>();
  return {
    get: (id?: string | null) => kept.get(id ?? ''),
    drop: (id: string) => kept.delete(id),
    add(value: T, id = randomBytes(8).toString('hex')): string {
      kept.set(id, value);
      if (kept.size > most) kept.delete(kept.keys().next().value as string);
      return id;
    },
  };
}
