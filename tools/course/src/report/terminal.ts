import { InputError } from '@manyhands/languages';
import { type Finding, isEdit } from '../model.ts';
import { phrase } from '../phrase.ts';
import { asId, asKey } from '../read/typed.ts';
import type { Scores } from '../rules/apply-rules.ts';
import { heldNotes } from './held.ts';
import { createWords, type ReportOptions, type Words } from './words.ts';

/** A student's file name must not be able to move the cursor or recolour the screen. */
const printable = (lines: string[]) =>
  `${lines.map((line) => line.replace(/\p{Cc}/gu, '�').trimEnd()).join('\n')}\n`;

const section = (title: string, lines: string[]) =>
  lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];

function findingLines(finding: Finding, words: Words): string[] {
  const [sentence, detail = []] = words.apart(finding.text);
  const details = [
    detail,
    ...(finding.evidence ?? []).map(words.evidence),
    words.verdict(finding) ?? [],
  ].flat();
  return [`${finding.rule}: ${sentence}`, ...details.map((line) => `    ${line}`)];
}

/**
 * Names come last and everything before them is ASCII. Terminals disagree about the width and the
 * direction of Persian and Hebrew, and this way no column depends on either.
 */
function ranking({ course, students, submissions }: Scores): string[] {
  const held = new Set(submissions.filter(({ heldBy }) => heldBy.length > 0).map(({ team }) => team));
  const levels = course.levels.map(({ id }) => id);
  const headings = levels.map((id, index) => (/^[ -~]+$/.test(id) ? id : `L${index + 1}`));
  const rows = students
    .toSorted((a, b) => a.place - b.place)
    .map(({ id, name, team, place, total, levels: points }) => ({
      cells: [
        String(place),
        ...levels.map((level) => points[level]?.toFixed(2).replace(/^0\.00$/, '-') ?? ''),
        total.toFixed(2),
      ],
      id: held.has(team) ? `${id}*` : id,
      name,
    }));
  const all = [{ cells: ['#', ...headings, 'total'], id: 'id', name: 'name' }, ...rows];
  const widths = all.reduce<number[]>(
    (most, { cells }) => cells.map((cell, index) => Math.max(most[index] ?? 0, cell.length)),
    [],
  );
  const idWidth = all.reduce((most, { id }) => Math.max(most, id.length), 0);
  const lines = all.map(({ cells, id, name }) =>
    [...cells.map((cell, index) => cell.padStart(widths[index] ?? 0)), id.padEnd(idWidth), name].join('  '),
  );
  const key = headings.flatMap((heading, index) =>
    heading === levels[index] ? [] : [`${heading}: ${levels[index]}`],
  );
  return [...lines, ...key];
}

export function toTable(scores: Scores, options?: ReportOptions): string {
  const words = createWords(scores.course, options);
  const { students, submissions, uses } = scores;
  return printable([
    scores.course.title,
    words.say('summary', { students: students.length, submissions: submissions.length, uses: uses.length }),
    '',
    ...ranking(scores),
    ...heldNotes(scores).flatMap((key) => ['', `* ${words.say(key)}`]),
    ...section(
      words.say('findings'),
      scores.findings.flatMap((finding) => findingLines(finding, words)),
    ),
    ...section(
      words.say('edited'),
      uses
        .filter(({ state }) => state === 'edited')
        .flatMap(({ user, used, evidence }) => [
          words.say('line.uses.edited', { package: user, other: used }),
          ...evidence.filter(isEdit).map((item) => `    ${words.evidence(item)}`),
        ]),
    ),
    ...section(
      words.say('small'),
      scores.small.length > 0
        ? [[...new Set(scores.small.map((one) => one.package))].join(', '), words.say('small-where')]
        : [],
    ),
    ...section(words.say('rulings'), scores.rulings.flatMap(words.grant)),
    ...section(
      words.say('mutual'),
      scores.mutual.map(([a, b]) => words.say('mutual-use', { a, b })),
    ),
    ...section(words.say('warnings'), scores.warnings.map(words.warning)),
  ]);
}

/** Answers "why do I have 7.5?" for a student's id or name. */
export function explain(scores: Scores, who: string, options?: ReportOptions): string {
  const words = createWords(scores.course, { forStudents: true, ...options });
  const byId = scores.students.filter(({ id }) => id === asId(who));
  const matches = byId.length > 0 ? byId : scores.students.filter(({ name }) => asKey(name) === asKey(who));
  const [student, namesake] = matches;
  if (!student || namesake) {
    const ids = (namesake ? matches : scores.students).map(({ id }) => id).join(', ');
    const problem = namesake ? phrase('explain.several') : phrase('explain.unknown');
    throw new InputError(phrase('explain.give-id', { problem, ids }), { file: `"${who}"` });
  }
  const own = new Set(scores.submissions.filter(({ team }) => team === student.team).map(({ name }) => name));
  const findings = scores.findings.filter(
    (finding) =>
      own.has(finding.package) ||
      (finding.rule !== 'possible-copy' && own.has(finding.of ?? '')) ||
      [student.id, student.team].some((scope) => finding.package.startsWith(`@${scope}/`)),
  );
  const extensions = scores.rulings.filter((ruling) => 'team' in ruling && ruling.team === student.team);
  const row = (points: string, text: string) => `${points.padStart(8)}  ${text}`;
  return printable([
    `${student.id}: ${student.name}`,
    '',
    ...student.lines.flatMap((line) => [
      row(String(Number(line.points.toFixed(6))), words.line(line)),
      ...[...line.evidence.map(words.evidence), ...words.working(line)].map((text) => row('', `  ${text}`)),
    ]),
    ...(student.lines.length === 0 ? [row('', words.say(own.size > 0 ? 'no-lines' : 'no-submissions'))] : []),
    row('------', ''),
    row(student.total.toFixed(2), words.say('total')),
    ...section(
      words.say('submissions'),
      scores.submissions.filter(({ name }) => own.has(name)).map((entry) => words.submission(entry)),
    ),
    ...section(
      words.say('findings'),
      findings.flatMap((finding) => findingLines(finding, words)),
    ),
    ...section(words.say('rulings'), extensions.flatMap(words.grant)),
    ...section(
      words.say('warnings'),
      scores.warnings.filter(({ params }) => own.has(String(params.package))).map(words.warning),
    ),
  ]);
}
