import { gzipSync } from 'fflate';
import { createTar, parseTar } from 'nanotar';
import { join } from '../bytes.ts';
import { decoding, refuse } from '../errors.ts';
import { inflateAtMost } from '../inflate.ts';
import { limits, MEGABYTE } from '../limits.ts';
import type { ArtFile } from '../reading.ts';
import { checkLength } from '../sniff.ts';

/** npm gives every file this date, so that the same files make the same tarball. */
const NPM_TIME = Date.UTC(1985, 9, 26, 8, 15);

export function toTarball(files: readonly ArtFile[]): Uint8Array {
  const entries = files.map(({ name, bytes }) => ({ name: `package/${name}`, data: bytes }));
  const attrs = { mode: '644', mtime: NPM_TIME, uid: 0, gid: 0 };
  // An archive ends in two empty blocks, and the library may leave room for one or none.
  return gzipSync(join([createTar(entries, { attrs }), new Uint8Array(1024)]), { mtime: 0 });
}

/** The files of an npm tarball, without its outer folder. */
export async function fromTarball({ name: file, bytes }: ArtFile): Promise<ArtFile[]> {
  const most = limits.packBytes + 5 * MEGABYTE;
  checkLength(file, bytes.length, most);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) refuse('not-a-pack', { file });
  return decoding(file, () => {
    const tar = inflateAtMost(bytes, most) ?? refuse('big-pack', { most: limits.packBytes / MEGABYTE });
    // A length below nothing would send the parser backwards for ever.
    const filter = ({ size }: { size: number }) => size >= 0 || refuse('not-a-pack', { file });
    return parseTar(tar, { filter }).flatMap(({ name, type, data }) =>
      type === 'file' && data ? { name: name.replace(/^[^/]*\//, ''), bytes: data.slice() } : [],
    );
  });
}
