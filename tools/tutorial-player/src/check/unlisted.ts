import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Wording } from '@manyhands/languages';
import { TutorialError } from '../format/error.ts';
import type { Track } from '../format/model.ts';
import { phrase } from '../phrase.ts';

const LESSON_FILE = /^(code\.md|scenario\.yaml)$/i;
const TRANSLATION = /^([a-z]{2}(?:-[a-z]{2,4})?)\.md$/;

/** Lessons and translations that are on disk and not in `tutorial.json`. They may be drafts, or forgotten. */
export async function unlistedParts(
  root: string,
  { folder, lessons, languages }: Track,
): Promise<TutorialError[]> {
  const list = async (path: string) => (await readdir(join(root, folder, path)).catch(() => [])).sort();
  const notes: TutorialError[] = [];
  for (const name of await list('')) {
    for (const file of await list(name)) {
      const note = (words: Wording) =>
        notes.push(new TutorialError(`${folder}${name}/${file}`, undefined, words));
      const [, tag] = TRANSLATION.exec(file.toLowerCase()) ?? [];
      if (!lessons.includes(name)) {
        if (LESSON_FILE.test(file)) note(phrase('fault.unlisted-lesson', { name }));
      } else if (tag && !languages.includes(tag)) note(phrase('fault.unlisted-language', { tag }));
    }
  }
  return notes;
}
