// How far each student is in the lessons, from the work that the lessons' page has saved to the class.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord } from '../shelf/release.ts';

export interface Lesson {
  topic: string;
  lesson: string;
  isPassed: boolean;
  hints: number;
  /** When it was last edited or passed. It is 0 if only hints were opened. */
  at: number;
}

const KEY = 'manyhands:learn:';

/** A student's page wrote it, so nothing in it is taken on trust. */
function lessonIn(file: string): Lesson | undefined {
  try {
    const { key, text } = JSON.parse(readFileSync(file, 'utf8'));
    const work: unknown = key.startsWith(KEY) ? JSON.parse(text) : undefined;
    if (!isRecord(work) || typeof work.topic !== 'string' || typeof work.lesson !== 'string')
      return undefined;
    const times = [work.passed, ...Object.values(isRecord(work.drafts) ? work.drafts : {})].map((one) =>
      isRecord(one) && typeof one.at === 'number' ? one.at : 0,
    );
    return {
      topic: work.topic.slice(0, 60),
      lesson: work.lesson.slice(0, 60),
      isPassed: isRecord(work.passed),
      hints: Number.isInteger(work.hints) ? Math.max(0, Number(work.hints)) : 0,
      at: Math.min(
        Date.now(),
        times.reduce((a, b) => Math.max(a, b), 0),
      ),
    };
  } catch {
    return undefined;
  }
}

/** Gives a function that tells a student's lessons, latest first. It reads only the files that have changed. */
export function followLessons(folder: string) {
  type Files = Map<string, { stamp: number; lesson?: Lesson }>;
  const known = new Map<string, { stamp: number; files: Files }>();
  return (id: string): { hasWork: boolean; lessons: Lesson[] } => {
    const own = join(folder, 'server', 'work', `@${id}`);
    const found = statSync(own, { throwIfNoEntry: false });
    if (!found?.isDirectory()) return { hasWork: false, lessons: [] };
    let { stamp, files }: { stamp: number; files: Files } = known.get(id) ?? { stamp: 0, files: new Map() };
    // Each save is a rename, which changes the folder's own time. Some disks keep that time only to two seconds.
    if (stamp !== found.mtimeMs || Date.now() - stamp < 5000) {
      const earlier = files;
      files = new Map();
      for (const name of readdirSync(own).filter((one) => one.endsWith('.json'))) {
        const { ctimeMs = 0 } = statSync(join(own, name), { throwIfNoEntry: false }) ?? {};
        const old = earlier.get(name);
        files.set(name, old?.stamp === ctimeMs ? old : { stamp: ctimeMs, lesson: lessonIn(join(own, name)) });
      }
      known.set(id, { stamp: found.mtimeMs, files });
    }
    const lessons = [...files.values()].flatMap(({ lesson }) => lesson ?? []);
    return { hasWork: files.size > 0, lessons: lessons.sort((a, b) => b.at - a.at) };
  };
}
