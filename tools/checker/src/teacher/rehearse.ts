import type { Fault } from '@manyhands/sandbox';
import type { Place } from '../bundle/build.ts';
import { Breach, finding, shorten } from '../finding.ts';
import type { Compiled } from './compile.ts';
import { CHECK, MOST_TESTS, type Ran, type Run, runCheck } from './run.ts';

/** The innermost of the check's own lines that led to a fault. */
export const placeInCheck = (check: Compiled, fault?: Fault): Place | undefined =>
  fault?.trace.flatMap(({ file, line, column }) => (file === CHECK && check.placeOf(line, column)) || [])[0];

/**
 * Runs a check with no package, to find the faults that are its own, and throws a `Breach` for the first.
 * What may come only of the missing package is let pass.
 */
export async function rehearse(check: Compiled, path: string, beat: () => void): Promise<Run> {
  const run = await runCheck(check, { beat });
  const source = Object.values(check.files).join('\n');
  const mayUsePackage =
    run.tookExports !== false || check.imports.get('.')?.includes('default') || /\bdefault\b/.test(source);
  const isOwn = ({ failure, isSuite }: Ran) =>
    failure &&
    (/^(misuse|too-many)$/.test(failure.reason.how) ||
      failure.fault?.kind === 'syntax' ||
      /is not (defined|initialized)/.test(failure.fault?.message ?? '') ||
      (isSuite && !mayUsePackage));

  // A test that the stand-in has cut short may have left things amiss for later ones.
  const first = run.tests.find((test) => test.failure && test.failure.reason.how !== 'plan');
  const isTypo = ({ failure }: Ran) => /^'[^']+' is not defined/.test(failure?.fault?.message ?? '');
  const failure = (first && isOwn(first) ? first : run.tests.find(isTypo))?.failure;
  if (failure) {
    const { reason, fault } = failure;
    const place = placeInCheck(check, fault) ?? { file: path };
    if (reason.how === 'too-many') throw new Breach(finding('test-too-many', { most: MOST_TESTS }, place));
    const [, name] = /^'([^']+)' is not defined/.exec(fault?.message ?? '') ?? [];
    if (name && !fault?.lacks) throw new Breach(finding('check-unknown-name', { name }, place));
    const error = reason.how === 'stuck' ? 'It waits for ever' : `${fault?.message}`;
    throw new Breach(finding('check-throws', { error: shorten(error, 300) }, place));
  }
  if (run.tests.every(({ isSuite }) => isSuite) && !/\b(test|it)\s*(\.\w+\s*)?\(/.test(source))
    throw new Breach(finding('check-empty', undefined, { file: path }));
  return run;
}
