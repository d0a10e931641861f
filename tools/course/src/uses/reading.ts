import { keyOf, type Memo } from '../cache/memo.ts';
import { drawnIn, isFrame, pastedInto, shownCode } from '../copies/embedded.ts';
import type { findNobodys, Nobodys } from '../copies/nobodys.ts';
import { type Look, looker } from '../copies/pictures/index.ts';
import { type Sound, soundOf } from '../copies/sounds/sound-index.ts';
import { keyOfFiles, type PackageFile } from '../read/files.ts';
import type { Version } from '../read/versions.ts';
import { substanceOf } from './earlier-work.ts';
import { markIllustrations } from './illustrations.ts';
import { rolesOf } from './roles.ts';
import { isBuildOnly, readSource, type Source } from './sources.ts';
import { type Reading, restoreReading, type StoredReading, storeReading } from './stored-reading.ts';
import { isPage } from './tokens.ts';
import { followAsked } from './unasked.ts';

/** How much of a version is wanted. */
export interface Extent {
  isCounted: boolean;
  /** Whether its own work is weighed, which takes following what it loads. */
  isWhole: boolean;
  /** Whether to look for the kit's sample class in it. */
  mayHaveSamples: boolean;
  /** The hashes of the files that were read in its package's earlier versions. */
  known: Set<string>;
}

/** Two who took the same library from the web have not copied each other. */
const looksLikeLibrary = ({ path, text = '' }: Source) =>
  /(^|\/)(vendor|third[-_]?party|external)s?\/|\.min\.js$/i.test(path) ||
  /^\/\*!|@license\b/.test(text.slice(0, 1000)) ||
  (/(^|\/)lib(s|rary|raries)?\//i.test(path) && /copyright|licen[cs]e|https?:/i.test(text.slice(0, 1000)));

/** Reads a version for all that follows from its own files and the starter code, and from nothing else in the class. */
export function versionReader(nobodys: ReturnType<typeof findNobodys>, memo: Memo) {
  const senses = new Map<string, { look?: Look; sound?: Sound; isDoubtful: boolean }>();
  /** Whether a picture of the version at hand could not be decoded this time. */
  let isDoubtful = false;
  const lookOf = looker(memo, () => {
    isDoubtful = true;
  });

  async function sense(source: Source): Promise<void> {
    const { file, path } = source;
    const key = `${file.hash} ${file.isText}`;
    let found = senses.get(key);
    if (!found) {
      const [bytes, before] = [file.read(), isDoubtful];
      isDoubtful = false;
      const look = await lookOf(bytes, file.isText ? 'drawing.svg' : path);
      found = { look, sound: file.isText ? undefined : soundOf(bytes), isDoubtful };
      senses.set(key, found);
      isDoubtful = before;
    }
    isDoubtful ||= found.isDoubtful;
    source.look = found.look;
    source.sound = found.sound;
  }

  async function read(
    { upload, kind }: Version,
    all: Source[],
    buildOnly: boolean,
    { isCounted, isWhole, mayHaveSamples }: Extent,
    { starter, findSamples, embedded }: Nobodys,
  ): Promise<Reading> {
    const sites = isWhole ? followAsked(upload.manifest, all, buildOnly) : new Map();
    if (!isWhole) for (const source of all) source.loaded = true;
    // A tutorial's prose is its work, pictures and all.
    if (isCounted && kind !== 'tutorial') markIllustrations(all, buildOnly);

    const inside = all.flatMap((source) => drawnIn(source, embedded));
    for (const source of [...all, ...inside]) {
      if (source.medium !== 'art') continue;
      if (!starter.has(source)) await sense(source);
      else if (source.host) embedded.add(`${source.file.hash} ${source.file.path}`);
    }
    const sources = all.filter((source) => source.role === 'setup' || !starter.remove(source));
    const drawn = inside.filter((source) => !starter.remove(source));
    for (const source of isCounted ? [...sources, ...drawn] : []) {
      if (source.medium !== 'art' || (source.role === 'built' && !buildOnly)) continue;
      const pasted = await pastedInto(source, lookOf);
      source.pasted = pasted.filter((look) => !starter.isLike(look));
      source.nearStarter ||= isFrame(source) && source.pasted.length < pasted.length;
    }
    const blocks = sources
      .filter(({ role }) => role === 'source')
      .flatMap(shownCode)
      .filter((block) => !starter.remove(block));
    for (const source of [...sources, ...drawn, ...blocks]) {
      if (source.medium !== 'code') continue;
      source.isList = !/\b(if|for|while|return|switch)\b|=>/.test(source.text ?? '');
      source.isLibrary = looksLikeLibrary(source);
    }
    const work = mayHaveSamples ? [...substanceOf(kind, sources, buildOnly), ...drawn] : [];
    return { all, sources, drawn, blocks, sites, sampled: findSamples(kind, work), buildOnly };
  }

  /** `key` stands for the reading, if it may be remembered. */
  return async (version: Version, extent: Extent): Promise<Reading & { key?: string }> => {
    const { upload, kind, name } = version;
    const { isCounted, isWhole, mayHaveSamples, known } = extent;
    const roles = rolesOf(upload.files, name.slice(1).replace('/', '-'));
    const buildOnly = isBuildOnly(roles);
    // Of a version that is only evidence, what the package had before says nothing new.
    const isWanted = ({ path, hash }: PackageFile) =>
      isCounted ||
      ((isWhole || !known.has(hash)) &&
        (roles.get(path) !== 'built' || (buildOnly && kind !== 'app') || kind === 'art'));
    const files = upload.files.filter(isWanted);
    const asked = [name, isCounted, isWhole, mayHaveSamples, files.map(({ path }) => path)];
    const key = nobodys.key && keyOf('reading', nobodys.key, keyOfFiles(upload.files), asked);
    const stored = key && memo.find<StoredReading>(key);
    if (stored) return { ...restoreReading(stored, files), key };

    const opened = await nobodys.open();
    isDoubtful = false;
    const mayPrint = kind !== 'game' && kind !== 'bot' && !upload.files.some(({ path }) => isPage(path));
    const all = files.map((file) => readSource(file, roles.get(file.path) ?? 'source', mayPrint));
    const reading = await read(version, all, buildOnly, extent, opened);
    if (!key || isDoubtful) return reading;
    memo.keep(key, storeReading(reading));
    return { ...reading, key };
  };
}
