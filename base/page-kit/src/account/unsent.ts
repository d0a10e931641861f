import { Locker } from './locker.ts';
import { shelfOf } from './shelf.ts';

/** Sends all that any page has left in this browser for an account, with its files. Gives whether nothing is left. */
export async function sendUnsent(api: URL, account: string): Promise<boolean> {
  const isEmpty = () => shelfOf(account).keys().length === 0;
  if (!isEmpty()) await new Locker(api, account, { under: [], merge: () => undefined }).sync();
  return isEmpty();
}
