import type { Keeping, Locker } from './locker.ts';
import type { Shelf } from './shelf.ts';
import type { FindUnclaimed } from './unclaimed.ts';

/** Whom a page is open for. It never changes: for someone else, the page is closed and opened anew. */
export interface Owner {
  shelf: Shelf;
  /** Nobody has one without a class server. */
  account?: {
    id: string;
    locker: Locker;
    /** Sends what is unsent first. It throws if the server does not answer. */
    signOut(): Promise<void>;
  };
  /** Asks again whose the work with no account is, if there is any. */
  askAgain?: () => void;
}

export interface DoorSettings {
  /** The class server's API, ending in `/`. Without it, the page opens at once with no account. */
  api?: URL;
  element: HTMLElement;
  keeping: Keeping;
  findUnclaimed?: FindUnclaimed;
  /** Shows the page, and gives a function that closes it. */
  open(owner: Owner): () => void;
}
