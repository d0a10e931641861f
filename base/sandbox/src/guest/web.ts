import type { Host } from '../bridge.ts';

function clone(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (typeof value === 'function' || typeof value === 'symbol') {
    throw Object.assign(new Error(`A ${typeof value} could not be cloned`), { name: 'DataCloneError' });
  }
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  const keep = <Copy>(copy: Copy) => {
    copies.set(value, copy);
    return copy;
  };
  if (value instanceof Date) return keep(new Date(value.getTime()));
  if (value instanceof RegExp) return keep(new RegExp(value));
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return keep((value as Uint8Array).slice(0));
  if (value instanceof Map) {
    const copy = keep(new Map());
    for (const [key, item] of value) copy.set(clone(key, copies), clone(item, copies));
    return copy;
  }
  if (value instanceof Set) {
    const copy = keep(new Set());
    for (const item of value) copy.add(clone(item, copies));
    return copy;
  }
  const copy = keep(Array.isArray(value) ? [] : value instanceof Error ? new Error(value.message) : {});
  for (const key of Object.keys(value)) Reflect.set(copy, key, clone(Reflect.get(value, key), copies));
  return copy;
}

/** Mulberry32. */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

class Event {
  constructor(readonly type: string) {}
  preventDefault() {}
  stopPropagation() {}
}

class CustomEvent extends Event {
  readonly detail: unknown;
  constructor(type: string, options?: { detail?: unknown }) {
    super(type);
    this.detail = options?.detail ?? null;
  }
}

type Listener = (event: Event) => void;

class EventTarget {
  #listeners: { type: string; listener: Listener; once?: boolean }[] = [];
  addEventListener(type: string, listener: Listener, options?: { once?: boolean }) {
    if (this.#listeners.some((entry) => entry.type === type && entry.listener === listener)) return;
    this.#listeners = [...this.#listeners, { type, listener, once: options?.once }];
  }
  removeEventListener(type: string, listener: Listener) {
    this.#listeners = this.#listeners.filter((entry) => entry.type !== type || entry.listener !== listener);
  }
  dispatchEvent(event: Event) {
    for (const { type, listener, once } of this.#listeners) {
      if (type !== event.type) continue;
      if (once) this.removeEventListener(type, listener);
      listener.call(this, event);
    }
    return true;
  }
}

/** What browsers and Node both have, and the language itself lacks. */
export function webGlobals(host: Host) {
  const randomDigit = () => Math.floor(Math.random() * 16).toString(16);
  return {
    Event,
    CustomEvent,
    EventTarget,
    atob: (text: unknown) => JSON.parse(host.base64('atob', JSON.stringify(String(text)))),
    btoa: (text: unknown) => JSON.parse(host.base64('btoa', JSON.stringify(String(text)))),
    structuredClone: (value: unknown) => clone(value, new Map()),
    crypto: { randomUUID: () => 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, randomDigit) },
    URL: class URL {
      href = '';
      constructor(url: unknown, base: unknown = '') {
        const parts = host.parseUrl(String(url), String(base));
        if (!parts) throw new TypeError(`Invalid URL: ${url}`);
        Object.assign(this, JSON.parse(parts));
      }
      toString() {
        return this.href;
      }
      toJSON() {
        return this.href;
      }
    },
    TextEncoder: class TextEncoder {
      encode(text = '') {
        const bytes = encodeURIComponent(text).match(/%..|./g) ?? [];
        return Uint8Array.from(bytes, (byte) =>
          byte[1] ? Number.parseInt(byte.slice(1), 16) : byte.charCodeAt(0),
        );
      }
    },
    TextDecoder: class TextDecoder {
      decode(bytes: ArrayBuffer) {
        const escaped = Array.from(new Uint8Array(bytes), (byte) => `%${byte.toString(16).padStart(2, '0')}`);
        return decodeURIComponent(escaped.join(''));
      }
    },
  };
}
