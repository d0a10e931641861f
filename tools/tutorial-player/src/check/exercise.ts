import type { Wording } from '@manyhands/languages';
import { TutorialError } from '../format/error.ts';
import type { Exercise, Files, Lesson } from '../format/model.ts';
import { idOf } from '../format/text.ts';
import { phrase } from '../phrase.ts';
import { checkAnswer } from '../run/answer.ts';
import { type CheckEngine, mistakeOf, type Report, type Spot } from '../run/report.ts';

/** Long, so that a busy machine fails no lesson. Endless loops are stopped by their steps. */
const PACE = { ms: 10_000 };

/** Checks one answer as the page does. `files` holds every file of the lesson. */
export const tryAnswer = (exercise: Exercise, files: Files, checkEngine?: CheckEngine): Promise<Report> =>
  checkAnswer(exercise, files, PACE, checkEngine);

const placeOf = ({ file = 'code.md', line }: Spot) =>
  line ? [' (', phrase('fault.place', { file, line: `${line}` }), ')'] : '';

function describe({ checks, passed, failure }: Report): Wording {
  if (!failure) return phrase('fault.passes');
  const where = checks[passed] === undefined ? '' : phrase('fault.in-check', { check: checks[passed] });
  switch (failure.kind) {
    case 'mistake':
      return phrase('fault.gets-mistake', { where, id: failure.id });
    case 'expected':
      return phrase('fault.expected', {
        where,
        code: failure.code,
        expected: failure.expected,
        actual: failure.actual,
      });
    case 'absent':
      return phrase('fault.absent', { where, file: failure.file, name: failure.name });
    case 'error':
      return phrase('fault.stops', { where, message: failure.message, place: placeOf(failure) });
    case 'breach':
      return phrase('fault.stops', { where, message: failure.breaches[0]?.words.en ?? '', place: '' });
    case 'stuck':
      return phrase('fault.stuck', { where });
    default:
      return phrase('fault.runs-out', { where, kind: failure.kind, place: placeOf(failure) });
  }
}

const UNIMPORTED =
  /^ReferenceError: '(check|expect|load|mistake|errorOf|advance|output|read|wrote|createScreen)' is not defined/;
const UNAWAITED = /(?:^|[=;{])\s*(load|advance|errorOf)\(/m;

/** Advice on a slip in the checks themselves, which looks like a fault of the solution. */
function slipIn(checks: string, { failure }: Report): Wording {
  const [, unimported] =
    (failure?.kind === 'error' && !failure.file && UNIMPORTED.exec(failure.message)) || [];
  if (unimported) return phrase('fault.unimported', { name: unimported });
  const [, unawaited] = UNAWAITED.exec(checks) ?? [];
  return unawaited ? phrase('fault.unawaited', { name: unawaited }) : '';
}

/** Runs the solution, the starter and every wrong answer, and gives what is not as the lesson says. */
export async function exerciseProblems(
  lesson: Lesson,
  exercise: Exercise,
  checkEngine?: CheckEngine,
): Promise<TutorialError[]> {
  const problems: TutorialError[] = [];
  const add = (file: string, problem: Wording, line?: number) =>
    problems.push(new TutorialError(lesson.folder + file, line, problem));
  const run = (files: Files) => tryAnswer(exercise, files, checkEngine);

  const solved = await run(exercise.solution);
  if (solved.failure) {
    add(
      'code.md',
      phrase('fault.solution-fails', { outcome: describe(solved), advice: slipIn(exercise.checks, solved) }),
    );
    return problems;
  }
  const started = await run(exercise.starter);
  if (!started.failure) add('code.md', phrase('fault.starter-passes'));

  for (const { mistake, line, files } of exercise.wrong) {
    const report = await run(files);
    if (mistakeOf(report.failure) === mistake) continue;
    add('code.md', phrase('fault.wrong-answer', { mistake, outcome: describe(report) }), line);
  }

  const listed = new Set(exercise.wrong.map(({ mistake }) => mistake));
  const called = [...exercise.checks.matchAll(/^(?!\s*\/\/).*?\bmistake\(\s*['"]([^'"]+)['"]\s*\)/gm)];
  const needed = new Set([...listed, ...called.map(([, name = '']) => idOf(name))]);
  if (started.failure?.kind === 'mistake') listed.add(started.failure.id);
  const checks = solved.checks.map(idOf);
  for (const [tag, prose] of Object.entries(lesson.prose)) {
    for (const id of new Set([...needed, ...listed])) {
      if (!prose.mistakes.has(id)) add(`${tag}.md`, phrase('fault.no-message', { id }));
    }
    for (const id of prose.mistakes.keys()) {
      if (!listed.has(id)) add(`${tag}.md`, phrase('fault.no-wrong-answer', { id }));
    }
    for (const id of prose.checks.keys()) {
      if (!checks.includes(id))
        add(`${tag}.md`, phrase('fault.no-such-check', { id, checks: checks.join(', ') }));
    }
  }
  return problems;
}
