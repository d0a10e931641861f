import { messageOf, withoutIsolates } from '@manyhands/languages';
import { TutorialError } from '../format/error.ts';
import type { Lesson, Prose, ReadFile, Track } from '../format/model.ts';
import { readLesson, readTutorial } from '../format/tutorial.ts';
import { phrase } from '../phrase.ts';
import type { CheckEngine } from '../run/report.ts';
import { exerciseProblems, tryAnswer } from './exercise.ts';
import { readFolder } from './folder.ts';
import { pictureProblems } from './pictures.ts';
import { unlistedParts } from './unlisted.ts';

export type { Failure, Report } from '../run/report.ts';
export { readFolder, tryAnswer };

export interface TutorialProblem {
  /** From the package's folder, with `/`. */
  file: string;
  line?: number;
  /** A whole sentence that names the file, the line and the fix. */
  message: string;
}

export interface TutorialReport {
  /** How many lessons were tried. */
  lessons: number;
  /** Empty if the tutorial keeps its contract. */
  problems: TutorialProblem[];
  /** Lessons and languages that are written, but that learners will not see. */
  notes: TutorialProblem[];
}

const partsOf = ({ hints, checks, done }: Prose) => [
  ...hints.map((_, index) => `## Hint ${index + 1}`),
  ...[...checks.keys()].map((id) => `## Check: ${id}`),
  ...(done ? ['## Done'] : []),
];

function translationProblems({ folder, prose }: Lesson): TutorialError[] {
  const parts = Object.entries(prose).map(([tag, words]) => ({ tag, has: partsOf(words) }));
  return parts.flatMap(({ tag, has }) =>
    [...new Set(parts.flatMap((other) => other.has))]
      .filter((part) => !has.includes(part))
      .map((part) => {
        const source = parts.find((other) => other.has.includes(part))?.tag ?? '';
        return new TutorialError(
          `${folder}${tag}.md`,
          undefined,
          phrase('fault.lacks-part', { part, source }),
        );
      }),
  );
}

async function gitProblems({ folder, prose }: Lesson, files: Record<string, string>) {
  const { checkGitLesson } = await import('@manyhands/git-workbench');
  return (await checkGitLesson(files, Object.keys(prose))).map((message) => {
    const [, file = '', line, problem = message] = /^(\S+?)(?:, line (\d+))?: (.*)$/s.exec(message) ?? [];
    return new TutorialError(folder + file, Number(line) || undefined, problem);
  });
}

function asProblems(error: unknown): TutorialError[] {
  if (error instanceof TutorialError) return [error];
  throw error;
}

async function lessonProblems(
  read: ReadFile,
  track: Track,
  id: string,
  checkEngine?: CheckEngine,
): Promise<TutorialError[]> {
  const lesson = await readLesson(read, track, id);
  const played =
    lesson.type === 'git'
      ? gitProblems(lesson, lesson.files)
      : exerciseProblems(lesson, lesson.exercise, checkEngine);
  return [
    ...(await played),
    ...translationProblems(lesson),
    ...(await pictureProblems(read, lesson).catch(asProblems)),
  ];
}

/**
 * Proves for every lesson that the solution passes, the starter fails, each wrong answer gets its message,
 * and no language lacks a part. With `only`, it tries just the lessons whose folder starts with that path.
 * `## Checker` is proved only if `checkEngine` is given.
 */
export async function checkTutorial(
  folder: string,
  only = '',
  language = 'en',
  checkEngine?: CheckEngine,
): Promise<TutorialReport> {
  const read = readFolder(folder);
  const found: TutorialError[] = [];
  const notes: TutorialError[] = [];
  let lessons = 0;
  try {
    for (const track of (await readTutorial(read)).tracks) {
      notes.push(...(await unlistedParts(folder, track)).filter(({ file }) => file.startsWith(only)));
      for (const id of track.lessons.filter((each) => (track.folder + each).startsWith(only))) {
        lessons++;
        found.push(...(await lessonProblems(read, track, id, checkEngine).catch(asProblems)));
      }
    }
  } catch (error) {
    found.push(...asProblems(error));
  }
  const plain = (error: TutorialError) => ({
    file: error.file,
    line: error.line,
    message: withoutIsolates(messageOf(error, language)),
  });
  return { lessons, problems: found.map(plain), notes: notes.map(plain) };
}
