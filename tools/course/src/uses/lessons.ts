import { posix } from 'node:path';
import { fieldOf } from '../lists.ts';
import type { Lessons, OwnWork } from '../model.ts';
import { ENOUGH_WORDS } from './own-work.ts';
import { isMarkdown, proseOf, type Source } from './sources.ts';

/** What a lesson on one of the usual topics can hardly avoid, in its words or in its code. */
const TOPIC_WORDS = new Map([
  ['git', /\bgit|commit|branch|گیت|کامیت|شاخه|גיט|קומיט|ענף/i],
  ['modules', /module|import|export|require|package|ماژول|بسته|מודול|חביל/i],
  ['oop', /\boop\b|class|object|prototype|method|کلاس|شیء|شئ|מחלק|אובייקט/i],
  ['callbacks', /call.?back|event|listener|=>|set(Timeout|Interval)|کال.?بک|رویداد|קולבק|אירוע/i],
  ['rest-args', /\brest\b|spread|\bargs\b|argument|parameter|\.\.\.[a-z]|آرگومان|پارامتر|ארגומנט|פרמטר/i],
  ['engine', /engine|get_status|game|castle|soldier|موتور|بازی|قلعه|سرباز|מנוע|משחק|טירה|חייל/i],
]);
/** With no code to show, a lesson names its topic at least once in this many words. */
const WORDS_PER_MENTION = 200;
const CODE = /^[ \t>]*(```|~~~)|^( {4}|\t)\S|<(pre|code|script)\b/m;
/** In a lesson's folder, the player shows no Markdown but these. */
const LESSON_PAGE = /^([a-z]{2,3}(-\w+)?|code)\.md$/i;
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

/** A file's first lines of words, and some from its middle and its end, since an opening is easy to put on anything. */
function passagesOf({ path, text = '' }: Source): number[] {
  const lines = [...(isMarkdown(path) ? proseOf(text) : text).matchAll(/\p{L}.*/gu)];
  const chosen = new Set([0, 1, 2, lines.length >> 1, lines.length - 1]);
  return lines.flatMap(({ index }, at) => (chosen.has(at) ? [index, index + 1] : []));
}

/** What a tutorial shows to its learners: the lessons that it lists, or else everything. `written` are its files that are not all starter code. */
export function readLessons(topic: string, all: Source[], written: Source[], { files }: OwnWork): Lessons {
  const folders = all.filter(({ path }) => posix.basename(path) === 'tutorial.json').flatMap(lessonsOf);
  const isListed = (path: string) =>
    folders.some(
      (folder) =>
        path.startsWith(folder) && (!isMarkdown(path) || LESSON_PAGE.test(path.slice(folder.length))),
    );
  const shown = written.filter(
    ({ role, medium, path }) =>
      role === 'source' && medium !== 'art' && (folders.length === 0 || isListed(path)),
  );
  const words = files.reduce(
    (sum, { path, amount }) => sum + (shown.some((one) => one.path === path) ? amount : 0),
    0,
  );
  const text = shown.flatMap(({ path, text }) => (path.endsWith('.json') ? [] : text)).join('\n');
  const hasCode = CODE.test(text) || shown.some(({ medium }) => medium === 'code');
  const speaks = TOPIC_WORDS.get(topic);
  const mentions = speaks ? (text.match(RegExp(speaks, 'gi'))?.length ?? 0) : Infinity;
  const isOffTopic =
    FILLER.test(text) || mentions === 0 || (!hasCode && mentions * WORDS_PER_MENTION < words);
  return {
    files: shown.map((source) => ({ path: source.path, spans: passagesOf(source) })),
    hasCode,
    doubt:
      folders.length > 0 && words < ENOUGH_WORDS ? 'empty-lessons' : isOffTopic ? 'off-topic' : undefined,
  };
}
