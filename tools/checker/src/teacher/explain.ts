import { type Bundle, locate, type Place } from '../bundle/build.ts';
import { type Finding, finding, shorten } from '../finding.ts';
import { BUNDLE, labOf } from '../lab.ts';
import type { Compiled } from './compile.ts';
import { placeInCheck } from './rehearse.ts';
import { type Failure, MOST_TESTS } from './run.ts';

export interface Scene {
  readonly check: Compiled;
  readonly source: Bundle;
  /** The package's main file. */
  readonly main?: string;
}

export function wordsOf({ reason, fault }: Failure, test: string): Finding {
  switch (reason.how) {
    case 'too-many':
      return finding('test-too-many', { most: MOST_TESTS });
    case 'stuck':
      return finding('test-stuck', { test });
    case 'slow':
      return finding('test-slow', { test, ms: `${reason.ms}` });
    case 'plan':
      return finding('test-plan', { test, want: reason.want, got: reason.got });
    case 'thrown':
    case 'misuse':
      if (!fault) return finding('test-fail', { test, hint: '' });
      if (fault.kind === 'time') return finding('test-endless', { test });
      return labOf({ modules: {}, placeOf: () => ({}), beat() {} }).explain(fault, test);
    default: {
      const { how, want = '', got = '', at, hint } = reason;
      const params = { test, want: shorten(want), got: shorten(got), hint: hint ? ` ${hint}` : '' };
      if (how === 'differs' && want === got) return finding('test-alike', params);
      return at
        ? finding('test-differs-at', { ...params, at: at.replace(/^\./, '') })
        : finding(`test-${how}`, params);
    }
  }
}

/** Words for a failed test, with the place in the package and the line of the check. */
export function explain(failure: Failure, test: string, { check, source, main }: Scene): Finding {
  const { fault, suspect } = failure;
  const places: Place[] = [
    locate(source, BUNDLE, fault?.trace),
    locate(source, BUNDLE, suspect && [suspect]),
    { file: main },
  ];
  const { file = '', line = 0 } = placeInCheck(check, fault) ?? {};
  const code = check.files[file]?.split('\n')[line - 1]?.trim();
  return {
    ...wordsOf(failure, test),
    ...places.find((place) => place.file),
    ...(code && { calls: [`// ${file}:${line}`, shorten(code)] }),
  };
}
