import type { Problem, Provided, Report } from './report.ts';
import type { Verdict } from './teacher/types.ts';
import { translatorFor, wordsFor } from './words.ts';

export interface FormatSettings {
  readonly language?: string;
  /** Whether to use ANSI colours. `false` by default. */
  readonly colour?: boolean;
  /** 100 by default. */
  readonly columns?: number;
}

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };

/** A package's own words must not move the cursor or retitle the window. */
const harmless = (text: string) => text.replace(/\p{Cc}/gu, ' ');

function wrap(text: string, width: number): string[] {
  const lines = [''];
  for (const word of harmless(text).split(' ')) {
    const line = lines.pop() as string;
    lines.push(
      ...(line && line.length + word.length >= width ? [line, word] : [line ? `${line} ${word}` : word]),
    );
  }
  return lines;
}

/** A report as text for a terminal. */
export function formatReport(
  report: Report,
  { language = 'en', colour, columns = 100 }: FormatSettings = {},
): string {
  const say = translatorFor(language);
  const paint = (style: keyof typeof STYLES, text: string) =>
    colour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  const width = Math.max(Math.min(columns, 100), 40) - 5;
  const placeOf = ({ file, line, code }: Problem) =>
    // The words about a lesson begin with its place.
    file && code !== 'lesson' ? [paint('cyan', harmless(line ? `${file}:${line}` : file))] : [];
  const wordsOf = (problem: Problem) => wrap(wordsFor(language)(problem).message, width);
  const hang = (mark: string, lines: string[]) =>
    lines.map((line, at) => (at === 0 ? ` ${mark} ${line}` : line && `    ${line}`));

  function call(line: string): string[] {
    // A status is long, so it gets a line for each key.
    const [code = '', comment] = harmless(line).split(/ ?\/\/ (.*)/);
    const rows = line.length > width - 2 && comment ? comment.split(/(?<=,) (?="\w+ castle)/) : [comment];
    const [first, ...rest] = rows.map((row, at) =>
      row ? paint('dim', `// ${at > 0 ? '    ' : ''}${row}`) : '',
    );
    const lines =
      rest.length > 0 && code ? [code, first, ...rest] : [[code, first].filter(Boolean).join('  '), ...rest];
    return lines.map((text) => `${paint('dim', '│')} ${text}`);
  }

  function problemLines(problem: Problem, mark: string): string[] {
    const calls = problem.calls?.length
      ? ['', paint('dim', say({ key: 'report.calls' })), ...problem.calls.flatMap(call)]
      : [];
    const lines = [...wordsOf(problem).map((line) => paint('bold', line)), ...placeOf(problem), ...calls];
    return [...hang(mark, lines), ''];
  }

  function providedLine({ role, entry, export: name, game }: Provided): string {
    const from = [entry === '.' ? '' : entry, game].filter(Boolean).join(', ');
    return `    ${role.padEnd(10)} ${harmless(name === '*' || name === role ? '' : `${name} `)}${paint('dim', harmless(from))}`.trimEnd();
  }

  function verdictLine({ name, outcome, isPrivate }: Verdict): string {
    const marks = { passed: paint('green', '✓'), failed: paint('red', '✗'), skipped: '-', todo: '-' };
    return `  ${marks[outcome]} ${harmless(name)}${isPrivate ? paint('dim', ` ${say({ key: 'report.private' })}`) : ''}`;
  }

  const { ok, name, version, kind, provides, next, verdicts = [] } = report;
  // Of all that belongs to a step, only the next thing is told.
  const task = [...report.problems, ...report.notes].find(({ code }) => code === next?.code);
  const problems = report.problems.filter(({ step }) => !step);
  const notes = report.notes.filter(({ step }) => !step);
  const heading =
    next && say({ key: 'report.step', params: { ...next, title: say({ key: `step.${next.name}` }) } });
  const title = harmless([name, version].filter(Boolean).join(' '));
  const count = say({ key: 'report.problems', params: { count: problems.length } });
  function verdict(): string {
    if (ok)
      return (
        paint('green', `✓ ${say({ key: 'report.ok' })}`) + (next ? ` ${say({ key: 'report.better' })}` : '')
      );
    const failing = report.problems.find(({ step }) => step)?.step;
    if (!next || !failing)
      return (
        paint('red', `✗ ${count}`) + (report.problems.length > 1 ? ` ${say({ key: 'report.again' })}` : '')
      );
    const after = failing > next.step ? ` ${say({ key: 'report.needs', params: { step: failing } })}` : '';
    return `${paint('red', `✗ ${say({ key: 'report.unfinished' })}`)}${after}`;
  }
  return [
    ...(title
      ? [paint('bold', title) + (kind ? paint('dim', ` (${kind})`) : ''), ...provides.map(providedLine), '']
      : []),
    ...(task ? [paint('bold', `${heading}`), '', ...problemLines(task, paint('yellow', ' →'))] : []),
    ...(verdicts.length > 0 ? [say({ key: 'report.tests' }), ...verdicts.map(verdictLine), ''] : []),
    ...problems.flatMap((problem, index) => problemLines(problem, paint('red', `${index + 1}.`))),
    ...(notes.length > 0
      ? [
          say({ key: 'report.notes' }),
          ...notes.flatMap((note) => hang(paint('yellow', ' •'), [...wordsOf(note), ...placeOf(note)])),
          '',
        ]
      : []),
    verdict(),
    '',
  ].join('\n');
}
