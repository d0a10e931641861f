import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '@manyhands/languages';
import { kindsAt } from '@manyhands/package-format';
import { at } from './errors.ts';
import type { Calendar, Language } from './model.ts';
import { readTimeZone } from './read/dates.ts';
import { writeAtomically } from './report/save.ts';
import { sampleCourse } from './sample-course.ts';

export interface InitOptions {
  /** This computer's by default. */
  timeZone?: string;
  calendar?: Calendar;
  language?: Language;
  /** One of the kit's whole sample courses, such as `photo-booth`. By default it is the usual one. */
  course?: string;
}

export function courseFile({ timeZone, calendar, language }: Omit<Required<InitOptions>, 'course'>): string {
  const [opens, closes] =
    calendar === 'persian' ? ['1405/07/11', '1405/07/24'] : ['2026-10-05', '2026-10-18'];
  return `# The rules of your course. A line that starts with # is only a comment.
title: My class
language: ${language} # of the reports: ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(LANGUAGES)}
timeZone: ${timeZone} # of every time below
calendar: ${calendar} # gregorian or persian

points:
  unmodified: { user: 1.5, author: 2 } # for a use without change
  edited: { user: 0, author: 1 } # for a use with any edit
  git: 2 # in each level, for a student with a commit of their own
  pairFactor: 0.65 # each member of a pair gets this share of the points

# How many levels a student, or a pair, may code in.
codingLevels: { solo: 1, pair: 2 }

# A team's uses of one level are worth this many uses at most. Tutorials are not limited.
usesPerLevel: 3

# A tutorial earns only on one of these topics.
topics: [git, modules, oop, callbacks, rest-args, engine]

# A submission may use only levels of a lower rank.
# Its level is the one whose kinds include the "manyhands.kind" of its package.json.
# To give a level a window, remove the # before "opens" and "closes". 24:00 is the end of that day.
levels:
  - id: tutorials
    rank: 0
    kinds: [${kindsAt('tutorials').join(', ')}]
    # opens: "${opens} 08:00"
    # closes: "${closes} 24:00"
  - id: core
    rank: 1
    kinds: [${kindsAt('core').join(', ')}]
  - id: art
    rank: 1
    kinds: [${kindsAt('art').join(', ')}]
    coding: false # does not count towards codingLevels
  - id: plugins
    rank: 2
    kinds: [${kindsAt('plugins').join(', ')}]
  - id: final
    rank: 3
    kinds: [${kindsAt('final').join(', ')}]
`;
}

const RULINGS = `# Your decisions, one a line. Each needs a reason, which the report shows.
# The HTML report gives the lines for each finding, ready to copy. Some samples:
#
# - { dismiss: late, package: "@sara/engine", reason: "The school's network was down" }
# - { confirm: possible-copy, package: "@omid/game", of: "@sara/engine", reason: "Omid said so" }
# - { approve: function, name: get_range, package: "@sara/engine", reason: "A good idea" }
# - { approve: topic, name: loops, reason: "Many asked for it" }
# - { add: 2, student: sara, reason: "Helped three teams" }
`;

/** Writes the files of a class folder that are missing, and gives their paths. It replaces nothing. */
export function initClass(folder: string, options: InitOptions = {}): string[] {
  const zone = options.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const timeZone = at('--time-zone', undefined, () => readTimeZone(zone));
  const { calendar = 'gregorian', language = 'en' } = options;
  const settings = { timeZone, calendar, language };
  const { 'course.yaml': rules = courseFile(settings), ...project } =
    options.course === undefined ? {} : sampleCourse(options.course, folder, settings);
  const files: [names: [string, ...string[]], content: string][] = [
    [['course.yaml', 'course.yml'], rules],
    // The byte-order mark makes Excel keep the file in UTF-8.
    [['roster.csv', 'roster.xlsx'], '\ufeffid,name,email,team\r\n'],
    [['rulings.yaml', 'rulings.yml'], RULINGS],
    ...Object.entries(project).map(([path, text]): [[string], string] => [[path], text]),
  ];
  const written = files
    .filter(([names]) => !names.some((name) => existsSync(join(folder, name))))
    .map(([[name], content]) => {
      writeAtomically(join(folder, name), content);
      return join(folder, name);
    });
  if (!existsSync(join(folder, 'submissions'))) mkdirSync(join(folder, 'submissions'));
  return written;
}
