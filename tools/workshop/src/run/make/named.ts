import { Buffer } from 'node:buffer';

const TYPES: Record<string, string> = {
  avif: 'image/avif',
  gif: 'image/gif',
  jpeg: 'image/jpeg',
  jpg: 'image/jpeg',
  png: 'image/png',
  svg: 'image/svg+xml',
  webp: 'image/webp',
  m4a: 'audio/mp4',
  mp3: 'audio/mpeg',
  ogg: 'audio/ogg',
  wav: 'audio/wav',
};

const addresses = new WeakMap<Uint8Array, string>();

/** Nothing for a file that is neither a picture nor a sound. */
export const mediaTypeOf = (path: string): string | undefined =>
  TYPES[`${/\.(\w+)$/.exec(path)?.[1]?.toLowerCase()}`];

export function dataAddress(path: string, bytes: Uint8Array): string {
  const encoded = addresses.get(bytes) ?? Buffer.from(bytes).toString('base64');
  addresses.set(bytes, encoded);
  return `data:${mediaTypeOf(path) ?? ''};base64,${encoded}`;
}
