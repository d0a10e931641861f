import type { Host } from '../bridge.ts';
import * as events from './events.ts';
import { urlGlobals } from './url.ts';

const ERRORS = [TypeError, RangeError, SyntaxError, ReferenceError, URIError, EvalError];

function clone(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (typeof value === 'function' || typeof value === 'symbol') {
    throw new events.DOMException(`A ${typeof value} could not be cloned`, 'DataCloneError');
  }
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  const keep = <Copy>(copy: Copy) => {
    copies.set(value, copy);
    return copy;
  };
  if (value instanceof Date) return keep(new Date(value.getTime()));
  if (value instanceof RegExp) return keep(new RegExp(value));
  if (value instanceof Error)
    return keep(new (ERRORS.find((kind) => value instanceof kind) ?? Error)(value.message));
  if (value instanceof DataView) return keep(new DataView(bytesOf(value).slice().buffer));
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
  const copy = keep(Array.isArray(value) ? new Array(value.length) : {});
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

const bytesOf = (data: ArrayBuffer | ArrayBufferView) =>
  ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);

/** What browsers and Node both have, and the language itself lacks. */
export function webGlobals(host: Host) {
  const { parse, stringify } = JSON;
  function ask(service: keyof Omit<Host, 'print'>, asked: unknown, refusal: () => Error) {
    const answer = host[service](stringify(asked));
    if (!answer) throw refusal();
    return parse(answer);
  }
  const badLetter = () => new events.DOMException('Invalid character', 'InvalidCharacterError');
  const badText = () => new TypeError('The encoded data was not valid');
  const randomBelow = (limit: number) => Math.floor(Math.random() * limit);

  return {
    ...events,
    ...urlGlobals(host),
    atob: (text: unknown) => ask('atob', String(text), badLetter),
    btoa: (text: unknown) => ask('btoa', String(text), badLetter),
    structuredClone: (value: unknown) => clone(value, new Map()),
    crypto: {
      randomUUID: () =>
        'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => randomBelow(16).toString(16)),
      getRandomValues(array: ArrayBufferView) {
        const bytes = bytesOf(array);
        bytes.set(bytes.map(() => randomBelow(256)));
        return array;
      },
    },
    TextEncoder: class TextEncoder {
      readonly encoding = 'utf-8';
      encode(text: unknown = '') {
        return Uint8Array.from(ask('encode', String(text), badText));
      }
    },
    TextDecoder: class TextDecoder {
      constructor(
        readonly encoding = 'utf-8',
        private readonly options: { fatal?: boolean } = {},
      ) {}
      decode(data: ArrayBuffer | ArrayBufferView = new Uint8Array()) {
        return ask(
          'decode',
          { bytes: [...bytesOf(data)], label: this.encoding, fatal: !!this.options.fatal },
          badText,
        );
      }
    },
  };
}
