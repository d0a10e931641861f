import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Header } from 'tar/header';
import { Pax } from 'tar/pax';
import type { Files } from './tarball.ts';

const padding = (length: number) => Buffer.alloc((512 - (length % 512)) % 512);

export function tarOf(files: Files): Buffer {
  const parts: Buffer[] = [];
  for (const [name, bytes] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const entry = { path: `package/${name}`, size: bytes.length, mtime: new Date(499162500_000) };
    const header = new Header({ ...entry, type: 'File', mode: 0o644 });
    if (header.encode()) parts.push(new Pax(entry).encode());
    parts.push(header.block as Buffer, bytes, padding(bytes.length));
  }
  return Buffer.concat([...parts, Buffer.alloc(1024)]);
}

/** A tarball as npm makes them. The same files give the same bytes, so that sending one twice does no harm. */
export const pack = (files: Files): Promise<Buffer> => promisify(gzip)(tarOf(files));
