import type { ArtPack } from '@manyhands/core';

export const ART_KINDS = ['pictures', 'sounds', 'effects'] as const;

type Piece = { src?: unknown; frames?: { src?: unknown }[] };

/**
 * A pack with other addresses for its files, and with only the slots of `games` if they are given. A piece for which
 * `address` has none is left out, and so is a pack with nothing left.
 */
export function readdressed(
  pack: ArtPack,
  games: readonly string[] | undefined,
  address: (src: string) => string | undefined,
): ArtPack[] {
  function moved(piece: Piece): Piece | undefined {
    if (Array.isArray(piece?.frames)) {
      const frames = piece.frames.map((frame) => ({ ...frame, src: address(`${frame?.src}`) }));
      return frames.length && frames.every(({ src }) => src) ? { ...piece, frames } : undefined;
    }
    const src = address(`${piece?.src}`);
    return src ? { ...piece, src } : undefined;
  }
  const kinds = ART_KINDS.map((kind) => {
    const pieces = Object.entries(pack[kind] ?? {}).flatMap(([slot, piece]) => {
      const isWanted = games?.some((game) => slot.startsWith(`${game}/`)) ?? true;
      const kept = isWanted && (kind === 'effects' ? piece?.bursts?.length && piece : moved(piece));
      return kept ? [[slot, kept]] : [];
    });
    return [kind, pieces.length ? Object.fromEntries(pieces) : undefined];
  });
  return kinds.some(([, pieces]) => pieces) ? [{ ...pack, ...Object.fromEntries(kinds) }] : [];
}

/** What these packs have for one game. */
export const artFor = (game: string, packs: readonly ArtPack[]): ArtPack[] =>
  packs.flatMap((pack) => readdressed(pack, [game], (src) => src));
