// For a page that carries on with the engine which a learner built in the lessons.
import { type Author, packageOfEngine } from './duel/package.ts';
import type { Files } from './format/model.ts';
import { LESSON, parsed } from './page/progress.ts';
import { workSchema } from './page/work.ts';

/** How the keys of lesson progress start. */
export const LESSON_KEYS: string = LESSON;

const ENTRY = 'engine.js';

/** From a learner's saved texts, their engine as it passed the last lesson of its track, as a package. */
export function engineFromLessons(
  texts: readonly string[],
  author: Author,
  kitVersion: string,
): Files | undefined {
  const work = texts
    .map((text) => parsed(text, workSchema))
    .find(
      (one) => one?.package === '@manyhands/tutorials' && one.topic === 'engine' && one.lesson === 'package',
    );
  const files = work?.passed?.files;
  return files && packageOfEngine(files, ENTRY, author, { name: work.package, version: kitVersion });
}
