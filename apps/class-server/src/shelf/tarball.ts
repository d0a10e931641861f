import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { Wording } from '@manyhands/languages';
import { Parser } from 'tar/parse';
import { Refusal, reasonOf } from '../errors.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { phrase } from '../phrase.ts';

/** By path, without the folder that wraps them. */
export type Files = Map<string, Buffer>;

const REPACK = phrase('publish.repack');
const bad = (problem: Wording) => new Refusal('bad-package', [problem, ' ', REPACK]);
const tooBig = (what: Wording) => new Refusal('too-big', phrase('publish.too-much', { what }));

/**
 * Reads a tarball in memory. It refuses whatever npm and the scorer could read differently: links, a path
 * that comes twice, and anything beside the one folder that wraps the package.
 */
export async function unpack(tarball: Buffer): Promise<Files> {
  const tar = await promisify(gunzip)(tarball, { maxOutputLength: LIMITS.unpacked }).catch((error) => {
    if (error instanceof RangeError)
      throw tooBig(phrase('publish.unpacks-to', { size: inMegabytes(LIMITS.unpacked) }));
    throw bad(phrase('publish.broken-tgz', { reason: reasonOf(error) }));
  });
  // The parser would unpack a second layer, with no limit.
  if (!tar.subarray(257, 262).equals(Buffer.from('ustar')) || tar[0] === 0x1f)
    throw bad(phrase('publish.empty-tgz'));

  const files: Files = new Map();
  const taken = new Map<string, boolean>();
  let wrapper: string | undefined;
  let entries = 0;
  const parser = new Parser({ strict: true, brotli: false, zstd: false });
  parser.on('error', (error) => {
    throw bad(phrase('publish.broken-tgz', { reason: reasonOf(error) }));
  });
  parser.on('entry', (entry) => {
    const [top, ...steps]: string[] = entry.path.replace(/\/$/, '').split('/');
    const path = steps.join('/');
    if (++entries > 2 * LIMITS.files || files.size >= LIMITS.files)
      throw tooBig(phrase('publish.many-files', { files: `${LIMITS.files}` }));
    if (entry.type === 'Directory') return entry.resume();
    wrapper ??= top;
    const isOdd = [top, ...steps].some((step = '') => /^\.{0,2}$|[\\:\p{Cc}]/u.test(step));
    if (top !== wrapper || !path || isOdd || steps.length > 32 || top === 'node_modules')
      throw bad(phrase('publish.odd-path', { path: JSON.stringify(entry.path) }));
    if (!/File$/.test(entry.type)) throw bad(phrase('publish.link', { path }));

    // Windows and macOS take two spellings for one file, and nothing can be both a file and a folder.
    steps.forEach((_, index) => {
      const key = steps
        .slice(0, index + 1)
        .join('/')
        .toLowerCase();
      const isFile = index === steps.length - 1;
      if (taken.has(key) && (isFile || taken.get(key))) throw bad(phrase('publish.path-twice', { path }));
      taken.set(key, isFile);
    });
    const chunks: Buffer[] = [];
    entry.on('data', (chunk: Buffer) => chunks.push(chunk));
    entry.on('end', () =>
      files.set(path, chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks)),
    );
  });
  parser.end(tar);
  return files;
}
