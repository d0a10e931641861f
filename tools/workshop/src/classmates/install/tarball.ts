import { InputError } from '@manyhands/languages';
import { sha1 } from '@noble/hashes/legacy.js';
import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type Files, textOf } from '../../files.ts';
import { phrase } from '../words.ts';

const BLOCK = 512;
/** As much as the class server lets one package hold. */
const MOST_MEGABYTES = 100;

export interface Hashes {
  integrity?: string;
  /** All that old packages on npm have. */
  shasum?: string;
}

export async function isWhole(tarball: Uint8Array<ArrayBuffer>, { integrity, shasum }: Hashes) {
  const wanted = /sha512-(\S+)/.exec(`${integrity}`)?.[1];
  if (!wanted) return bytesToHex(sha1(tarball)) === shasum;
  // A page that is served over plain HTTP has no `subtle`.
  const sum = crypto.subtle
    ? new Uint8Array(await crypto.subtle.digest('SHA-512', tarball))
    : sha512(tarball);
  return btoa(String.fromCharCode(...sum)) === wanted;
}

async function gunzip(tarball: Uint8Array<ArrayBuffer>, name: string): Promise<Uint8Array> {
  let size = 0;
  const counted = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > MOST_MEGABYTES * 2 ** 20) next.terminate();
      else next.enqueue(chunk);
    },
  });
  const stream = new Blob([tarball]).stream().pipeThrough(new DecompressionStream('gzip'));
  const tar = await new Response(stream.pipeThrough(counted)).arrayBuffer().catch(() => {
    throw new InputError(phrase('install.damaged', { name }));
  });
  if (size > tar.byteLength) throw new InputError(phrase('install.too-big', { name, most: MOST_MEGABYTES }));
  return new Uint8Array(tar);
}

/** A package's plain files, without the folder that wraps them. As with npm, no path leads out of it. */
export async function unpack(tarball: Uint8Array<ArrayBuffer>, name: string): Promise<Files> {
  const tar = await gunzip(tarball, name);
  const files = new Map<string, Uint8Array>();
  let longPath: string | undefined;
  for (let at = 0; at + BLOCK <= tar.length && tar[at]; ) {
    const field = (from: number, length: number) =>
      textOf(tar.subarray(at + from, at + from + length)).replace(/\0.*/s, '');
    const size = Math.max(0, Number.parseInt(field(124, 12), 8) || 0);
    const [type, body] = [field(156, 1), tar.subarray(at + BLOCK, at + BLOCK + size)];
    const folder = field(257, 6) === 'ustar' ? field(345, 155) : '';
    const steps = (longPath ?? `${folder && `${folder}/`}${field(0, 100)}`).split('/').slice(1);
    const isPlain = /^[07]?$/.test(type) && steps.length > 0 && !steps.some((step) => /^\.{0,2}$/.test(step));
    // A copy, since a view would take the whole archive along to a worker.
    if (isPlain) files.set(steps.join('/'), body.slice());
    if (type === 'x') longPath = /^\d+ path=(.*)$/m.exec(textOf(body))?.[1];
    else longPath = type === 'L' ? textOf(body).replace(/\0.*/s, '') : undefined;
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
  if (!files.has('package.json')) throw new InputError(phrase('install.damaged', { name }));
  return files;
}
