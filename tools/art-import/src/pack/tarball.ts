import { tarOf } from '@manyhands/package-format/tar';
import { gzipSync } from 'fflate';
import { parseTar } from 'nanotar';
import { decoding, refuse } from '../errors.ts';
import { inflateAtMost } from '../inflate.ts';
import { limits, MEGABYTE } from '../limits.ts';
import type { ArtFile } from '../reading.ts';
import { checkLength } from '../sniff.ts';

export const toTarball = (files: readonly ArtFile[]): Uint8Array =>
  gzipSync(tarOf(files.map(({ name, bytes }) => [name, bytes])), { mtime: 0 });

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
