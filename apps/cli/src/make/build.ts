import { join } from 'node:path';
import { buildApp, recordEdits } from '@manyhands/scaffold';
import { aboutEdits } from '../points/edits.ts';
import { download, lastKnown } from '../points/known.ts';
import { type Language, wordsFor } from '../points/words.ts';
import { plain, shown } from './terminal.ts';

export interface BuildFlags {
  editsOnly?: boolean;
  language?: Language;
}

export async function build(path: string, { editsOnly, language }: BuildFlags): Promise<void> {
  const known = lastKnown();
  const built = editsOnly ? undefined : await buildApp(path, download);
  const edits = built ?? (await recordEdits(path, download));
  for (const line of aboutEdits(edits, wordsFor(language, known), known)) console.log(`${line}\n`);
  if (!built) return;
  const { folder, bytes, credits, warnings } = built;
  for (const warning of warnings) console.error(`${warning}\n`);
  const classwork = credits
    .slice(1)
    .filter(({ name, kind }) => kind !== 'library' && !name.startsWith('@manyhands/'));
  console.log(
    `Built ${shown(folder)} (${(bytes / 1e6).toFixed(1)} MB)${classwork.length ? ', with credit to:' : '.'}`,
  );
  for (const { name, author, patched } of classwork)
    console.log(plain(`  ${name}, by ${author}${patched ? ' (edited by your patch)' : ''}`));
  console.log(`Open ${shown(join(folder, 'index.html'))} to play, or hand it in with "manyhands publish".`);
}
