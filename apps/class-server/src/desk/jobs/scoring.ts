// Runs in a process of its own, which keeps the class that it has read. So a ruling shows its effect at once,
// and a publish is scored once for both the gallery and the desk.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as course from '@manyhands/course';
import { type Edit, withEdits } from '@manyhands/course/edit';
import { type ClassSetup, readSetup } from '@manyhands/course/folder';
import type { Language } from '@manyhands/languages';
import { standingsOf } from '../../jobs/score.ts';

export interface Settings {
  encoding?: string;
  starterPrints?: string;
  cache?: string;
}

export interface Change {
  id: string;
  name: string;
  team: string;
  /** Nothing for a student who is not on the roster then. */
  before?: number;
  after?: number;
}

export type Gradebook = 'xlsx' | 'csv' | 'moodle' | 'canvas' | 'report';

const entriesIn = (folder: string, wanted: RegExp) =>
  readdirSync(folder)
    .filter((name) => wanted.test(name))
    .sort()
    .map((name) => join(folder, name));

/** Stands for all that reading and comparing the submissions depends on. */
function stampOf(folder: string, teachersFiles: string, setup: ClassSetup, moved: string[]): string {
  const windows = setup.rulings.flatMap((one) =>
    one.action === 'extend'
      ? [one.level, one.team, one.until]
      : 'rule' in one && (one.rule === 'taken-down' || one.rule === 'zip-time')
        ? [one.action, one.package]
        : [],
  );
  const sum = createHash('sha1').update(JSON.stringify([{ ...setup.course, title: '' }, windows, moved]));
  for (const file of entriesIn(teachersFiles, /^(roster|received)\.\w+$/i)) sum.update(readFileSync(file));
  const visit = (path: string) => {
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      const inner = join(path, entry.name);
      if (entry.isDirectory() && entry.name !== 'node_modules') visit(inner);
      const { size, ctimeMs } = statSync(inner, { throwIfNoEntry: false }) ?? {};
      sum.update(`${inner} ${size} ${ctimeMs}\n`);
    }
  };
  for (const path of entriesIn(folder, /^(submissions|withdrawn|starter)$/i))
    if (statSync(path).isDirectory()) visit(path);
  return sum.digest('hex');
}

type Total = Pick<Change, 'id' | 'name' | 'team'> & { total: number };

function changesBetween(before: Total[], after: Total[]): Change[] {
  const byId = (totals: Total[]) => new Map(totals.map((one) => [one.id, one]));
  const [was, now] = [byId(before), byId(after)];
  return [...byId([...before, ...after]).values()]
    .map(({ id, name, team }) => ({ id, name, team, before: was.get(id)?.total, after: now.get(id)?.total }))
    .filter((one) => (one.before ?? 0) !== (one.after ?? 0));
}

export function scoringJobs(folder: string, settings: Settings) {
  /** The class as it is, and as one change would leave it. */
  const read = new Map<string, course.Scoring>();

  async function openWith(teachersFiles: string, moved: string[]) {
    const setup = await readSetup(teachersFiles, settings);
    const stamp = stampOf(folder, teachersFiles, setup, moved);
    const known = read.get(stamp);
    read.delete(stamp);
    if (read.size > 1) read.delete(read.keys().next().value as string);
    const scoring = known ?? (await course.openScoring(folder, { ...settings, teachersFiles, moved }));
    // A class that changed while it was read may be changed back.
    if (known || stamp === stampOf(folder, teachersFiles, await readSetup(teachersFiles, settings), moved))
      read.set(stamp, scoring);
    return { scoring, scores: { ...scoring.under(setup.rulings), course: setup.course } };
  }

  const open = (edits: Edit[] = [], moved: string[] = []) =>
    withEdits(folder, edits, (teachersFiles) => openWith(teachersFiles, moved));

  /** Before its first roster, or with one that cannot be read, a class has no totals. */
  const present = () =>
    open().then(
      ({ scores }) => scores.students,
      (error: Error) => (error.name === 'InputError' ? [] : Promise.reject(error)),
    );

  return {
    async standings() {
      const time = Date.now();
      const { scoring, scores } = await openWith(folder, []);
      return standingsOf(scores, scoring.places, time);
    },

    /** `of` is the student whose points are wanted line by line, and `matter` the finding whose evidence is. */
    async view(language: Language, wanted: { of?: string; matter?: string } = {}) {
      const { scores } = await open();
      const words = course.createWords(scores.course, { language, forStudents: true });
      const held = new Set(scores.submissions.flatMap(({ team, heldBy }) => (heldBy.length > 0 ? team : [])));
      return {
        matters: course.mattersOf(scores, { language }),
        evidence: wanted.matter ? course.showEvidence(scores, wanted.matter, { language }) : '',
        warnings: scores.warnings.map(words.warning),
        students: scores.students.map(({ id, name, team, total, place, levels, lines }) => ({
          ...{ id, name, team, total, place, levels },
          added: lines.reduce((sum, { rule, points }) => sum + (rule === 'added' ? points : 0), 0),
          isHeld: held.has(team),
        })),
        lines: (scores.students.find(({ id }) => id === wanted.of)?.lines ?? []).map((line) => ({
          points: line.points,
          text: words.line(line),
          notes: [...words.working(line), ...line.evidence.slice(0, 3).map(words.evidence)],
        })),
      };
    },

    /** Whose totals a change would alter. */
    compare: async (edits: Edit[], moved: string[]) =>
      changesBetween(await present(), (await open(edits, moved)).scores.students),

    /** Whose totals would differ if another folder took the class's place. */
    compareWith: async (other: string) =>
      changesBetween(await present(), (await course.scoreClass(other, settings)).students),

    places: async () => (await open()).scoring.places,

    async gradebook(kind: Gradebook, language: Language): Promise<string | Uint8Array> {
      const { scores } = await open();
      if (kind === 'moodle') return course.toMoodle(scores, folder, settings.encoding);
      if (kind === 'canvas') return course.toCanvas(scores, folder, settings.encoding);
      return { xlsx: course.toXlsx, csv: course.toCsv, report: course.toHtml }[kind](scores, { language });
    },
  };
}

export type ScoringJobs = ReturnType<typeof scoringJobs>;
export type View = Awaited<ReturnType<ScoringJobs['view']>>;
