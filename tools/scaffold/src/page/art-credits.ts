import type { ArtPack } from '@manyhands/core';

/** Each maker, licence and source of a pack once, with how many pieces are theirs. */
function artCredits(pack: ArtPack): string[][] {
  const pieces = [pack.pictures, pack.sounds, pack.effects].flatMap((kind) => Object.values(kind ?? {}));
  const counts = new Map<string, number>();
  for (const { author, licence, source = '' } of pieces) {
    const row = JSON.stringify([pack.credit?.package ?? pack.id, author, licence, source]);
    counts.set(row, (counts.get(row) ?? 0) + 1);
  }
  return [...counts].map(([row, count]) => [...JSON.parse(row), count]);
}

/** Tells whether this is the page of credits. The art is credited here because a build never runs students' code. */
export function creditArt(art: readonly ArtPack[] = []): boolean {
  const table = document.querySelector<HTMLTableSectionElement>('#art-credits');
  if (!table) return false;
  for (const cells of art.flatMap(artCredits)) {
    const row = table.insertRow();
    for (const text of cells) Object.assign(row.insertCell(), { textContent: text, dir: 'auto' });
  }
  return true;
}
