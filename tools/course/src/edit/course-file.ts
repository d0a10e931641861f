import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@manyhands/languages';
import { type Document, isMap, isSeq, type YAMLMap, type YAMLSeq } from 'yaml';
import { at } from '../errors.ts';
import { courseFile } from '../init.ts';
import type { Course, Level } from '../model.ts';
import { readCourseFile } from '../read/course-file.ts';
import { readTimeZone, writeMoment, type Zone } from '../read/dates.ts';
import { needEntry } from '../read/setup.ts';
import { tidy } from '../read/typed.ts';
import { filesOfSample } from '../sample-course.ts';
import { changedMeanwhile, type Edit, openText } from './edits.ts';
import { phrase } from './phrase.ts';
import { planGregorian, readTime, yamlInGregorian } from './times.ts';
import { copyAliases, parse, setIn, valueAt, written } from './yaml.ts';

/** The settings as text, by paths such as `points.git` and `levels.0.closes`. A level with an empty id is removed. */
export type CourseFields = Record<string, string>;

const LISTS = /(^|\.)(topics|kinds)$/;
const openCourse = (folder: string) => openText(folder, 'course.yaml', 'course.yml');
const courseIn = (folder: string) => readCourseFile(needEntry(folder, 'course.yaml', 'course.yml'));

function flat(value: unknown, path: string): [string, string][] {
  if (typeof value !== 'object' || value === null) return [[path, `${value ?? ''}`]];
  if (LISTS.test(path)) return [[path, (value as string[]).join(', ')]];
  return Object.entries(value).flatMap(([key, inner]) => flat(inner, path ? `${path}.${key}` : key));
}

function fieldsOf(course: Course): CourseFields {
  const levels = course.levels.map(({ opens, closes, ...level }) => ({
    ...level,
    opens: opens === undefined ? '' : writeMoment(opens, course),
    closes: closes === undefined ? '' : writeMoment(closes, course, true),
  }));
  return Object.fromEntries(flat({ ...course, levels }, ''));
}

/** What course.yaml itself says, without the topics that rulings add. */
export const fieldsOfCourse = (folder: string): CourseFields => fieldsOf(courseIn(folder));

/** A course with no `levels` has the usual ones, which must be written out before one can change. */
function levelsIn(document: Document, top: YAMLMap, usual: Level[]): YAMLSeq {
  const found = valueAt(top, 'levels');
  if (isSeq(found) && found.items.length > 0) {
    found.items = found.items.filter(isMap);
    return found;
  }
  const levels = document.createNode([]) as YAMLSeq;
  const asNode = ({ id, rank, kinds, coding }: Level) =>
    document.createNode({ id, rank: `${rank}`, kinds, coding: `${coding}` }, { flow: true });
  levels.items = isMap(found) ? [found] : usual.map(asNode);
  top.items = top.items.filter(({ value }) => found === undefined || value !== found);
  top.add(document.createPair('levels', levels));
  return levels;
}

/**
 * Sets the fields that differ from those in `seen`, which the teacher's form started with. Whatever else has changed
 * in the file since then stays, and a field that has changed on both sides is refused.
 */
export function planCourse(folder: string, seen: CourseFields, typed: CourseFields): Edit[] {
  const [file, course] = [openCourse(folder), courseIn(folder)];
  const now = fieldsOf(course);
  const zone: Zone = {
    calendar: (typed.calendar ?? course.calendar) === 'persian' ? 'persian' : 'gregorian',
    timeZone: at(file.path, undefined, () => readTimeZone(tidy(typed.timeZone ?? course.timeZone))),
  };
  const changes = Object.entries(typed).flatMap(([path, raw]) => {
    const text = tidy(raw);
    if (text === (seen[path] ?? '')) return [];
    const edge = /\.(opens|closes)$/.exec(path)?.[1];
    const isEnd = edge === 'closes';
    const value =
      edge && text ? writeMoment(readTime(text, zone, isEnd ? 'end' : 'start'), zone, isEnd) : text;
    const id = path.replace(/^(levels\.\d+)\..*/, '$1.id');
    if (value === now[path] && now[id] === (typed[id] ?? seen[id])) return [];
    if (now[path] !== seen[path] || now[id] !== seen[id]) throw changedMeanwhile(file.path);
    return [{ path, value }];
  });
  if (changes.length === 0) return [];

  const document = parse(file.text);
  copyAliases(document);
  if (!isMap(document.contents)) document.contents = document.createNode({});
  const top = document.contents as YAMLMap;
  const levels = changes.some(({ path }) => path.startsWith('levels.'))
    ? levelsIn(document, top, course.levels)
    : undefined;
  const removed = new Set<unknown>();
  for (const { path, value } of changes) {
    const [first = '', index = '', ...rest] = path.split('.');
    const wanted = LISTS.test(path) && value ? value.split(/[,،]/).map(tidy).filter(Boolean) : value;
    if (first !== 'levels' || !levels) {
      setIn(document, top, path.split('.'), wanted);
      continue;
    }
    const place = Math.min(Number(index), course.levels.length);
    levels.items[place] ??= document.createNode({});
    if (rest[0] === 'id' && !value) removed.add(levels.items[place]);
    else setIn(document, levels.items[place] as YAMLMap, rest, wanted);
  }
  if (levels) {
    levels.items = levels.items.filter((level) => !removed.has(level));
    if (levels.items.length === 0) throw new InputError(phrase('no-levels'));
    if (!valueAt(top, 'timeZone')) setIn(document, top, ['timeZone'], zone.timeZone);
  }
  const text = written(document, file.text);
  const leavesPersian = course.calendar === 'persian' && zone.calendar !== 'persian';
  return leavesPersian ? [...file.edit(yamlInGregorian(text)), ...planGregorian(folder)] : file.edit(text);
}

/** Whether course.yaml is still just what `class init` wrote. */
export function isUntouched(folder: string): boolean {
  try {
    return openCourse(folder).text === courseFile(courseIn(folder));
  } catch {
    return false;
  }
}

/** Puts the usual course, or one of the kit's samples, in place of an untouched one. It replaces no other file. */
export function planStart(
  folder: string,
  {
    sample,
    title,
    ...settings
  }: Pick<Course, 'title' | 'language' | 'calendar' | 'timeZone'> & { sample?: string },
): Edit[] {
  const file = openCourse(folder);
  if (!isUntouched(folder)) throw changedMeanwhile(file.path);
  settings.timeZone = at(file.path, undefined, () => readTimeZone(tidy(settings.timeZone)));
  const { 'course.yaml': rules = courseFile(settings), ...project } = sample
    ? filesOfSample(sample, settings)
    : {};
  const document = parse(rules);
  setIn(document, document.contents as YAMLMap, ['title'], tidy(title));
  const others = Object.entries(project).filter(([path]) => !existsSync(join(folder, path)));
  return [
    ...others.map(([path, text]) => ({ path, after: Buffer.from(text) })),
    ...file.edit(written(document, rules)),
  ];
}
