// Finds the hand-ins in what the teacher gives: files, folders, and course sites' zips.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Wording } from '@manyhands/languages';
import { Refusal, reasonOf } from '../errors.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { phrase } from '../phrase.ts';
import { type Sender, senderOf } from './senders.ts';
import { isZip, listZip, type ZipEntry } from './zip.ts';

/** The path of a file or a folder, or a file that is not on the disk. */
export type Given = string | { name: string; bytes: Buffer };

export interface Found {
  /** For the teacher to find it by. */
  place: string;
  /** Which of the teacher's files it is, or is in. */
  source?: { index: number; file: string };
  sender?: Sender;
  /** What a zip that looks like a course site's own says of its time. */
  stamp?: Pick<ZipEntry, 'clock' | 'time'>;
  /** Gives nothing for a file that is no hand-in, and throws for one that cannot be read. */
  read(): Buffer | undefined;
}

type Entry = Pick<ZipEntry, 'path' | 'size' | 'read'>;

const LITTER = /(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;
const PACKED = /\.(tgz|tar|gz|zip|rar|7z)$/i;
const isWorksheet = (name: string) => /\.csv$/i.test(name);

const refuse = (why: Wording) => new Refusal('bad-package', why);
const tooBig = (most: number) =>
  new Refusal('too-big', phrase('import.too-big', { size: inMegabytes(most) }));

/** By its contents, since sites and browsers rename files. Safari also undoes the compression. */
function asHandIn({ path, size, read }: Entry): Buffer | undefined {
  const most = /\.tar$/i.test(path) ? LIMITS.unpacked : LIMITS.tarball;
  if (size > most && !PACKED.test(path)) return undefined;
  if (size > most) throw tooBig(most);
  const bytes = read();
  const tarball =
    bytes.toString('latin1', 257, 262) === 'ustar' && bytes[0] !== 0x1f ? gzipSync(bytes) : bytes;
  if (tarball.length > LIMITS.tarball) throw tooBig(LIMITS.tarball);
  if (tarball[0] === 0x1f && tarball[1] === 0x8b) return tarball;
  if (PACKED.test(path))
    throw refuse(phrase(/\.zip$/i.test(path) ? 'import.too-deep' : 'import.not-a-hand-in'));
  return undefined;
}

function withoutLitter<T extends Entry>(entries: T[]): T[] {
  return entries.filter(({ path }) => !LITTER.test(path));
}

/** What cannot be opened is one refusal, and costs nobody else anything. */
function attempt(about: Omit<Found, 'read'>, find: () => Found[]): Found[] {
  try {
    return find();
  } catch (error) {
    const why =
      error instanceof Refusal ? error.wording : phrase('import.unreadable', { reason: reasonOf(error) });
    const read = () => {
      throw refuse(why);
    };
    return [{ ...about, read }];
  }
}

const isProject = (entries: Entry[]) => entries.some(({ path }) => basename(path) === 'package.json');

/** A student's own zip, inside the site's. It can name no sender and no time. */
function inStudentsZip(zip: Entry, about: Omit<Found, 'read'>): Found[] {
  if (zip.size > LIMITS.unpacked) throw tooBig(LIMITS.unpacked);
  const open = () => withoutLitter(listZip(zip.read(), LIMITS.zipEntries));
  const entries = open();
  if (isProject(entries)) throw refuse(phrase('import.a-project'));
  if (entries.length > LIMITS.innerEntries)
    throw refuse(phrase('import.many-files', { most: LIMITS.innerEntries }));
  if (entries.length === 0) return [{ ...about, read: () => undefined }];
  // It is opened again for each file, so that a class's zips are never all in memory.
  return entries.map(({ path }, index) => ({
    ...about,
    place: `${about.place}/${path}`,
    read: () => asHandIn(open()[index] as Entry),
  }));
}

function inDownload(name: string, all: (Entry & Partial<ZipEntry>)[]): Found[] {
  const entries = withoutLitter(all);
  if (entries.length === 0) return [{ place: name, read: () => undefined }];
  if (!entries.some(({ path }) => senderOf(path)) && isProject(entries))
    throw refuse(phrase('import.a-project'));
  if (entries.reduce((sum, { size }) => sum + Math.min(size, LIMITS.unpacked), 0) > 2 * LIMITS.download)
    throw tooBig(2 * LIMITS.download);
  // Anywhere else, as in a folder from Google Drive, students choose a file's name and its date.
  const isSitesOwn = entries.every(({ path }) => senderOf(path.replace(/\/.*/s, '')));
  return entries.flatMap((entry) => {
    const { path, clock, time } = entry;
    const stamp = isSitesOwn && clock ? { clock, time } : undefined;
    const about = { place: `${name}/${path}`, sender: senderOf(path), stamp };
    if (!/\.zip$/i.test(path)) return [{ ...about, read: () => asHandIn(entry) }];
    return attempt(about, () => inStudentsZip(entry, about));
  });
}

/** A download that the browser has unzipped. Links are not followed. */
function listFolder(folder: string, inside = '', entries: Entry[] = []): Entry[] {
  for (const child of readdirSync(join(folder, inside), { withFileTypes: true })) {
    const [path, file] = [inside + child.name, join(folder, inside, child.name)];
    if (child.isDirectory() && !/^(node_modules|\.git)$/.test(child.name))
      listFolder(folder, `${path}/`, entries);
    if (child.isFile()) entries.push({ path, size: statSync(file).size, read: () => readFileSync(file) });
    if (entries.length > LIMITS.zipEntries)
      throw refuse(phrase('import.many-files', { most: LIMITS.zipEntries }));
  }
  return entries;
}

const nameOf = (given: Given) => (typeof given === 'string' ? given : given.name);

function bytesOf(given: Given, most: number): Buffer {
  if ((typeof given === 'string' ? statSync(given).size : given.bytes.length) > most) throw tooBig(most);
  return typeof given === 'string' ? readFileSync(given) : given.bytes;
}

function inGiven(given: Given): Found[] {
  const place = nameOf(given);
  if (typeof given === 'string') {
    const stats = statSync(given, { throwIfNoEntry: false });
    if (stats?.isDirectory()) return inDownload(place.replace(/[\\/]+$/, ''), listFolder(given));
    if (!stats?.isFile()) throw refuse(phrase('import.no-file'));
  }
  const bytes = bytesOf(given, LIMITS.download);
  if (isZip(bytes)) return inDownload(place, listZip(bytes, LIMITS.zipEntries));
  if (/\.zip$/i.test(place) && bytes[0] !== 0x1f) throw refuse(phrase('import.broken-zip'));
  const { length: size } = bytes;
  const read = () => {
    const tarball = asHandIn({ path: place, size, read: () => bytesOf(given, size) });
    if (!tarball) throw refuse(phrase('import.not-a-hand-in'));
    return tarball;
  };
  return [{ place, read }];
}

/** Only a table that the teacher gives by itself is a worksheet, and never one inside a zip. */
export const worksheetsIn = (files: Given[]) =>
  files
    .filter((given) => isWorksheet(nameOf(given)))
    .map((given) => ({ name: nameOf(given), read: () => bytesOf(given, LIMITS.tarball) }));

export const gather = (files: Given[]): Found[] =>
  files.flatMap((given, index) => {
    const source = { index, file: nameOf(given) };
    if (isWorksheet(source.file)) return [];
    return attempt({ place: source.file }, () => inGiven(given)).map((found) => ({ ...found, source }));
  });
