// What a student chose, a zip or a folder, as a list of files that are not read yet.
import { InputError } from '@manyhands/languages';
import { unzipSync } from 'fflate';
import { phrase } from '../words.ts';

export const MEGABYTE = 1024 * 1024;
/** It may hold `node_modules`, which is never unpacked. */
const MOST_ZIP_MEGABYTES = 500;

export interface Listing {
  /** By path, with `/` between its steps. */
  sizes: Map<string, number>;
  read(paths: string[]): Promise<Map<string, Uint8Array>>;
}

/** A Mac writes UTF-8 names without saying so, and takes their accents apart. */
function tidy(name: string): string {
  let path = name;
  try {
    if (!/[^ -ÿ]/.test(name)) path = decodeURIComponent(escape(name));
  } catch {}
  return path
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^(\.?\/)+/, '');
}

async function listZip(file: File): Promise<Listing> {
  if (file.size > MOST_ZIP_MEGABYTES * MEGABYTE)
    throw new InputError(phrase('big-zip', { most: MOST_ZIP_MEGABYTES }), { file: file.name });
  const zip = new Uint8Array(await file.arrayBuffer());
  function unzip(isWanted: (path: string, size: number) => boolean) {
    try {
      return unzipSync(zip, { filter: ({ name, originalSize }) => isWanted(tidy(name), originalSize) });
    } catch (cause) {
      throw new InputError(phrase('no-zip'), { file: file.name, cause });
    }
  }
  // The flag of a zip with a password, which would unpack to noise.
  if (zip[0] === 0x50 && (zip[6] ?? 0) & 1) throw new InputError(phrase('no-zip'), { file: file.name });
  const sizes = new Map<string, number>();
  unzip((path, size) => {
    if (!path.endsWith('/')) sizes.set(path, size);
    return false;
  });
  return {
    sizes,
    async read(paths) {
      const wanted = new Set(paths);
      return new Map(
        Object.entries(unzip((path) => wanted.delete(path))).map(([name, bytes]) => [tidy(name), bytes]),
      );
    },
  };
}

export async function listChosen(chosen: File[]): Promise<Listing> {
  const [first] = chosen;
  if (first && !first.webkitRelativePath) return listZip(first);
  const files = new Map(chosen.map((file) => [file.webkitRelativePath.normalize(), file]));
  return {
    sizes: new Map([...files].map(([path, { size }]) => [path, size])),
    async read(paths) {
      const read = new Map<string, Uint8Array>();
      for (const path of paths) read.set(path, new Uint8Array((await files.get(path)?.arrayBuffer()) ?? []));
      return read;
    },
  };
}
