import { Refusal } from '../errors.ts';

const WINDOW_MS = 10 * 60_000;
const FROM_ONE_ADDRESS = 10;
const FROM_ALL = 50;

/** Counts guesses by account, never by address alone: a whole class may sit behind one. */
export function createGuessLimit() {
  const recent = new Map<string, { address: string; time: number }[]>();
  /** A guess counts from its start, so that many at once gain nothing. Call the result if it was right. */
  return (account: string, address: string): (() => void) => {
    const now = Date.now();
    const all = (recent.get(account) ?? []).filter(({ time }) => now - time < WINDOW_MS);
    const own = all.filter((guess) => guess.address === address);
    const oldest = own.at(-FROM_ONE_ADDRESS) ?? all.at(-FROM_ALL);
    if (oldest) {
      const minutes = Math.ceil((oldest.time + WINDOW_MS - now) / 60_000);
      const mend = `Wait ${minutes} min, or ask your teacher for a new code.`;
      throw new Refusal('too-many-tries', `There were too many wrong tries for this id. ${mend}`);
    }
    recent.set(account, [...all, { address, time: now }]);
    return () => {
      recent.set(account, recent.get(account)?.filter((guess) => guess.address !== address) ?? []);
    };
  };
}
