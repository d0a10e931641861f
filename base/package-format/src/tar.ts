import { Header } from 'tar/header';
import { Pax } from 'tar/pax';

const BLOCK = 512;
/** The date that npm gives every packed file. */
const PACKED_AT = new Date('1985-10-26T08:15:00Z');

/**
 * A package's files as npm archives them, before compression. The same files must give the same bytes in every release,
 * since lockfiles hold the hashes of tarballs that the class server makes again.
 */
export function tarOf(files: Iterable<readonly [path: string, bytes: Uint8Array]>): Uint8Array {
  const blocks = [...files]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([path, bytes]) => {
      const entry = { path: `package/${path}`, size: bytes.length, mtime: PACKED_AT };
      const header = new Header({ ...entry, type: 'File', mode: 0o644 });
      const longPath = header.encode() ? [new Pax(entry).encode()] : [];
      return [...longPath, header.block as Buffer, bytes, Buffer.alloc(-bytes.length & (BLOCK - 1))];
    });
  return Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK)]);
}
