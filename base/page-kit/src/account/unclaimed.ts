import { revisionOf } from './change.ts';
import type { Shelf } from './shelf.ts';

/** A page's work that was stored with no account. */
export interface Unclaimed {
  kind: 'lessons' | 'games' | 'room';
  /** Names by which its maker would know it. */
  names: string[];
  /** When it was last changed, if that is known. */
  time?: number;
  /** Moves it to the account, and gives whether all of it went. Each part leaves only once it is safe there. */
  claim(): boolean;
}

export type FindUnclaimed = (from: Shelf, to: Shelf) => Unclaimed | undefined;

export const DECLINED = 'manyhands:not-mine:';

const declinedKey = ({ kind, names, time }: Unclaimed) =>
  DECLINED + revisionOf(JSON.stringify([kind, names, time]));

export const isDeclined = (shelf: Shelf, work: Unclaimed): boolean => !!shelf.get(declinedKey(work));

export function decline(shelf: Shelf, work: Unclaimed): void {
  shelf.set(declinedKey(work), 'yes');
}
