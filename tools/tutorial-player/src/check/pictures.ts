import { posix } from 'node:path';
import MarkdownIt from 'markdown-it';
import { TutorialError } from '../format/error.ts';
import type { Lesson, Prose, ReadFile } from '../format/model.ts';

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
    const add = (problem: string) =>
      problems.push(new TutorialError(`${folder}${tag}.md`, undefined, problem));
    for (const written of new Set(picturesIn(words))) {
      const path = posix.normalize(folder + written.replace(/[?#].*/, ''));
      if (/^\/|[:\\]/.test(written) || path.startsWith('../'))
        add(
          `The picture ${written} must be a file of the package. Put it in the lesson's folder, and give just its name.`,
        );
      else if ((await read(path)) === undefined)
        add(`There is no picture ${written}. Put it in the lesson's folder, or check its spelling.`);
    }
  }
  return problems;
}
