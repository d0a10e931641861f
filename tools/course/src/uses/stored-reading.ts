import { embeddedReader } from '../copies/embedded.ts';
import type { Sampled } from '../copies/samples.ts';
import { type PackageFile, textOf } from '../read/files.ts';
import type { Site } from './computed.ts';
import type { Source } from './sources.ts';

/** A version as it was read, before it is compared with any other. */
export interface Reading {
  all: Source[];
  /** Those that are not all starter code. */
  sources: Source[];
  /** Likewise the pictures that are written into its files, and the blocks of code that it shows to its readers. */
  drawn: Source[];
  blocks: Source[];
  /** Where its loaded files import a package. */
  sites: Map<string, Site>;
  sampled: Sampled;
  buildOnly: boolean;
}

/** A source without its bytes. Only a block of code, which is short and is in no file of its own, has them. */
type Stored = Omit<Source, 'file' | 'text' | 'host'> & {
  file?: Omit<PackageFile, 'read'>;
  bytes?: Uint8Array;
  hasText: boolean;
  host?: Stored;
};

type With<To> = {
  [Part in 'all' | 'sources' | 'drawn' | 'blocks']: To[];
} & {
  sites: Map<string, Omit<Site, 'source'> & { source: To }>;
  sampled: Map<To, Found>;
  buildOnly: boolean;
};
type Found = NonNullable<ReturnType<Sampled['get']>>;

export type StoredReading = With<Stored>;

/** Puts something else in the place of each source. `change` is given the files in order, and then the rest. */
function convert<From, To>(
  { all, sources, drawn, blocks, sites, sampled, buildOnly }: With<From>,
  change: (source: From, place: number, changed: (host: From) => To) => To,
): With<To> {
  const known = new Map<From, To>();
  const changed = (source: From) => known.get(source) as To;
  for (const source of [...all, ...drawn, ...blocks]) known.set(source, change(source, known.size, changed));
  return {
    all: all.map(changed),
    sources: sources.map(changed),
    drawn: drawn.map(changed),
    blocks: blocks.map(changed),
    sites: new Map([...sites].map(([name, site]) => [name, { ...site, source: changed(site.source) }])),
    sampled: new Map([...sampled].map(([source, found]) => [changed(source), found])),
    buildOnly,
  };
}

export const storeReading = (reading: Reading): StoredReading =>
  convert<Source, Stored>(reading, ({ file, text, host, ...rest }, place, changed) => {
    const stored: Stored = Object.assign(rest, { hasText: text !== undefined });
    if (place < reading.all.length) return stored;
    const { read, ...facts } = file;
    return {
      ...stored,
      file: facts,
      ...(host ? { host: changed(host) } : { bytes: new Uint8Array(read()) }),
    };
  });

/** `files` are those that were read. Their text is read again only if it is wanted, since that may take unpacking. */
export const restoreReading = (stored: StoredReading, files: PackageFile[]): Reading =>
  convert<Stored, Source>(stored, ({ file: facts, bytes, hasText, host, ...rest }, place, changed) => {
    const inside = host && changed(host);
    const read = inside ? embeddedReader(inside.file, rest.placeInHost ?? 0) : bytes && bytesReader(bytes);
    const file = facts && read ? { ...facts, read } : (files[place] as PackageFile);
    let text: string | undefined;
    return Object.defineProperty(Object.assign(rest, { file, host: inside }), 'text', {
      enumerable: true,
      get: () => (text ??= hasText ? textOf(file) : undefined),
    });
  });

const bytesReader = (bytes: Uint8Array) => () => Buffer.from(bytes);
