import { createWords, isForStudents, type Scores, type Scoring } from '@manyhands/course';
import { isWithdrawn } from '@manyhands/course/edit';
import { inEachLanguage, type Language } from '@manyhands/languages';

type Wording = Record<Language, string>;

/** What the gallery may show of a scored class. */
export interface Standings {
  time: number;
  students: {
    id: string;
    total: number;
    place: number;
    lines: { points: number; held: boolean; upheld: boolean; words: Wording; share?: Wording }[];
  }[];
  /** For each package, the packages whose use of it scores. */
  users: Map<string, string[]>;
  /** Why a package may not be withdrawn. */
  ties: Map<string, 'used' | 'gives' | 'finding'>;
  /** The packages of which every version is withdrawn or taken down. */
  down: string[];
  /** How many findings wait for the teacher. */
  open: number;
  findings: { package: string; rule: string; holds: boolean; words: Wording }[];
}

/** Any other finding about two packages, such as a possible copy, would vanish with either of them. */
const HARMLESS = /^(unused-dependency|extra-tutorial|unlisted-topic|missing-dependency)$/;

/** `time` is when the class began to be read. */
export function standingsOf(scores: Scores, places: Scoring['places'], time: number): Standings {
  const up = new Set(places.filter((one) => !isWithdrawn(one)).map(({ name }) => name));
  const wordsIn = inEachLanguage((language) => createWords(scores.course, { language, forStudents: true }));
  const inEach = (say: (words: typeof wordsIn.en) => string) =>
    inEachLanguage((language) => say(wordsIn[language]));

  const users = new Map<string, string[]>();
  for (const { user, used } of scores.uses.flatMap(({ parts }) => parts)) {
    users.set(used, [...new Set([...(users.get(used) ?? []), user])]);
  }
  const ties: Standings['ties'] = new Map();
  for (const { package: name, of, rule, ruling } of scores.findings) {
    if (!of || HARMLESS.test(rule) || ruling?.action === 'dismiss') continue;
    for (const tied of [name, of]) ties.set(tied, 'finding');
  }
  for (const user of [...users.values()].flat()) ties.set(user, 'gives');
  for (const used of users.keys()) ties.set(used, 'used');
  return {
    time,
    users,
    ties,
    down: [...new Set(places.map(({ name }) => name))].filter((name) => !up.has(name)),
    open: scores.findings.filter(({ ruling }) => !ruling).length,
    students: scores.students.map(({ id, total, place, lines }) => ({
      id,
      total,
      place,
      lines: lines.map((line) => ({
        points: line.points,
        held: line.heldBy.length > 0,
        upheld: line.upheld,
        words: inEach((words) => words.line(line)),
        share: line.share && inEach((words) => words.working(line)[0] ?? ''),
      })),
    })),
    findings: scores.findings.filter(isForStudents).map(({ package: name, rule, holds = false, text }) => ({
      package: name,
      rule,
      holds,
      words: inEach((words) => words.text(text)),
    })),
  };
}
