import { readFileSync } from 'node:fs';
import { type Fault, openSandbox } from '@manyhands/sandbox';
import type { Place } from '../bundle/build.ts';
import { type Package, pathIn, type Shelf } from '../bundle/packages.ts';
import { type Finding, finding, shorten } from '../finding.ts';
import { RUNNER } from '../teacher/compile.ts';
import { wordsOf } from '../teacher/explain.ts';
import { type Failure, follow, noTests } from '../teacher/run.ts';
import { diskAnswers } from './answers.ts';
import { createFinder, type Finder } from './finder.ts';
import type { Result } from './tests.ts';

/** For each test. Steps decide, and the time only ends code that spends it inside built-ins, or a very slow computer's. */
export const LIMITS = { megabytes: 256, steps: 60_000_000, ms: 60_000, logLines: 50 };
/** The sandbox lacks these, and so does Node. */
const OF_PAGES =
  /^(document|window|alert|confirm|prompt|Image|Audio\w*|HTMLElement|OffscreenCanvas|\w+Storage|indexedDB|caches|XMLHttpRequest|FileReader)$/;
/** The one hook that is understood: the engine template's, by which each game loads every file anew. */
const PASSES_QUERIES_ON = 'new URL(context.parentURL ?? found.url).search';

/** The innermost place in the package's own files. */
function placeOf({ trace = [] }: Partial<Fault>, finder: Finder): Place {
  const places = trace
    .map(({ file, line }) => ({ ...finder.placeOf(file), line }))
    .filter(({ file }) => file);
  return places.find(({ file }) => !file?.startsWith('@')) ?? places[0] ?? {};
}

function explain(failure: Failure, test: string, finder: Finder): Finding {
  const { fault, reason } = failure;
  const place = placeOf(fault ?? {}, finder);
  const refusal = finder.refusals.get(fault?.message ?? '');
  if (refusal) return refusal;
  if (fault?.kind === 'time') return finding('own-test-long', undefined, place);
  if (fault?.kind === 'syntax') return finding('syntax', { reason: fault.message }, place);
  // The test's author has put it in words.
  const isWorded = reason.how === 'false' || reason.how === 'fail' ? !!reason.hint : reason.how === 'thrown';
  if (isWorded && fault?.name === 'AssertionError')
    return finding('own-test-says', { message: shorten(fault.message, 1000) }, place);
  return { ...wordsOf(failure, `“${test}”`), ...place };
}

/** Runs one file of tests in a sandbox of its own, as Node gives each a process. */
export async function runFile(root: Package, shelf: Shelf, file: string, beat: () => void) {
  const lacks = new Map<string, string>();
  let current = '';
  const onLack = (name: unknown) => void lacks.set(current, lacks.get(current) ?? `${name}`);
  const finder = createFinder(root, shelf, onLack);
  const answers: Record<string, (...given: unknown[]) => unknown> = {
    ...diskAnswers(root, shelf),
    file: () => finder.nameOf({ owner: root, file }),
    lacks: onLack,
    register(hooks) {
      const isKnown = `${hooks}`.includes(encodeURIComponent(PASSES_QUERIES_ON));
      finder.settings.passesQueriesOn ||= isKnown;
      return isKnown;
    },
  };
  const box = await openSandbox({
    modules: { [RUNNER]: readFileSync(new URL('./probes/own-tests.js', import.meta.url), 'utf8') },
    finder,
    limits: LIMITS,
    epoch: Date.now(),
    onAsk: (name, ...given) =>
      Object.hasOwn(answers, `${name}`) ? answers[`${name}`]?.(...given) : undefined,
  });
  const tests = noTests();
  follow(box, {
    settings: { without: [], firstTimer: 0, catchesNothing: false },
    tests,
    run: { tests: [], exports: new Map(), isWhole: false },
    onStep(open) {
      current = open.at(-1) ?? '';
      beat();
    },
  });

  const path = pathIn(root, file);
  const results = [...tests].flatMap(([id, { names, isSuite, outcome, failure }]): Result[] => {
    if (isSuite && !failure) return [];
    const name = names.join(' › ') || path;
    const { lacks: named } = failure?.fault ?? {};
    const lack = lacks.get(id) ?? (named && !OF_PAGES.test(named) ? named : undefined);
    if (lack) {
      const place = { file: path, ...placeOf(failure?.fault ?? {}, finder) };
      return [{ name, outcome: 'unrun', problem: finding('own-test-lacks', { name: lack }, place) }];
    }
    if (!failure) return [{ name, outcome }];
    const problem = { file: path, ...explain(failure, name, finder) };
    return [{ name, outcome: problem.code === 'own-test-long' ? 'unrun' : outcome, problem }];
  });
  return { results, printed: box.takeLogs().map(({ text }) => text) };
}
