import { type ArtKinds, type ArtPack, findArt, type Slots } from './art.ts';

const KINDS = { pictures: 'frames', sounds: 'src', effects: 'bursts' } as const;
const kinds = Object.keys(KINDS) as (keyof ArtKinds)[];
const NAMED_SLOTS = 3;

/** Parts that do not fit together. It lists every problem at once. */
export class MismatchError extends Error {
  override name = 'MismatchError';
  constructor(readonly problems: readonly string[]) {
    super(['These parts do not fit together:', ...problems].join('\n- '));
  }
}

/** Students write plain JavaScript too, so what the types promise is checked again here. */
export function lacks(role: string, part: unknown, members: string[]): string[] {
  const missing = members.filter((name) => (part as Record<string, unknown>)?.[name] === undefined);
  return missing.length ? [`The ${role} has no ${missing.join(', ')}. Check what you imported.`] : [];
}

/** Compares the slots that a presenter uses with those that the packs have. */
export function checkArt(game: string, slots: Slots, packs: readonly ArtPack[]) {
  const problems: string[] = [];
  const warnings: string[] = [];
  const used = new Set<ArtPack>();
  for (const kind of kinds) {
    if (Array.isArray(slots[kind]))
      problems.push(`Write the presenter's ${kind} as { '${game}/slot': 'a note' }.`);
    const wanted = Object.keys(slots[kind] ?? {});
    const empty = wanted.filter((slot) => {
      const found = findArt(packs, kind, slot);
      return !(found && used.add(found.pack));
    });
    if (empty.length) {
      const more = empty.length > NAMED_SLOTS ? ` and ${empty.length - NAMED_SLOTS} more` : '';
      const named = empty.slice(0, NAMED_SLOTS).join(', ');
      warnings.push(`No art pack has the ${kind} ${named}${more}. Add one that does.`);
    }
    for (const pack of packs) {
      for (const [slot, art] of Object.entries(pack[kind] ?? {})) {
        const place = `Art pack ${pack.id}, ${kind} ${slot}:`;
        if (!art?.[KINDS[kind]]?.length) problems.push(`${place} add its ${KINDS[kind]}.`);
        // A pack may serve other games too.
        const forThisGame = slot.startsWith(`${game}/`) || !slot.includes('/');
        if (forThisGame && !wanted.some((name) => slot !== game && `${name}/`.startsWith(`${slot}/`))) {
          warnings.push(`${place} ${game} has no such slot. Check the spelling.`);
        }
      }
    }
  }
  return { problems, warnings, used: packs.filter((pack) => used.has(pack)) };
}
