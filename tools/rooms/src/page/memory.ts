import {
  type FindUnclaimed,
  type Keeping,
  type Owner,
  type Shelf,
  shelfOf,
} from '@manyhands/page-kit/account';
import { useState } from 'preact/hooks';
import { newKey } from '../client/requests.ts';

const KEY = 'manyhands:rooms:key';
const NAME = 'manyhands:rooms:name';
const SEAT = 'manyhands:rooms:seat';

/** The key follows its student, so a seat is theirs on any computer. */
export const keepingSeat: Keeping = { under: [KEY, NAME, SEAT], merge: (_, ours) => ours };

/** A setting of the browser, whoever is signed in. */
export function useRemembered(name: string): [string | undefined, (value: string) => void] {
  const key = `manyhands:${name}`;
  const [value, set] = useState(() => shelfOf().get(key));
  return [
    value,
    (next) => {
      shelfOf().set(key, next);
      set(next);
    },
  ];
}

export interface Person {
  key: string;
  name: string;
  rename(name: string): void;
  /** The room of the last match that they left unfinished, or nothing. */
  seatedIn?: string;
  setSeatedIn(code: string): void;
  /** Makes this tab a second player, and leaves the browser's other tabs as they are. */
  becomeAnother(): void;
}

function recall(shelf: Shelf) {
  const key = shelf.get(KEY) ?? newKey();
  shelf.set(KEY, key);
  return { shelf, key, name: shelf.get(NAME) ?? '', seatedIn: shelf.get(SEAT) };
}

export function usePerson({ account, shelf }: Owner): Person {
  const ofTab = shelfOf(account?.id, 'sessionStorage');
  const [self, set] = useState(() => recall(ofTab.get(KEY) ? ofTab : shelf));
  return {
    ...self,
    rename(name) {
      self.shelf.set(NAME, name);
      set({ ...self, name });
    },
    setSeatedIn(code) {
      self.shelf.set(SEAT, code);
      set({ ...self, seatedIn: code });
    },
    becomeAnother() {
      ofTab.set(KEY, newKey());
      ofTab.set(NAME, '');
      ofTab.set(SEAT, '');
      set(recall(ofTab));
    },
  };
}

/** A person has one key, so a seat with no account waits while the student has a match of their own. */
export const unclaimedSeat: FindUnclaimed = (from, to) => {
  if (!from.get(SEAT) || to.get(SEAT)) return undefined;
  function claim() {
    if (!from.get(SEAT) || to.get(SEAT)) return true;
    const parts = [KEY, NAME, SEAT];
    if (!parts.every((part) => to.set(part, from.get(part) ?? ''))) return false;
    for (const part of parts) from.remove(part);
    return true;
  }
  return { kind: 'room', names: [`${from.get(NAME) ?? ''} · ${from.get(SEAT)}`], claim };
};
