const CODES: Record<string, number> = {
  InvalidCharacterError: 5,
  AbortError: 20,
  TimeoutError: 23,
  DataCloneError: 25,
};

export class DOMException extends Error {
  constructor(message = '', name = 'Error') {
    super(message);
    Object.defineProperty(this, 'name', { value: name, configurable: true, writable: true });
  }
  get code() {
    return CODES[this.name] ?? 0;
  }
}

interface EventSettings {
  bubbles?: boolean;
  cancelable?: boolean;
  composed?: boolean;
  detail?: unknown;
}

const stopped = new WeakSet<Event>();

export class Event {
  readonly type: string;
  readonly bubbles: boolean;
  readonly cancelable: boolean;
  readonly composed: boolean;
  readonly timeStamp = performance.now();
  readonly isTrusted = false;
  target: EventTarget | null = null;
  currentTarget: EventTarget | null = null;
  eventPhase = 0;
  defaultPrevented = false;
  cancelBubble = false;
  constructor(type: unknown, settings?: EventSettings) {
    this.type = String(type);
    this.bubbles = !!settings?.bubbles;
    this.cancelable = !!settings?.cancelable;
    this.composed = !!settings?.composed;
  }
  composedPath() {
    return this.currentTarget ? [this.currentTarget] : [];
  }
  preventDefault() {
    this.defaultPrevented ||= this.cancelable;
  }
  stopPropagation() {
    this.cancelBubble = true;
  }
  stopImmediatePropagation() {
    this.cancelBubble = true;
    stopped.add(this);
  }
}

export class CustomEvent extends Event {
  readonly detail: unknown;
  constructor(type: unknown, settings?: EventSettings) {
    super(type, settings);
    this.detail = settings?.detail ?? null;
  }
}

type Listener = ((event: Event) => void) | { handleEvent?(event: Event): void };
type Options = boolean | { capture?: boolean; once?: boolean; signal?: AbortSignal } | null;
type Entry = { type: string; listener: Listener; capture: boolean; once?: boolean };

const settingsOf = (options?: Options) => (typeof options === 'object' && options) || { capture: !!options };

export class EventTarget {
  #entries: Entry[] = [];

  #find(type: unknown, listener: Listener | null, options?: Options) {
    const capture = !!settingsOf(options).capture;
    return this.#entries.find(
      (entry) => entry.type === String(type) && entry.listener === listener && entry.capture === capture,
    );
  }
  #remove(entry?: Entry) {
    this.#entries = this.#entries.filter((other) => other !== entry);
  }
  addEventListener(type: unknown, listener: Listener | null, options?: Options) {
    const { capture, once, signal } = settingsOf(options);
    if (listener === null || listener === undefined || signal?.aborted || this.#find(type, listener, options))
      return;
    if (Object(listener) !== listener)
      throw new TypeError(`addEventListener needs a function, but was given ${typeof listener}`);
    const entry = { type: String(type), listener, capture: !!capture, once };
    this.#entries = [...this.#entries, entry];
    signal?.addEventListener('abort', () => this.#remove(entry));
  }
  removeEventListener(type: unknown, listener: Listener | null, options?: Options) {
    this.#remove(this.#find(type, listener, options));
  }
  dispatchEvent(event: Event) {
    if (!(event instanceof Event)) throw new TypeError('dispatchEvent needs an Event');
    Object.assign(event, { target: this, currentTarget: this, eventPhase: 2 });
    for (const entry of this.#entries) {
      const { type, listener, once } = entry;
      if (type !== event.type || stopped.has(event) || !this.#entries.includes(entry)) continue;
      if (once) this.#remove(entry);
      try {
        if (typeof listener === 'function') listener.call(this, event);
        else listener.handleEvent?.(event);
      } catch (error) {
        // As in Node and browsers, the other listeners still run, and the error comes up by itself afterwards.
        setTimeout(() => {
          throw error;
        });
      }
    }
    Object.assign(event, { currentTarget: null, eventPhase: 0 });
    stopped.delete(event);
    return !event.defaultPrevented;
  }
}

function abort(
  signal: AbortSignal,
  reason: unknown = new DOMException('This operation was aborted', 'AbortError'),
) {
  if (!signal.aborted) Object.assign(signal, { aborted: true, reason }).dispatchEvent(new Event('abort'));
  return signal;
}

export class AbortSignal extends EventTarget {
  aborted = false;
  reason: unknown;
  onabort: ((event: Event) => void) | null = null;
  constructor() {
    super();
    this.addEventListener('abort', (event) => this.onabort?.(event));
  }
  throwIfAborted() {
    if (this.aborted) throw this.reason;
  }
  static abort(reason?: unknown) {
    return abort(new AbortSignal(), reason);
  }
  static timeout(ms: number) {
    const signal = new AbortSignal();
    setTimeout(
      () => abort(signal, new DOMException('The operation was aborted due to timeout', 'TimeoutError')),
      ms,
    );
    return signal;
  }
  static any(others: Iterable<AbortSignal>) {
    const signal = new AbortSignal();
    for (const other of others) {
      if (other.aborted) return abort(signal, other.reason);
      other.addEventListener('abort', () => abort(signal, other.reason));
    }
    return signal;
  }
}

export class AbortController {
  readonly signal = new AbortSignal();
  abort(reason?: unknown) {
    abort(this.signal, reason);
  }
}
