import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@manyhands/languages';
import type { Course } from './model.ts';
import { phrase } from './phrase.ts';
import { readCourseFile } from './read/course-file.ts';
import { writeMoment } from './read/dates.ts';
import { kindsOf } from './read/project.ts';
import { findEntry } from './read/setup.ts';
import { asId } from './read/typed.ts';

/** The checks and starters of a course are of no use beside a course.yaml that lacks its kinds. */
function refuseOtherCourse(source: string, folder: string): void {
  const file = findEntry(folder, 'course.yaml', 'course.yml');
  if (!file) return;
  const had = kindsOf(readCourseFile(file));
  const kind = readdirSync(join(source, 'starter')).find((one) => !had.includes(one));
  if (kind) throw new InputError(phrase('project.other-course', { kind }), { file });
}

type Settings = Pick<Course, 'language' | 'timeZone' | 'calendar'>;

const courses = fileURLToPath(new URL('../courses', import.meta.url));

/** The names of the courses that come with the kit. */
export const sampleCourses = (): string[] => readdirSync(courses);

function sourceOf(typed: string): string {
  const [name, names] = [asId(typed), sampleCourses()];
  if (!names.includes(name))
    throw new InputError(phrase('project.no-course', { name: typed, names: names.join(', ') }), {
      file: '--course',
    });
  return join(courses, name);
}

/** The files of a sample, for a class folder that has no other course. */
export function sampleCourse(typed: string, folder: string, settings: Settings): Record<string, string> {
  refuseOtherCourse(sourceOf(typed), folder);
  return filesOfSample(typed, settings);
}

/** The files of one of the courses that come with the kit, by path, with the teacher's settings put in. */
export function filesOfSample(typed: string, settings: Settings): Record<string, string> {
  const source = sourceOf(typed);
  const files: Record<string, string> = {};
  const news: Record<string, string> = {};
  for (const found of readdirSync(source, { recursive: true, encoding: 'utf8' }).sort()) {
    if (!statSync(join(source, found)).isFile()) continue;
    const text = readFileSync(join(source, found), 'utf8');
    const language = /^announcements\.(\w+)\.md$/.exec(found)?.[1];
    if (language) news[language] = text;
    else files[found.replaceAll('\\', '/')] = text;
  }
  const [today = ''] = writeMoment(Date.now(), settings).split(' ');
  return {
    ...files,
    'course.yaml': `${files['course.yaml']}`.replace(
      /^(language|timeZone|calendar): \S+/gm,
      (_, key: keyof typeof settings) => `${key}: ${settings[key]}`,
    ),
    'announcements.md': `${news[settings.language] ?? news.en}`.replaceAll('TODAY', today),
  };
}
