import { type Shelf, shelfOf } from './shelf.ts';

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

/** What is left in the browser, and what a guest has left in this tab. */
export const findAll = (find: FindUnclaimed, to: Shelf): Unclaimed[] =>
  [shelfOf(), shelfOf(undefined, 'sessionStorage')].flatMap((from) => find(from, to) ?? []);

const declinedKey = ({ kind, names, time }: Unclaimed) =>
  `manyhands:not-mine:${JSON.stringify([kind, names, time])}`;

export const isDeclined = (shelf: Shelf, work: Unclaimed): boolean => !!shelf.get(declinedKey(work));

export function decline(shelf: Shelf, work: Unclaimed): void {
  shelf.set(declinedKey(work), 'yes');
}
