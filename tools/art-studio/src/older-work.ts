// The first studio kept one pack, with no record of what was handed in.
import { readArt, toSound } from '@manyhands/art-import';
import { slug, typedScope, withScope } from './names.ts';
import type { Ledger } from './versions.ts';
import { newWork, titleOf, type Work, withPiece } from './work.ts';

export type OlderWork = Omit<Work, 'id'> & { readonly version: string };

/** Safari 16 does not play Ogg. A sound that this browser cannot convert stays as it is. */
async function withoutOgg(work: Work): Promise<Work> {
  let converted = work;
  for (const [slot, sound] of Object.entries(work.sounds ?? {})) {
    if (!sound.src.endsWith('.ogg')) continue;
    const reading = await readArt([{ name: sound.src, bytes: work.files[sound.src] as Uint8Array }]).catch(
      () => undefined,
    );
    if (reading?.kind !== 'sounds') continue;
    const { art, files } = toSound(reading);
    converted = withPiece(converted, { kind: 'sounds', slot }, { ...sound, ...art }, undefined, files);
  }
  return converted;
}

/** Work with a class id may have been handed in, so it keeps the name that it had then, and its number counts as used. */
export async function upgrade({ version, ...older }: OlderWork): Promise<{ work: Work; ledger: Ledger }> {
  const work = await withoutOgg({ ...newWork(), ...older });
  const scope = typedScope(work);
  if (!scope) return { work, ledger: {} };
  const name = slug(work.name) || slug(titleOf(work, 'en')) || 'art';
  const full = withScope(scope, name);
  // Publishing wrote the name down.
  const base = work.name && work.tutorials ? `${full} ${version}` : undefined;
  return { work: { ...work, name, base }, ledger: { [full]: { version, print: '' } } };
}
