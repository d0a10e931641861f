import { posix } from 'node:path';
import type { Wording } from '@manyhands/languages';
import MarkdownIt from 'markdown-it';
import { TutorialError } from '../format/error.ts';
import type { Lesson, Prose, ReadFile } from '../format/model.ts';
import { phrase } from '../phrase.ts';

const markdown = new MarkdownIt({ html: false });

const picturesIn = ({ explanation, hints, mistakes, done }: Prose): string[] =>
  [explanation, ...hints, ...mistakes.values(), done]
    .flatMap((text) => markdown.parse(text, {}))
    .flatMap(({ children }) => children ?? [])
    .filter(({ type }) => type === 'image')
    .map((image) => markdown.utils.lib.mdurl.decode(`${image.attrGet('src')}`, ''));

/** The pictures that the page would leave out or fail to load. */
export async function pictureProblems(read: ReadFile, { folder, prose }: Lesson): Promise<TutorialError[]> {
  const problems: TutorialError[] = [];
  for (const [tag, words] of Object.entries(prose)) {
    const add = (problem: Wording) =>
      problems.push(new TutorialError(`${folder}${tag}.md`, undefined, problem));
    for (const written of new Set(picturesIn(words))) {
      const path = posix.normalize(folder + written.replace(/[?#].*/, ''));
      if (/^\/|[:\\]/.test(written) || path.startsWith('../'))
        add(phrase('fault.picture-outside', { picture: written }));
      else if ((await read(path)) === undefined) add(phrase('fault.no-picture', { picture: written }));
    }
  }
  return problems;
}
