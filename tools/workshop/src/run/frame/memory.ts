import { type Memory, MOST_MEMORY } from '../protocol.ts';

const HISTORY = 'manyhands:history';

function storageOver(memory: Memory, onChange: () => void): Storage {
  const methods = {
    getItem: (key: string) => memory[key] ?? null,
    key: (index: number) => Object.keys(memory)[index] ?? null,
    setItem(key: string, value: unknown) {
      if (JSON.stringify({ ...memory, [key]: `${value}` }).length > MOST_MEMORY)
        throw new DOMException('The preview’s storage is full.', 'QuotaExceededError');
      memory[key] = `${value}`;
      onChange();
    },
    removeItem(key: string) {
      delete memory[key];
      onChange();
    },
    clear() {
      for (const key of Object.keys(memory)) methods.removeItem(key);
    },
  };
  return new Proxy(memory, {
    get: (_, key: string) =>
      key === 'length' ? Object.keys(memory).length : (methods[key as 'key'] ?? memory[key]),
    set: (_, key: string, value) => methods.setItem(key, value) === undefined,
  }) as unknown as Storage;
}

/** A frame with no origin has no storage. With this one, a game goes on after a change, as it does after a reload. */
export function remember(given: Memory, onChange: (text: string) => void): void {
  const memory: Memory = Object.assign(Object.create(null), given);
  let isDue = false;
  function changed() {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      onChange(JSON.stringify(memory));
    }, 100);
  }
  Object.defineProperty(window, 'localStorage', { value: storageOver(memory, changed) });
  Object.defineProperty(window, 'sessionStorage', { value: storageOver(Object.create(null), () => {}) });

  // The shell notes in the history that a game is being played.
  const replace = history.replaceState.bind(history);
  if (memory[HISTORY]) replace({ playing: true }, '');
  history.replaceState = (...values) => {
    replace(...values);
    if (values[0]?.playing) localStorage.setItem(HISTORY, 'playing');
  };
}
