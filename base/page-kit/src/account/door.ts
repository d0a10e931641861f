import type { DoorSettings } from './owner.ts';
import { shelfOf } from './shelf.ts';

/** Opens a page at once or, on a class server, for whoever is signed in. Returns a function that closes it. */
export function openByAccount(settings: DoorSettings): () => void {
  const { api, open } = settings;
  if (!api) return open({ shelf: shelfOf() });
  // A page with no class never downloads this.
  const opened = import('./class-door.tsx').then(({ openForStudent }) => openForStudent(api, settings));
  return () => void opened.then((close) => close());
}
