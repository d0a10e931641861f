// Many files as one part: a line of JSON with their paths and sizes, and then their bytes.
import type { Files } from '../files.ts';

export function archiveOf(files: Files): Uint8Array[] {
  const sizes = [...files].map(([path, bytes]) => [path, bytes.length]);
  return [new TextEncoder().encode(`${JSON.stringify(sizes)}\n`), ...files.values()];
}

export function* filesOfArchive(archive: Uint8Array): Generator<[path: string, bytes: Uint8Array]> {
  let at = archive.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, at)))) {
    yield [path, archive.subarray(at, at + size)];
    at += size;
  }
}
