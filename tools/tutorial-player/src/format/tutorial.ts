import type { Wording } from '@manyhands/languages';
import { type ParseError, parse } from 'jsonc-parser';
import { phrase } from '../phrase.ts';
import { TutorialError } from './error.ts';
import { carriesFiles, type Earlier, readExercise } from './exercise.ts';
import type { Lesson, Prose, ReadFile, Track, Translated, Tutorial } from './model.ts';
import { readProse } from './prose.ts';
import { innerPath, lineAt, readText } from './text.ts';

const FORMAT = 1;
const MOST_TRACKS = 20;
const MOST_LESSONS = 100;
const MOST_LANGUAGES = 20;
const SCENARIO = 'scenario.yaml';

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field]))
    : {};

const wordOf = (value: unknown) => (typeof value === 'string' ? value.trim() : '');

async function readJson(read: ReadFile, file: string, fix: Wording) {
  const text = await readText(read, file, fix);
  const errors: ParseError[] = [];
  const fields = fieldsOf(parse(text, errors, { allowTrailingComma: true }));
  if (errors[0]) {
    const problem = phrase('fault.not-json');
    throw new TutorialError(file, lineAt(text, errors[0].offset), problem);
  }
  function refuse(key: string, problem: Wording) {
    const at = text.toLowerCase().indexOf(`"${key}"`);
    return new TutorialError(file, at < 0 ? undefined : lineAt(text, at), problem);
  }
  function folders(key: string, value: unknown, most: number): string[] {
    const paths = Array.isArray(value) ? value.map((name) => innerPath(`${name}`)) : [];
    if (!paths.length || paths.includes(undefined)) {
      throw refuse(key, phrase('fault.not-folders', { key }));
    }
    if (paths.length > most) throw refuse(key, phrase('fault.many-folders', { key, most }));
    const twice = paths.find((path, index) => paths.indexOf(path) < index);
    if (twice !== undefined) throw refuse(key, phrase('fault.listed-twice', { key, twice }));
    return paths as string[];
  }
  return { fields, refuse, folders };
}

const within = (folder: string, name: string) => (name ? `${folder}${name}/` : folder);

async function readTrack(read: ReadFile, folder: string, packageTopic: string): Promise<Track> {
  const { fields, refuse, folders } = await readJson(
    read,
    `${folder}tutorial.json`,
    phrase('fault.track-holds'),
  );
  const format = Number(fields.format);
  if (format > FORMAT) throw refuse('format', phrase('fault.newer-format', { format }));
  if (format !== FORMAT) throw refuse('format', phrase('fault.no-format', { format: `${FORMAT}` }));

  function translated(key: string): Translated<string> {
    const entries = Object.entries(fieldsOf(fields[key])).map(
      ([tag, words]) => [tag, wordOf(words)] as const,
    );
    const isWritten = entries.length ? entries.length <= MOST_LANGUAGES : key === 'about' && !fields[key];
    if (!isWritten || entries.some(([tag, words]) => !words || !/^[a-z]{2,3}(-[a-z]{2,4})?$/.test(tag))) {
      throw refuse(key, phrase('fault.by-language', { key }));
    }
    return Object.fromEntries(entries);
  }

  const type = wordOf(fields.type).toLowerCase() || 'code';
  if (type !== 'code' && type !== 'git') throw refuse('type', phrase('fault.bad-type'));
  const title = translated('title');
  return {
    folder,
    topic: wordOf(fields.topic) || packageTopic,
    type,
    languages: Object.keys(title),
    title,
    about: translated('about'),
    lessons: folders('lessons', fields.lessons, MOST_LESSONS),
  };
}

/** Reads a package's list of tracks, and none of its lessons. */
export async function readTutorial(read: ReadFile): Promise<Tutorial> {
  const { fields, refuse, folders } = await readJson(read, 'package.json', phrase('fault.is-package'));
  const { kind, topic, tracks: listed = ['.'] } = fieldsOf(fields.manyhands);
  if (wordOf(kind).toLowerCase() !== 'tutorial' || !wordOf(topic)) {
    throw refuse('manyhands', phrase('fault.no-kind'));
  }
  const [name, version] = [wordOf(fields.name), wordOf(fields.version)];
  if (!name) throw refuse('name', phrase('fault.no-name'));
  if (!version) throw refuse('version', phrase('fault.no-version'));

  const tracks = await Promise.all(
    folders('tracks', listed, MOST_TRACKS).map((path) => readTrack(read, within('', path), wordOf(topic))),
  );
  for (const track of tracks) {
    if (tracks.find((other) => other.topic === track.topic) === track) continue;
    const problem = phrase('fault.topic-twice', { topic: track.topic });
    throw new TutorialError(`${track.folder}tutorial.json`, undefined, problem);
  }
  return { name, version, tracks };
}

export async function readLessonProse(read: ReadFile, track: Track, id: string, tag: string): Promise<Prose> {
  const file = `${within(track.folder, id)}${tag}.md`;
  const fix = phrase('fault.write-language', { tag });
  return readProse(file, await readText(read, file, fix));
}

async function readMainFile(read: ReadFile, track: Track, id: string) {
  const file = within(track.folder, id) + (track.type === 'git' ? SCENARIO : 'code.md');
  const fix = phrase('fault.write-lesson', { id });
  return { file, text: await readText(read, file, fix) };
}

async function filesBefore(read: ReadFile, track: Track, id: string): Promise<Earlier> {
  const lessons = track.lessons.slice(0, track.lessons.indexOf(id));
  const sources = lessons.map(async (lesson) => ({ lesson, ...(await readMainFile(read, track, lesson)) }));
  const earlier: Earlier = new Map();
  for (const { lesson, file, text } of await Promise.all(sources)) {
    const { starter, solution, readOnly, carried } = readExercise(file, text, earlier);
    for (const [name, text] of Object.entries(solution)) {
      const before = (starter[name] === text && carried[name]) || [];
      earlier.set(name, { lessons: [lesson, ...before], text, isReadOnly: readOnly.includes(name) });
    }
  }
  return earlier;
}

/** Reads one lesson, in all of its track's languages. */
export async function readLesson(read: ReadFile, track: Track, id: string): Promise<Lesson> {
  const folder = within(track.folder, id);
  const { file, text } = await readMainFile(read, track, id);
  const prose = Object.fromEntries(
    await Promise.all(track.languages.map(async (tag) => [tag, await readLessonProse(read, track, id, tag)])),
  );
  if (track.type === 'git') return { id, folder, prose, type: 'git', files: { [SCENARIO]: text } };
  const earlier = carriesFiles(file, text) ? await filesBefore(read, track, id) : new Map();
  return { id, folder, prose, type: 'code', exercise: readExercise(file, text, earlier) };
}
