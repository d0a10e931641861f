import { resolve } from 'node:path';
import { runWatched } from '@manyhands/sandbox/node';
import { type Finding, finding } from './finding.ts';
import type { CheckSettings, Provided, Report } from './report.ts';
import { inSteps } from './steps/order.ts';
import type { News } from './subject.ts';
import type { Verdict } from './teacher/types.ts';
import { wordsFor } from './words.ts';

/** Past this many of one code, the rest say nothing new. */
const MOST_ALIKE = 5;
/** Each costs a whole check. */
const MOST_LATER = 3;

/** An engine that starts with other numbers fails before its first step, whatever else is right in it. */
const isCloser = (report: Report, than: Report) =>
  report.ok ||
  ((report.next?.step ?? 0) - (than.next?.step ?? 0) || than.problems.length - report.problems.length) > 0;

/**
 * Tells whether the package in a folder keeps the contract of its kind. The work is done in another thread and the
 * package's code runs only in the sandbox. Whatever is wrong with the package is in the report, never thrown.
 */
export async function checkPackage(folder: string, settings: CheckSettings = {}): Promise<Report> {
  const { contracts = [], later = [] } = settings;
  let best = await checkByLast(folder, settings);
  if (!best.provides.some(({ role }) => role === 'engine')) return best;
  // Nor need it have the functions that they require.
  const numbers = later.map((one) => ({ ...one, require: contracts.at(-1)?.require ?? [] }));
  for (const one of numbers.slice(-MOST_LATER).reverse()) {
    if (best.ok) break;
    const until = numbers.slice(0, numbers.indexOf(one) + 1);
    const report = await checkByLast(folder, { ...settings, contracts: [...contracts, ...until] });
    if (!report.keeps && isCloser(report, best))
      best = { ...report, keeps: { options: one.options, require: one.require } };
  }
  return best;
}

async function checkByLast(folder: string, settings: CheckSettings): Promise<Report> {
  const { language = 'en', dependencies = {}, contracts = [], patienceMs } = settings;
  const { kinds = [], checks = [], showsPrivate } = settings;
  const verdicts: Verdict[] = [];
  const found = { problem: [] as Finding[], note: [] as Finding[] };
  const teachers = new Set<Finding>();
  const provides: Provided[] = [];
  let identity: Pick<Report, 'name' | 'version' | 'kind'> = {};
  let keeps: Report['keeps'];

  function onNews(news: News) {
    if (news.type === 'identity') identity = news.identity;
    else if (news.type === 'keeps') keeps = news.contract;
    else if (news.type === 'verdict') verdicts.push(news.verdict);
    else if (news.type === 'provided') provides.push(news.provided);
    else {
      const alike = found[news.type].filter(({ code }) => code === news.finding.code);
      const isKnown = alike.some((other) => JSON.stringify(other) === JSON.stringify(news.finding));
      if (!isKnown && alike.length < MOST_ALIKE) found[news.type].push(news.finding);
      if (news.isTeachers) teachers.add(news.finding);
    }
  }
  const worker = new URL('./worker.js', import.meta.url);
  const { hung } = await runWatched(
    worker,
    { folder: resolve(folder), dependencies, language, contracts, kinds, checks, showsPrivate },
    { patienceMs, onNews },
  );
  if (hung) found.problem.push(finding('hung'));

  const words = wordsFor(language);
  const problems = found.problem.map(words);
  const report: Report = JSON.parse(
    JSON.stringify({
      ok: problems.length === 0,
      ...identity,
      problems,
      notes: found.note.map(words),
      provides,
      verdicts: verdicts.length > 0 ? verdicts : undefined,
      keeps,
    }),
  );
  return inSteps(
    report,
    new Set(report.problems.filter((_, at) => teachers.has(found.problem[at] as Finding))),
  );
}
