import {
  type CheckSettings,
  checkPackage,
  type ExtraAnswer,
  type Problem,
  type Report,
  runOwnTests,
  stepTitlesOf,
  type TestResult,
  translateReport,
  withAnswers,
} from '@manyhands/checker';
import { LANGUAGE_NAMES, messageOf, type Values } from '@manyhands/languages';
import { entryAt } from '../tools/disk.ts';
import { buildDist, inSource, projectsManifest } from '../tools/dist.ts';
import { PROJECT } from '../tools/mirror.ts';
import { en } from './messages/en.ts';
import { sayIn } from './words.ts';

/** By language, so that the page needs none of the checker's catalogues. */
export type Words = Record<string, string>;

/** `opens` is the file for the editor, if the project has it. */
export type Told = Problem & { readonly words: Words; readonly opens?: string };

/** The checker's report, with places in the source where the code was built from TypeScript. */
export interface Checked extends Report {
  readonly problems: readonly Told[];
  readonly notes: readonly Told[];
  /** Of the skeleton that `next` is a step of. */
  readonly stepTitles: readonly Words[];
}

export interface Tested {
  readonly results: readonly (Omit<TestResult, 'problem'> & { readonly problem?: Told })[];
  readonly printed: readonly string[];
}

const inEveryLanguage = (say: (language: string) => string): Words =>
  Object.fromEntries(Object.keys(LANGUAGE_NAMES).map((language) => [language, say(language)]));

const translated = (problem: Problem, language: string) =>
  `${translateReport({ ok: false, problems: [problem], notes: [], provides: [] }, language).problems[0]?.message}`;

function tell(given: Problem): Told {
  const problem = inSource(given);
  // Where the checker's own words name a command, the workshop has others.
  const key = `instead.${problem.code}` as keyof typeof en;
  const say = (language: string) =>
    key in en ? sayIn(language)(key, problem.params as Values) : translated(problem, language);
  const opens = [problem.file, `node_modules/${problem.file}`].find(
    (path) => entryAt(`${PROJECT}/${path}`)?.bytes,
  );
  return { ...problem, words: inEveryLanguage(say), ...(opens && { opens }) };
}

export async function check({
  answers = [],
  ...settings
}: CheckSettings & { answers?: ExtraAnswer[] }): Promise<Checked> {
  await buildDist();
  const report = withAnswers(await checkPackage(PROJECT, settings), answers, settings.language);
  return {
    ...report,
    problems: report.problems.map(tell),
    notes: report.notes.map(tell),
    stepTitles: stepTitlesOf(report).map((title) =>
      inEveryLanguage((language) => messageOf(title, language)),
    ),
  };
}

export async function test(_: object): Promise<Tested> {
  await buildDist({ checksTypes: /^tsc\b/.test(`${projectsManifest()?.scripts?.test}`) });
  const { results, printed } = await runOwnTests(PROJECT);
  return {
    results: results.map(({ problem, ...result }) => ({ ...result, problem: problem && tell(problem) })),
    printed,
  };
}
