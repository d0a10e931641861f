import { useState } from 'preact/hooks';
import { newKey } from '../client/requests.ts';

type Shelf = 'localStorage' | 'sessionStorage';

// A browser may refuse storage. The page then still works, and only forgets.
function read(name: string, shelf: Shelf): string | undefined {
  try {
    return window[shelf].getItem(`manyhands:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

function write(name: string, value: string, shelf: Shelf) {
  try {
    window[shelf].setItem(`manyhands:${name}`, value);
  } catch {}
}

export function useRemembered(name: string): [string | undefined, (value: string) => void] {
  const [value, set] = useState(() => read(name, 'localStorage'));
  return [
    value,
    (next) => {
      write(name, next, 'localStorage');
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
  const key = read('rooms:key', shelf) ?? newKey();
  write('rooms:key', key, shelf);
  return { shelf, key, name: read('rooms:name', shelf) ?? '', seatedIn: read('rooms:seat', shelf) };
}

export function usePerson(): Person {
  const [self, set] = useState(() =>
    recall(read('rooms:key', 'sessionStorage') ? 'sessionStorage' : 'localStorage'),
  );
  return {
    ...self,
    rename(name) {
      write('rooms:name', name, self.shelf);
      set({ ...self, name });
    },
    setSeatedIn(code) {
      write('rooms:seat', code, self.shelf);
      set({ ...self, seatedIn: code });
    },
    becomeAnother() {
      write('rooms:key', newKey(), 'sessionStorage');
      write('rooms:name', '', 'sessionStorage');
      write('rooms:seat', '', 'sessionStorage');
      set(recall('sessionStorage'));
    },
  };
}
