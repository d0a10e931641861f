import type { ArtKinds, ArtPack } from '@manyhands/core';

export type Kind = keyof ArtKinds;

export const KINDS = ['pictures', 'sounds', 'effects'] as const;

export type Files = { readonly [name: string]: Uint8Array };

/** A pack that is being made. Each `src` in it is the name of one of its `files`. */
export type Draft = Pick<ArtPack, 'title' | Kind> & { readonly files: Files };

export function piecesOf(pack: Pick<ArtPack, Kind>): { kind: Kind; slot: string; art: ArtKinds[Kind] }[] {
  return KINDS.flatMap((kind) =>
    Object.entries<ArtKinds[Kind]>(pack[kind] ?? {}).map(([slot, art]) => ({ kind, slot, art })),
  );
}

/** The same art with another `src` for each file. */
export function withSources(
  pack: Pick<ArtPack, Kind>,
  change: (src: string, slot: string) => string,
): Required<Pick<ArtPack, Kind>> {
  const each = <Art>(bySlot: Record<string, Art> = {}, changed: (art: Art, slot: string) => Art) =>
    Object.fromEntries(Object.entries(bySlot).map(([slot, art]) => [slot, changed(art, slot)]));
  return {
    pictures: each(pack.pictures, (picture, slot) => ({
      ...picture,
      frames: picture.frames.map((frame) => ({ ...frame, src: change(frame.src, slot) })),
    })),
    sounds: each(pack.sounds, (sound, slot) => ({ ...sound, src: change(sound.src, slot) })),
    effects: pack.effects ?? {},
  };
}

/** Names a file by its content, so that pieces can share it and never take each other's name. */
export function keep(files: Record<string, Uint8Array>, bytes: Uint8Array, ending: string): string {
  let [low, high] = [0x811c9dc5, bytes.length];
  for (let at = 0; at < bytes.length; at++) {
    low = Math.imul(low ^ (bytes[at] as number), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x9e3779b1);
  }
  const name = `${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}.${ending}`;
  files[name] = bytes;
  return name;
}
