import { TutorialError } from '../format/error.ts';
import type { Exercise, Files, Lesson } from '../format/model.ts';
import { idOf } from '../format/text.ts';
import { mistakeOf, type Report, type Spot } from '../run/report.ts';
import { runChecks } from '../run/run.ts';

/** Long, so that a busy machine fails no lesson. Endless loops are stopped by their steps. */
const PACE = { ms: 10_000 };

const placeOf = ({ file = 'code.md', line }: Spot) => (line ? ` (${file}, line ${line})` : '');

function describe({ checks, passed, failure }: Report): string {
  if (!failure) return 'it passes every check';
  const where = checks[passed] === undefined ? '' : `in the check "${checks[passed]}", `;
  switch (failure.kind) {
    case 'mistake':
      return `${where}it gets the mistake "${failure.id}"`;
    case 'expected':
      return `${where}${failure.code} should be ${failure.expected}, but is ${failure.actual}`;
    case 'absent':
      return `${where}${failure.file} does not export ${failure.name}`;
    case 'error':
      return `${where}it stops with ${failure.message}${placeOf(failure)}`;
    case 'stuck':
      return `${where}it waits for ever`;
    default:
      return `${where}it runs out of ${failure.kind}${placeOf(failure)}`;
  }
}

const UNIMPORTED =
  /^ReferenceError: '(check|expect|load|mistake|errorOf|advance|output|read)' is not defined/;
const UNAWAITED = /(?:^|[=;{])\s*(load|advance|errorOf)\(/m;

/** Advice on a slip in the checks themselves, which looks like a fault of the solution. */
function slipIn(checks: string, { failure }: Report): string {
  const [, unimported] =
    (failure?.kind === 'error' && !failure.file && UNIMPORTED.exec(failure.message)) || [];
  if (unimported) return ` Import ${unimported} from 'manyhands:checks' at the top of the checks.`;
  const [, unawaited] = UNAWAITED.exec(checks) ?? [];
  return unawaited ? ` Write await before ${unawaited}(…).` : '';
}

/** Runs the solution, the starter and every wrong answer, and gives what is not as the lesson says. */
export async function exerciseProblems(lesson: Lesson, exercise: Exercise): Promise<TutorialError[]> {
  const problems: TutorialError[] = [];
  const add = (file: string, problem: string, line?: number) =>
    problems.push(new TutorialError(lesson.folder + file, line, problem));
  const run = (files: Files) => runChecks({ files, packages: exercise.packages }, exercise.checks, PACE);

  const solved = await run(exercise.solution);
  if (solved.failure) {
    add('code.md', `The solution must pass, but ${describe(solved)}.${slipIn(exercise.checks, solved)}`);
    return problems;
  }
  const started = await run(exercise.starter);
  if (!started.failure)
    add('code.md', 'The starter passes already. Add a check that only a solution passes.');

  for (const { mistake, line, files } of exercise.wrong) {
    const report = await run(files);
    if (mistakeOf(report.failure) === mistake) continue;
    const mend = `Have a check call mistake('${mistake}') for it, before anything else fails.`;
    add(
      'code.md',
      `This wrong answer must get the mistake "${mistake}", but ${describe(report)}. ${mend}`,
      line,
    );
  }

  const listed = new Set(exercise.wrong.map(({ mistake }) => mistake));
  const called = [...exercise.checks.matchAll(/^(?!\s*\/\/).*?\bmistake\(\s*['"]([^'"]+)['"]\s*\)/gm)];
  const needed = new Set([...listed, ...called.map(([, name = '']) => idOf(name))]);
  if (started.failure?.kind === 'mistake') listed.add(started.failure.id);
  const checks = solved.checks.map(idOf);
  for (const [tag, prose] of Object.entries(lesson.prose)) {
    for (const id of new Set([...needed, ...listed])) {
      if (!prose.mistakes.has(id))
        add(`${tag}.md`, `The mistake "${id}" has no message. Add ## Mistake: ${id}`);
    }
    for (const id of prose.mistakes.keys()) {
      if (!listed.has(id)) add(`${tag}.md`, `No wrong answer shows "${id}". Add ## Wrong: ${id} to code.md.`);
    }
    for (const id of prose.checks.keys()) {
      if (!checks.includes(id))
        add(`${tag}.md`, `code.md has no check "${id}". It has: ${checks.join(', ')}.`);
    }
  }
  return problems;
}
