// What the artist brings in: files, sounds that were made here, and packs to edit.
import {
  ArtError,
  type ArtFile,
  type Cut,
  checkLength,
  choicesOf,
  fromTarball,
  likelyTag,
  limits,
  openPackage,
  readArt,
  sortFiles,
  toPicture,
  toSound,
} from '@manyhands/art-import';
import type { Picture } from '@manyhands/core';
import { openPack } from './packs.ts';
import { Problem } from './problem.ts';
import type { Studio } from './studio.ts';
import { keyOf, type Origin, type Place, randomId, USUAL_LICENCE, type Work, withPiece } from './work.ts';

const MOST_BYTES_AT_ONCE = 500_000_000;

async function load(files: readonly File[]): Promise<ArtFile[]> {
  for (const { name, size } of files) checkLength(name, size);
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES_AT_ONCE) throw new Problem('too-much');
  const unreadable = (file: string) => Promise.reject(new Problem('not-a-file', { file }));
  return Promise.all(
    files.map(async (file) => ({
      name: file.name,
      bytes: new Uint8Array(await file.arrayBuffer().catch(() => unreadable(file.name))),
    })),
  );
}

/** Reads a piece, and gives the change that puts it in its place. With an origin, it is the same piece read anew. */
async function prepare(studio: Studio, place: Place, files: readonly ArtFile[], again?: Origin) {
  const reading = await readArt(files, again);
  const { file, notes } = reading;
  if (reading.kind !== place.kind) {
    if (place.kind === 'effects') throw new Problem('no-files-here');
    throw new ArtError({ key: `wants-${place.kind}`, params: { file, slot: studio.fullName(place) } });
  }
  const before = (work: Work) => (again ? work[place.kind]?.[place.slot] : undefined);
  const credit = { author: '', licence: USUAL_LICENCE };

  if (reading.kind === 'sounds') {
    // The header is sound. Only the browser can tell whether the rest plays.
    await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(reading.bytes.slice().buffer).catch(() => {
      throw new Problem('unplayable', { file });
    });
    const piece = toSound(reading);
    return {
      notes,
      apply: (work: Work) =>
        withPiece(work, place, { ...credit, ...before(work), ...piece.art }, again, piece.files),
    };
  }

  const tags = choicesOf(reading).map(({ name }) => name);
  const tag = again ? again.tag : likelyTag(reading, place.slot);
  const piece = await toPicture(reading, tag);
  const kept = files.map(({ name }) => ({ name, kept: `origin-${randomId()}` }));
  const cut: Cut | undefined = reading.still ? [reading.frames.length, 1] : undefined;
  const origin = again ?? { files: kept, tags, tag, cut, numbered: reading.format === 'frames' };
  const originals = again ? {} : Object.fromEntries(files.map(({ bytes }, at) => [kept[at]?.kept, bytes]));
  const apply = (work: Work) => {
    const old = before(work) as Picture | undefined;
    const isOtherTag = work.origins[keyOf(place)]?.tag !== tag;
    const art = {
      ...credit,
      ...piece.art,
      ...old,
      ...(isOtherTag && { loop: piece.art.loop }),
      frames: piece.art.frames,
    };
    return withPiece(work, place, art, origin, { ...piece.files, ...originals });
  };
  return { notes, apply };
}

export const bringTo = (studio: Studio, place: Place, files: readonly File[]) =>
  studio.attempt(async () => {
    const { notes, apply } = await prepare(studio, place, await load(files));
    studio.place = place;
    studio.change(apply(studio.work));
    return [{ key: 'added', params: { slot: studio.fullName(place) } }, ...notes];
  });

/** What the picture in a place was made from. A picture from an opened pack is its own origin. */
export function originOf(studio: Studio, place = studio.place) {
  const { origins, pictures } = studio.work;
  const [first, ...rest] = pictures?.[place.slot]?.frames ?? [];
  const files = [{ name: studio.fullName(place), kept: first?.src ?? '' }];
  const cut: Cut | undefined = rest.length === 0 && !first?.area ? [1, 1] : undefined;
  const origin: Origin = origins[keyOf(place)] ?? { cut };
  return { files, ...origin };
}

/** Reads the chosen picture again, with another tag, cut, crop or paper. */
export function reread(studio: Studio, changes: Origin) {
  const { place } = studio;
  return studio.attempt(async () => {
    const { work } = studio;
    const origin = { ...originOf(studio, place), ...changes };
    const files = origin.files.map(({ name, kept }) => ({ name, bytes: work.files[kept] as Uint8Array }));
    const { apply } = await prepare(studio, place, files, origin);
    studio.change(apply(studio.work));
    return [];
  });
}

export const keepSound = (
  studio: Studio,
  place: Place,
  make: () => Promise<Origin & { bytes: Uint8Array }>,
) =>
  studio.attempt(async () => {
    const { bytes, synth } = await make();
    const wasMadeHere = synth && studio.work.origins[keyOf(place)]?.synth;
    const { apply } = await prepare(
      studio,
      place,
      [{ name: studio.fullName(place), bytes }],
      wasMadeHere && { synth },
    );
    const work = apply(studio.work);
    studio.change({ ...work, origins: { ...work.origins, [keyOf(place)]: { synth } } });
    return [];
  });

async function bringPack(studio: Studio, file: File) {
  checkLength(file.name, file.size, limits.packBytes);
  const files = await fromTarball({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  return openPack(studio, await openPackage(files, file.name), file.name);
}

/** Files that were dropped on no slot: a pack to edit, or art that is named after slots. */
export const bringAnything = (studio: Studio, files: readonly File[]) =>
  studio.attempt(async () => {
    const [first] = files;
    if (first && files.length === 1 && /\.(tgz|gz)$/i.test(first.name)) return bringPack(studio, first);
    const everyGame = studio.games.map(({ presenter }) => presenter.slots ?? {});
    const { groups, problems, notes } = await sortFiles(await load(files), everyGame);
    if (problems.length) throw new ArtError(...problems);
    const pieces = [];
    for (const group of groups)
      pieces.push(await prepare(studio, { kind: group.kind, slot: group.slot }, group.files));
    if (pieces.length) studio.change(pieces.reduce((work, { apply }) => apply(work), studio.work));
    const added = groups.map((place) => ({ key: 'added', params: { slot: studio.fullName(place) } }));
    return [...added, ...notes, ...pieces.flatMap((piece) => piece.notes)];
  });
