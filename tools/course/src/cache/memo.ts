import { hash } from 'node:crypto';
import { Deserializer, Serializer } from 'node:v8';
import { buildStamp } from './build-stamp.ts';
import { openPacks } from './packs.ts';

/**
 * Remembers what was worked out, from one scoring to the next. A key must stand for all that its value depends on,
 * apart from the kit's own build. A value is plain data, and is given back as a copy.
 */
export interface Memo {
  readonly isOn: boolean;
  find<T>(key: string): T | undefined;
  keep(key: string, value: unknown): void;
  /** Gives what `make` would. Without a key, nothing is looked up or kept. */
  recall<T>(key: string | undefined, make: () => T): T;
  /** For a run that may have read a file while it was being changed: nothing that it worked out is saved. */
  spoil(): void;
  isSpoilt(): boolean;
  /** After this, nothing is found or kept. */
  close(): void;
}

export const digestOf = (content: string | NodeJS.ArrayBufferView): string =>
  hash('sha256', content, 'base64');

export const keyOf = (...parts: unknown[]): string => digestOf(JSON.stringify(parts));

export const NO_MEMO: Memo = {
  isOn: false,
  find: () => undefined,
  keep() {},
  recall: (_, make) => make(),
  spoil() {},
  isSpoilt: () => false,
  close() {},
};

// Unlike `v8.serialize`, these keep the arrays that lie in one buffer together, and give each value its own memory.
function encode(value: unknown): Buffer {
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(value);
  return serializer.releaseBuffer();
}

function decode(bytes: Buffer): unknown {
  const deserializer = new Deserializer(bytes);
  deserializer.readHeader();
  return deserializer.readValue();
}

/** A folder that cannot be read or written costs only time. */
export function openMemo(folder: string | undefined): Memo {
  const packs = folder === undefined ? undefined : openPacks(folder, buildStamp());
  if (!packs) return NO_MEMO;
  let isSpoilt = false;
  return {
    isOn: true,
    find<T>(key: string) {
      const bytes = packs.read(key);
      return bytes && (decode(bytes) as T);
    },
    keep: (key, value) => packs.write(key, encode(value)),
    recall<T>(key: string | undefined, make: () => T) {
      const bytes = key === undefined ? undefined : packs.read(key);
      if (bytes) return decode(bytes) as T;
      const value = make();
      if (key !== undefined) packs.write(key, encode(value));
      return value;
    },
    spoil() {
      isSpoilt = true;
    },
    isSpoilt: () => isSpoilt,
    close: () => packs.close(!isSpoilt),
  };
}
