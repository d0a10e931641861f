import type { Wording } from '@manyhands/languages';
import { messages } from '../messages/index.ts';
import type { Problem, Report } from '../report.ts';
import { DUEL } from './duel.ts';
import { BOT, DUEL_BOT, ENGINE, RENDERER, type Track } from './tracks.ts';

function trackOf({ kind, provides }: Report): Track {
  const [only, ...others] = provides;
  if (!only || others.length > 0) return {};
  if (only.role === 'engine') return ENGINE;
  if (only.role === 'renderer') return RENDERER;
  if (kind === 'bot') return only.game === DUEL ? DUEL_BOT : BOT;
  return {};
}

/** The titles of all the steps that a report's `next` is one of. */
export const stepTitlesOf = (report: Report): Wording[] =>
  report.next ? Object.keys(trackOf(report)).map((key) => ({ catalogue: messages, key })) : [];

/** A README can be written at any step. */
export const isAboutReadme = ({ code }: Problem) => code.startsWith('readme-');

/** A finding that could come from several steps is placed by the least that it takes to see it. */
function causeOf({ code, calls = [] }: Problem): string {
  const sentAt = ['first', 'second'].map((team) => calls.findIndex((call) => call.includes(`("${team}", `)));
  const bothSend = !sentAt.includes(-1);
  if (bothSend && (code === 'wrong-damage' || code === 'soldier-shape')) return 'gone-early';
  const hasWalked = calls.slice(Math.max(...sentAt)).some((call) => call.startsWith('// wait'));
  return code === 'soldier-shape' && hasWalked ? 'wrong-distance' : code;
}

/**
 * Gives each finding of an engine, a renderer or a bot its step, puts them in that order, and names the next step.
 * A problem that belongs to no step, such as an error, comes before them all. What the teacher adds comes after them:
 * further functions, and the problems in `ofTeachersTests`.
 */
export function inSteps(report: Report, ofTeachersTests: ReadonlySet<Problem>): Report {
  const steps = Object.entries(trackOf(report)) as [string, readonly string[]][];
  const codes = steps.flatMap(([, own]) => own);
  const place = (found: Problem) => codes.indexOf(causeOf(found));
  const byPlace = (a: Problem, b: Problem) => place(a) - place(b);
  const numbered = (found: Problem): Problem => {
    const step = steps.findIndex(([, own]) => own.includes(causeOf(found))) + 1;
    return step > 0 ? { ...found, step } : found;
  };
  const notes = report.notes.map(numbered).sort(byPlace);
  const hasSteps = [...report.problems, ...notes].some((found) => place(found) >= 0);
  const added = report.problems.filter(
    (problem) => hasSteps && (ofTeachersTests.has(problem) || problem.code === 'required-function'),
  );
  const own = report.problems
    .filter((problem) => !added.includes(problem))
    .map(numbered)
    .sort(byPlace);
  const problems = [...own, ...added];
  const [first] = [...own, ...notes].filter(({ step }) => step).sort(byPlace);
  const isBlocked = own.some((problem) => !problem.step && !isAboutReadme(problem));
  if (!first?.step || isBlocked) return { ...report, problems, notes };
  const [name = ''] = steps[first.step - 1] ?? [];
  const next = { step: first.step, steps: steps.length, name: name.replace('step.', ''), code: first.code };
  return { ...report, problems, notes, next };
}
