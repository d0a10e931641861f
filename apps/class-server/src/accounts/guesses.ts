import { hash } from 'node:crypto';
import { Refusal } from '../errors.ts';
import { phrase } from '../phrase.ts';
import { createQueue } from '../tasks.ts';

const WINDOW_MS = 10 * 60_000;
const FROM_ONE_ADDRESS = 10;
const FROM_ALL = 50;
/** Two classes behind one address may all sign in at once. */
const WAITING_FROM_ONE_ADDRESS = 200;

/**
 * Counts guesses by id, never by address alone: a whole class may sit behind one. An id that is nobody's is
 * counted too, or the limit would tell which ids are real. A new code starts a new count.
 */
export function createGuessLimit() {
  /** The least lately guessed first. */
  const recent = new Map<string, { address: string; time: number }[]>();
  /** Call the result if the guess was right. */
  return (id: string, code: string | undefined, address: string): (() => void) => {
    const now = Date.now();
    const isRecent = ({ time }: { time: number }) => Math.abs(now - time) < WINDOW_MS;
    for (const [old, guesses] of recent) {
      if (guesses.some(isRecent)) break;
      recent.delete(old);
    }
    const key = hash('sha1', `${id} ${code}`);
    const all = (recent.get(key) ?? []).filter(isRecent);
    const own = all.filter((guess) => guess.address === address);
    const oldest = own.at(-FROM_ONE_ADDRESS) ?? all.at(-FROM_ALL);
    if (oldest) {
      const minutes = Math.ceil((oldest.time + WINDOW_MS - now) / 60_000);
      throw new Refusal('too-many-tries', phrase('sign-in.too-many-tries', { minutes }));
    }
    recent.delete(key);
    recent.set(key, [...all, { address, time: now }]);
    return () => {
      recent.set(key, recent.get(key)?.filter((guess) => guess.address !== address) ?? []);
    };
  };
}

/** Sign-ins take turns. Hashing shares its threads with the disk, and a flood of it must not hold up a hand-in. */
export function createHashingLine() {
  const inTurn = createQueue();
  const waiting = new Map<string, number>();
  return async <T>(address: string, task: () => Promise<T>): Promise<T> => {
    const count = waiting.get(address) ?? 0;
    if (count >= WAITING_FROM_ONE_ADDRESS) throw new Refusal('too-many-tries', phrase('sign-in.crowded'));
    waiting.set(address, count + 1);
    return inTurn(task).finally(() => {
      const left = (waiting.get(address) ?? 1) - 1;
      if (left > 0) waiting.set(address, left);
      else waiting.delete(address);
    });
  };
}
