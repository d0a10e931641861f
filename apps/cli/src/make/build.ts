import { join } from 'node:path';
import { isKit } from '@manyhands/package-format';
import { buildApp, recordEdits } from '@manyhands/scaffold';
import { say } from '../language.ts';
import { playedBy } from '../played.ts';
import { aboutEdits } from '../points/edits.ts';
import { askClass, download, lastKnown } from '../points/known.ts';
import { wordsFor } from '../points/words.ts';
import { termsFor } from '../terms.ts';
import { plain, shown } from './terminal.ts';

export interface BuildFlags {
  editsOnly?: boolean;
  class?: string;
}

export async function build(path: string, { editsOnly, class: classFolder }: BuildFlags): Promise<void> {
  const known = editsOnly || classFolder ? lastKnown() : await askClass();
  const played = async () => playedBy(path, await termsFor(path, known, classFolder));
  const built = editsOnly ? undefined : await buildApp(path, download, await played());
  const edits = built ?? (await recordEdits(path, download));
  for (const line of aboutEdits(edits, wordsFor(known), known)) console.log(`${line}\n`);
  if (!built) return;
  const { folder, bytes, credits, warnings } = built;
  for (const warning of warnings) console.error(`${warning}\n`);
  const classwork = credits.slice(1).filter(({ name, kind }) => kind !== 'library' && !isKit(name));
  console.log(
    say('build.built', {
      folder: shown(folder),
      size: (bytes / 1e6).toFixed(1),
      end: classwork.length ? say('build.with-credit') : '.',
    }),
  );
  for (const { name, author, patched } of classwork)
    console.log(plain(say('build.credit', { name, author, patched: patched ? say('build.patched') : '' })));
  console.log(say('build.next', { file: shown(join(folder, 'index.html')) }));
}
