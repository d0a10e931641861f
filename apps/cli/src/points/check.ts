import { type Cost, packWork } from '@manyhands/class-server/student';
import { findEdits } from '@manyhands/scaffold';
import { forecast } from './forecast.ts';
import { download, type Known } from './known.ts';
import type { Words } from './words.ts';

/** The forecast for a package as `publish` would send it, with nothing written in its folder. */
export async function costsOf(
  folder: string,
  isApp: boolean,
  known: Known | undefined,
  words: Words,
): Promise<Cost[]> {
  try {
    const edits = await findEdits(folder, download);
    const packed = await packWork(folder, (files) => {
      // `publish` would write these anew.
      for (const path of files.keys())
        if (path === 'dist/built-from.json' || (isApp && path.startsWith('dist/'))) files.delete(path);
      for (const { fresh } of edits.edits) if (fresh) files.set(fresh.path, Buffer.from(fresh.text));
    });
    return await forecast(folder, packed, edits, known, words);
  } catch (error) {
    return [unknownCost(error, words)];
  }
}

/** A forecast that fails must stop neither a check nor a hand-in. */
export const unknownCost = (error: unknown, { say }: Words): Cost => ({
  rule: 'unknown',
  holds: false,
  message: say('unknown', { reason: (error as Error).message }),
});
