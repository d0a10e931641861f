import { posix } from 'node:path';
import { fieldOf } from '../lists.ts';
import type { OwnWork } from '../model.ts';
import { ENOUGH_WORDS } from './own-work.ts';
import type { Source } from './sources.ts';

/** What a lesson on one of the usual topics can hardly avoid, in its words or in its code. */
const TOPIC_WORDS = new Map([
  ['git', /\bgit|commit|branch|گیت|کامیت|شاخه|גיט|קומיט|ענף/i],
  ['modules', /module|import|export|require|package|ماژول|بسته|מודול|חביל/i],
  ['oop', /\boop\b|class|object|prototype|method|کلاس|شیء|شئ|מחלק|אובייקט/i],
  ['callbacks', /call.?back|event|listener|=>|set(Timeout|Interval)|کال.?بک|رویداد|קולבק|אירוע/i],
  ['rest-args', /\brest\b|spread|\bargs\b|argument|parameter|\.\.\.[a-z]|آرگومان|پارامتر|ארגומנט|פרמטר/i],
  ['engine', /engine|get_status|game|castle|soldier|موتور|بازی|قلعه|سرباز|מנוע|משחק|טירה|חייל/i],
]);
const FILLER = /lorem ipsum|لورم ایپسوم|לורם איפסום/i;

/** The folders of the lessons that a `tutorial.json` lists. */
function lessonsOf({ path, text = '' }: Source): string[] {
  try {
    const lessons = fieldOf(JSON.parse(text), 'lessons');
    return Array.isArray(lessons) ? lessons.map((one) => posix.join(posix.dirname(path), `${one}/`)) : [];
  } catch {
    return [];
  }
}

/** Why a tutorial with enough words may still teach its followers nothing. `written` are its files that are not all starter code. */
export function doubtOfLessons(
  topic: string,
  all: Source[],
  written: Source[],
  { files }: OwnWork,
): OwnWork['doubt'] {
  const text = written
    .flatMap(({ role, medium, path, text }) =>
      role === 'source' && medium !== 'art' && !path.endsWith('.json') ? text : [],
    )
    .join('\n');
  if (FILLER.test(text) || TOPIC_WORDS.get(topic)?.test(text) === false) return 'off-topic';
  const folders = all.filter(({ path }) => posix.basename(path) === 'tutorial.json').flatMap(lessonsOf);
  const shown = files.filter(({ path }) => folders.some((folder) => path.startsWith(folder)));
  const words = shown.reduce((sum, { amount }) => sum + amount, 0);
  return folders.length > 0 && words < ENOUGH_WORDS ? 'empty-lessons' : undefined;
}
