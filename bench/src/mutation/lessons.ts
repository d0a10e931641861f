import { checkEngineFiles } from '@manyhands/checker/engine';
import { tryAnswer } from '@manyhands/tutorial-player/check';
import { type Exercise, type Files, readLesson, readTutorial } from '@manyhands/tutorial-player/format';
import { readKitTutorial } from '@manyhands/tutorials';
import { mutantsOf } from './mutants.ts';

export interface LessonMutant {
  readonly name: string;
  readonly exercise: Exercise;
  readonly files: Files;
}

/** The mutants of each script that a solution of the kit changes. */
export async function lessonMutants(): Promise<LessonMutant[]> {
  const all: LessonMutant[] = [];
  for (const track of (await readTutorial(readKitTutorial)).tracks) {
    for (const id of track.lessons) {
      const lesson = await readLesson(readKitTutorial, track, id);
      if (lesson.type !== 'code') continue;
      const { exercise } = lesson;
      for (const [file, code] of Object.entries(exercise.solution)) {
        if (code === exercise.starter[file] || !file.endsWith('.js')) continue;
        for (const { name, source } of mutantsOf(code))
          all.push({
            name: `${track.topic}/${id} ${name}`,
            exercise,
            files: { ...exercise.solution, [file]: source },
          });
      }
    }
  }
  return all;
}

export async function passesLesson({ exercise, files }: LessonMutant): Promise<boolean> {
  const quickly: typeof checkEngineFiles = (files, entry) =>
    checkEngineFiles(files, entry, { isQuick: true });
  return !(await tryAnswer(exercise, files, quickly)).failure;
}
