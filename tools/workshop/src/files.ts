import { type Manifest, parseManifest } from '@manyhands/package-format';

/** A folder's contents by path, such as `src/game.ts`. Bytes are never changed in place, so `===` tells what is as it was. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** `undefined` deletes the file. */
export type Changes = Iterable<readonly [path: string, bytes: Uint8Array | undefined]>;

export const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
export const textOf = (bytes?: Uint8Array): string => new TextDecoder().decode(bytes);

export const isGits = (path: string): boolean => path.startsWith('.git/');

/** Nothing while `package.json` is missing or broken, as it is in the middle of an edit. */
export function manifestOf(files: Files): Manifest | undefined {
  try {
    return parseManifest(textOf(files.get('package.json')));
  } catch {
    return undefined;
  }
}
