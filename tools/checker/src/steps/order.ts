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

/** A README can be written at any step. */
export const isAboutReadme = ({ code }: Problem) => code.startsWith('readme-');

/** Wrong damage that shows only when both castles send soldiers comes from a fight. */
function causeOf({ code, calls = [] }: Problem): string {
  const bothSend = ['first', 'second'].every((team) => calls.some((call) => call.includes(`("${team}", `)));
  return code === 'wrong-damage' && bothSend ? 'gone-early' : code;
}

/**
 * Gives each finding of an engine, a renderer or a bot its step, puts them in that order, and names the next step.
 * A problem that belongs to no step, such as an error, comes before them all.
 */
export function inSteps(report: Report): Report {
  const steps = Object.entries(trackOf(report)) as [string, readonly string[]][];
  const codes = steps.flatMap(([, own]) => own);
  const place = (found: Problem) => codes.indexOf(causeOf(found));
  const byPlace = (a: Problem, b: Problem) => place(a) - place(b);
  const numbered = (found: Problem): Problem => {
    const step = steps.findIndex(([, own]) => own.includes(causeOf(found))) + 1;
    return step > 0 ? { ...found, step } : found;
  };
  const problems = report.problems.map(numbered).sort(byPlace);
  const notes = report.notes.map(numbered).sort(byPlace);
  const [first] = [...problems, ...notes].filter(({ step }) => step).sort(byPlace);
  const isBlocked = problems.some((problem) => !problem.step && !isAboutReadme(problem));
  if (!first?.step || isBlocked) return { ...report, problems, notes };
  const [name = ''] = steps[first.step - 1] ?? [];
  const next = { step: first.step, steps: steps.length, name: name.replace('step.', ''), code: first.code };
  return { ...report, problems, notes, next };
}
