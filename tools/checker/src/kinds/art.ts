import { closeSync, openSync, readSync } from 'node:fs';
import { unescape as decodePath } from 'node:querystring';
import type { ArtPack, Slots } from '@manyhands/core';
import { builtInGames } from '@manyhands/games';
import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import { ROOT_URL } from '../bundle/build.ts';
import { fileIn } from '../bundle/packages.ts';
import { finding, shorten } from '../finding.ts';
import type { Sighting } from '../probes/plugins.ts';
import type { Subject } from '../subject.ts';

const LISTS = ['pictures', 'sounds', 'effects'] as const;

const words = v.pipe(v.string(), v.regex(/\S/));
const atLeast = (least: number) => v.pipe(v.number(), v.minValue(least));
const positive = v.pipe(v.number(), v.gtValue(0));
const pair = v.strictTuple([v.number(), v.number()]);
const some = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.minLength(1));
const bySlot = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.optional(
    v.record(
      v.string(),
      v.looseObject({ author: words, licence: words, source: v.optional(v.string()), ...entries }),
    ),
  );

const PACK = v.looseObject({
  format: v.literal(1),
  id: words,
  title: v.optional(v.record(v.string(), v.string())),
  credit: v.optional(v.looseObject({ package: v.string(), author: v.optional(v.string()) })),
  pictures: bySlot({
    frames: some(
      v.looseObject({
        src: words,
        area: v.optional(v.strictTuple([atLeast(0), atLeast(0), positive, positive])),
        ms: v.optional(positive),
      }),
    ),
    loop: v.optional(v.boolean()),
    anchor: v.optional(pair),
    facing: v.optional(v.picklist(['left', 'right'])),
    scale: v.optional(positive),
    pixelated: v.optional(v.boolean()),
  }),
  sounds: bySlot({ src: words, volume: v.optional(v.pipe(atLeast(0), v.maxValue(1))) }),
  effects: bySlot({
    bursts: some(
      v.looseObject({
        count: atLeast(0),
        shape: v.picklist(['circle', 'square', 'star', 'spark', 'ring']),
        colours: some(words),
        size: pair,
        speed: pair,
        ms: pair,
        angle: v.optional(pair),
      }),
    ),
  }),
});

/** How the files that browsers can show begin, read as Latin-1. */
const FORMATS = {
  pictures: {
    names: 'PNG, JPEG, WebP, SVG',
    start: /^(.PNG|\xff\xd8\xff|RIFF....WEBP)|<svg[\s>]/s,
    data: /^data:image\//,
  },
  sounds: {
    names: 'WAV, MP3, OGG, M4A',
    start: /^(RIFF....WAVE|ID3|\xff[\xe0-\xff]|OggS|....ftyp)/s,
    data: /^data:audio\//,
  },
};

function startOf(file: string): string {
  const [bytes, handle] = [Buffer.alloc(4096), openSync(file, 'r')];
  try {
    return bytes.toString('latin1', 0, readSync(handle, bytes));
  } finally {
    closeSync(handle);
  }
}

/** Gives the `src` as a path in the package, or nothing if it cannot be used. */
function checkSource(
  { root, problem }: Subject,
  list: keyof typeof FORMATS,
  slot: string,
  src: string,
): string | undefined {
  const { names, start, data } = FORMATS[list];
  if (data.test(src)) return src;
  const url = URL.canParse(src) ? new URL(src).href : '';
  const path = decodePath(url.slice(ROOT_URL.length).replace(/[?#].*/, ''));
  const file = url.startsWith(ROOT_URL) && fileIn(root, path);
  if (file === false)
    problem(finding(url ? 'art-elsewhere' : 'art-src-plain', { slot, src: shorten(src, 80) }));
  else if (!file) problem(finding('art-file-missing', { slot, name: path }));
  else if (!start.test(startOf(file))) problem(finding('art-file-type', { slot, names }, { file: path }));
  else return path;
}

/** Gives the pack, if it has the right shape. It is provided only if all its files are sound too. */
export function checkPack(subject: Subject, { entry, export: name, data }: Sighting): ArtPack | undefined {
  const { issues } = v.safeParse(PACK, data);
  for (const { path = [], expected, received, kind } of issues ?? []) {
    const keys = path.map(({ key }) => String(key));
    const at =
      name +
      keys
        .map((key) => (/^[a-z]+$/.test(key) ? `.${key}` : `[${/^\d+$/.test(key) ? key : `"${key}"`}]`))
        .join('');
    if (keys[2] === 'author' || keys[2] === 'licence')
      subject.problem(finding('art-unsigned', { slot: keys[1] ?? '' }));
    else if (received === 'undefined' && kind === 'schema')
      subject.problem(finding('art-field-missing', { path: at }));
    else
      subject.problem(finding('art-field', { path: at, got: shorten(received, 60), want: expected ?? '' }));
  }
  if (issues) return;

  const pack = data as ArtPack;
  if (LISTS.every((list) => Object.keys(pack[list] ?? {}).length === 0))
    subject.problem(finding('art-empty', { name }));
  const holders = [
    ...Object.entries(pack.pictures ?? {}).flatMap(([slot, { frames }]) =>
      frames.map((frame) => ['pictures', slot, frame] as const),
    ),
    ...Object.entries(pack.sounds ?? {}).map(([slot, sound]) => ['sounds', slot, sound] as const),
  ];
  for (const [list, slot, holder] of holders)
    Object.assign(holder, { src: checkSource(subject, list, slot, holder.src) });
  if (holders.every(([, , { src }]) => src)) subject.provide({ role: 'art', entry, export: name, pack });
  return pack;
}

/** Art in a slot that its game never asks for is never seen. That is a problem once it is true of the whole pack. */
export function checkSlots(
  subject: Subject,
  pack: ArtPack,
  presenters: readonly [game: string, slots: Slots][],
): void {
  const unknownGames = new Set<string>();
  const strays: { slot: string; nearest: string }[] = [];
  let count = 0;
  for (const list of LISTS) {
    for (const slot of Object.keys(pack[list] ?? {})) {
      const [game = '', ...rest] = slot.split('/');
      const known = presenters.filter(([id]) => id === game);
      const wanted = known.flatMap(([, slots]) => Object.keys(slots[list] ?? {}));
      const paths = wanted.flatMap((name) =>
        name
          .split('/')
          .map((_, at, parts) => parts.slice(0, at + 1).join('/'))
          .slice(1),
      );
      count++;
      if (rest.length === 0) strays.push({ slot, nearest: `${builtInGames[0].id}/${slot}` });
      else if (known.length === 0) unknownGames.add(game);
      else if (!paths.includes(slot)) strays.push({ slot, nearest: closest(slot, [...paths, '…']) });
    }
  }
  for (const stray of strays)
    subject[strays.length === count ? 'problem' : 'note'](finding('art-slot-unknown', stray));
  for (const game of unknownGames) subject.note(finding('slots-unchecked', { game }));
}
