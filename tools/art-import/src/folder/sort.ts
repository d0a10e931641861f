import type { Slots } from '@manyhands/core';
import { distance } from 'fastest-levenshtein';
import { ArtError, type Remark } from '../errors.ts';
import { pictureFor } from '../formats/sheet.ts';
import { baseName, plain, STRIP, stemOf } from '../names.ts';
import type { ArtFile } from '../reading.ts';
import { type Format, isSound, sniff } from '../sniff.ts';

type FileKind = 'pictures' | 'sounds';

export interface Sorted {
  /** The files of each piece of art. */
  readonly groups: readonly { kind: FileKind; slot: string; files: ArtFile[] }[];
  /** Art that has no place, or cannot be read. */
  readonly problems: readonly Remark[];
  readonly notes: readonly Remark[];
}

/** Every path that art can be given for: each slot, and each shorter path of it. */
function pathsOf(slots: readonly Slots[], kind: keyof Slots): string[] {
  const shorter = (slot: string): string[] =>
    slot.includes('/') ? [...shorter(slot.slice(0, slot.lastIndexOf('/'))), slot] : [];
  return [...new Set(slots.flatMap((game) => Object.keys(game[kind] ?? {}).flatMap(shorter)))];
}

const wordsOf = (name: string) => plain(name).match(/\p{L}+|\d+/gu) ?? [];
const spellings = (slot: string) =>
  [slot, slot.slice(slot.indexOf('/'))].map((path) => wordsOf(path).join(''));

/** What systems and editors leave in a folder. */
const LITTER = /(^|\/)(\.[^/]*|__MACOSX|node_modules|thumbs\.db|desktop\.ini)(\/|$)/i;
const FRAME_NUMBER = /(frame)?[\W_]*\d+\W*$/;
const KIND_FOLDER = /^(pictures?|images?|sprites?|sounds?|audio)\//;

/** A name's spellings, best first: whole, then as a numbered frame, and each without its outer folders. */
function keysOf(name: string): { key: string; numbered: boolean }[] {
  const parts = stemOf(name).replace(STRIP, '').replace(KIND_FOLDER, '').split('/');
  const tails = parts.map((_, index) => parts.slice(index).join('/'));
  // In `soldier/march/walk_01.png` the folders name the slot and the file only counts.
  const counts = FRAME_NUMBER.test(parts.at(-1) ?? '');
  const folder = counts ? tails.slice(0, -1).map((tail) => tail.slice(0, tail.lastIndexOf('/'))) : [];
  return [
    ...tails.flatMap((tail) => [
      { text: tail, numbered: false },
      { text: tail.replace(FRAME_NUMBER, ''), numbered: true },
    ]),
    ...folder.map((text) => ({ text, numbered: true })),
  ].map(({ text, numbered }) => ({ key: wordsOf(text).join(''), numbered }));
}

function matchSlot(name: string, paths: string[]) {
  for (const { key, numbered } of keysOf(name)) {
    const found = paths.filter((slot) => spellings(slot).includes(key));
    if (found.length) return { found, numbered };
  }
}

/** The slot that is spelt most like the name, or that has all its words, whatever their order. */
function nearestSlot(name: string, paths: string[]): string | undefined {
  const keys = keysOf(name).map(({ key }) => key);
  const words = wordsOf(stemOf(name)).filter((word) => !/\d/.test(word));
  const gap = (slot: string) =>
    Math.min(...keys.flatMap((key) => spellings(slot).map((spelt) => distance(key, spelt) / spelt.length)));
  const [nearest] = paths.map((slot) => ({ slot, gap: gap(slot) })).sort((a, b) => a.gap - b.gap);
  const withWords = paths.find(
    (slot) => words.length && words.every((word) => slot.split('/').includes(word)),
  );
  return withWords ?? (nearest && nearest.gap <= 0.34 ? nearest.slot : undefined);
}

function misnamed(file: string, kind: FileKind, slots: readonly Slots[]): Remark {
  const paths = pathsOf(slots, kind);
  const other = kind === 'sounds' ? 'pictures' : 'sounds';
  const [taken] = matchSlot(file, pathsOf(slots, other))?.found ?? [];
  if (taken) return { key: `wants-${other}`, params: { file, slot: taken } };
  const asName = (slot = '') => slot.replaceAll('/', '-');
  const near = nearestSlot(file, paths);
  return near
    ? { key: 'near-slot', params: { file, slot: asName(near) } }
    : { key: 'no-slot', params: { file, example: asName(paths[0]) } };
}

/** Sorts files into the slots that they are named after, whatever the case and the separators. */
export async function sortFiles(files: readonly ArtFile[], slots: readonly Slots[]): Promise<Sorted> {
  const problems: Remark[] = [];
  const notes: Remark[] = [];
  const formats = new Map<ArtFile, Format>();
  const sheets = new Map<ArtFile, ArtFile | undefined>();
  const paths = { pictures: pathsOf(slots, 'pictures'), sounds: pathsOf(slots, 'sounds') };
  for (const file of files.filter(({ name }) => !LITTER.test(name))) {
    try {
      const format = await sniff(file);
      if (format === 'sheet') sheets.set(file, (await pictureFor(file, files)).picture);
      formats.set(file, format);
    } catch (error) {
      if (!(error instanceof ArtError)) throw error;
      // A file of notes is no mistake, but one that is named as art was meant to be in the pack.
      const isMeant =
        stemOf(baseName(file.name)) !== plain(baseName(file.name)) && !/\.(json|psd)$/i.test(file.name);
      const isForSlot = matchSlot(file.name.replace(/\.\w+$/, ''), [...paths.pictures, ...paths.sounds]);
      if (isMeant || isForSlot) problems.push(...error.remarks);
      else notes.push({ key: 'left-out', params: { file: file.name } });
    }
  }

  const groups = new Map<string, Sorted['groups'][0] & { whole: string[] }>();
  const described = new Set(sheets.values());
  for (const [file, format] of formats) {
    if (described.has(file)) continue;
    const kind = isSound(format) ? 'sounds' : 'pictures';
    const { found = [], numbered } = matchSlot(file.name, paths[kind]) ?? {};
    const [slot] = found;
    if (!slot) problems.push(misnamed(file.name, kind, slots));
    else if (found.length > 1)
      problems.push({ key: 'two-slots', params: { file: file.name, slots: found.join(', ') } });
    else {
      const group = groups.get(kind + slot) ?? { kind, slot, files: [], whole: [] };
      groups.set(kind + slot, group);
      group.files.push(...[file, sheets.get(file) ?? []].flat());
      // An export stands for the Aseprite file beside it.
      const exported =
        format === 'aseprite' && [...sheets.keys()].some(({ name }) => stemOf(name) === stemOf(file.name));
      if (!exported && (!numbered || kind === 'sounds' || format === 'sheet')) group.whole.push(file.name);
    }
  }
  const single = [...groups.values()].filter(({ slot, whole }) => {
    if (whole.length > 1) problems.push({ key: 'same-slot', params: { slot, files: whole.join(', ') } });
    return whole.length <= 1;
  });
  return { groups: single.map(({ kind, slot, files }) => ({ kind, slot, files })), problems, notes };
}
