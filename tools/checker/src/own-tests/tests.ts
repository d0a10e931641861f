import { resolve } from 'node:path';
import { runWatched } from '@manyhands/sandbox/node';
import { type Finding, finding } from '../finding.ts';
import type { Problem } from '../report.ts';
import type { Verdict } from '../teacher/types.ts';
import { wordsFor } from '../words.ts';

export interface TestResult {
  /** With the suites around it. A file that fails as a whole is named by its path. */
  readonly name: string;
  /** `unrun` is no verdict: the test needs something that the sandbox lacks, or more time than it gives. */
  readonly outcome: Verdict['outcome'] | 'unrun';
  readonly problem?: Problem;
}

export interface OwnTests {
  readonly results: TestResult[];
  /** The first lines that the code printed. */
  readonly printed: string[];
}

export type Result = Omit<TestResult, 'problem'> & { readonly problem?: Finding };

/** The file that comes next, or what came of it. */
export type TestNews = { path: string } | { results: Result[]; printed: string[] };

/** Longer than the sandbox gives a test, which it ends with a better word and a line. */
const PATIENCE_MS = 75_000;

/** Runs the tests that `node --test` would, in the sandbox, for where there is no Node. */
export async function runOwnTests(folder: string, language = 'en'): Promise<OwnTests> {
  const all: Result[] = [];
  const printed: string[] = [];
  let path = '';
  function onNews(news: TestNews): void {
    if ('path' in news) path = news.path;
    else {
      all.push(...news.results);
      printed.push(...news.printed);
    }
  }
  const thread = new URL('./testing.js', import.meta.url);
  const { hung } = await runWatched(thread, resolve(folder), { patienceMs: PATIENCE_MS, onNews });
  if (hung)
    all.push({ name: path, outcome: 'unrun', problem: finding('own-test-long', undefined, { file: path }) });
  const words = wordsFor(language);
  return {
    results: all.map(({ problem, ...rest }) => (problem ? { ...rest, problem: words(problem) } : rest)),
    printed,
  };
}
