import { inspect } from 'sandbox:tools';
import { difference, isLooselyEqual, type Manner } from './compare.ts';
import type { Mismatch } from './news.ts';

type Fn = (...args: unknown[]) => unknown;

const MOST_CHARACTERS = 300;

export function show(value: unknown): string {
  if (Object.is(value, -0)) return '-0';
  if (typeof value === 'bigint') return `${value}n`;
  if (!ArrayBuffer.isView(value) || value instanceof DataView)
    return inspect(value).slice(0, MOST_CHARACTERS);
  return `${value.constructor.name} ${show(Array.from((value as Uint8Array).subarray(0, 60)))}`;
}

export class AssertionError extends Error {
  constructor(options: { message?: string; actual?: unknown; expected?: unknown; operator?: string } = {}) {
    const { message, actual, expected, operator } = options;
    super(message ?? `${show(actual)} ${operator} ${show(expected)}`);
    const generatedMessage = message === undefined;
    Object.assign(this, { generatedMessage, code: 'ERR_ASSERTION', actual, expected, operator });
  }
}
AssertionError.prototype.name = 'AssertionError';

/** What the runner knows of the assertions. */
export const ledger = {
  mismatches: new WeakMap<object, Mismatch>(),
  /** The errors of failed assertions that nothing is known to have expected, each with its test. */
  loose: new Map<unknown, unknown>(),
  owner: undefined as unknown,
  /** Those of `rejects` and `doesNotReject`, which a check may forget to await. */
  pending: new Set<Promise<unknown>>(),
  isLenient: false,
};

function refuse(
  operator: string,
  mismatch: Mismatch,
  message: unknown,
  actual?: unknown,
  expected?: unknown,
) {
  if (ledger.isLenient) return;
  const hint =
    message === undefined ? undefined : String(message instanceof Error ? message.message : message);
  const error =
    message instanceof Error ? message : new AssertionError({ message: hint, actual, expected, operator });
  ledger.mismatches.set(error, { ...mismatch, hint: hint?.slice(0, MOST_CHARACTERS) });
  ledger.loose.set(error, ledger.owner);
  throw error;
}

function differs(got: unknown, want: unknown, at = ''): Mismatch {
  const [a, b] = [show(got), show(want)];
  if (a !== b) return { how: 'differs', got: a, want: b, at };
  // Two long lists may begin alike.
  if (Array.isArray(got) && Array.isArray(want) && got.length !== want.length)
    return differs(got.length, want.length, `${at}.length`);
  return { how: 'differs', got: a, want: b, at };
}

function comparisons(name: string, find: (got: unknown, want: unknown) => Mismatch | undefined) {
  const opposite = `not${name[0]?.toUpperCase()}${name.slice(1)}`;
  return {
    [name](got: unknown, want: unknown, message?: unknown) {
      const mismatch = find(got, want);
      if (mismatch) refuse(name, mismatch, message, got, want);
    },
    [opposite](got: unknown, want: unknown, message?: unknown) {
      if (!find(got, want)) refuse(opposite, { how: 'same', got: show(got) }, message, got, want);
    },
  };
}
const by = (isEqual: (a: unknown, b: unknown) => boolean) => (got: unknown, want: unknown) =>
  isEqual(got, want) ? undefined : differs(got, want);
const deeply = (manner: Manner) => (got: unknown, want: unknown) => {
  const found = difference(got, want, manner);
  return found && differs(found.got, found.want, found.at);
};

function fits(error: unknown, wanted: unknown): boolean {
  if (wanted instanceof RegExp) return wanted.test(String(error));
  if (typeof wanted === 'function') {
    if (wanted.prototype !== undefined && error instanceof wanted) return true;
    return wanted !== Error && !(wanted.prototype instanceof Error) && wanted.call({}, error) === true;
  }
  if (Object(error) !== error) return false;
  const keys = [...Object.keys(wanted as object), ...(wanted instanceof Error ? ['name', 'message'] : [])];
  return keys.every((key) => {
    const [got, want] = [error, wanted].map((one) => Reflect.get(one as object, key));
    if (typeof got === 'string' && want instanceof RegExp) return want.test(got);
    return key in (error as object) && !difference(got, want, 'strict');
  });
}

/** `caught` is a list, since `undefined` can be thrown too. */
function judge(operator: string, caught: unknown[], ...rest: unknown[]): void {
  const [wanted, message] = typeof rest[0] === 'string' ? [undefined, rest[0]] : rest;
  const [error] = caught;
  if (operator.startsWith('doesNot')) {
    if (caught.length === 0 || ledger.isLenient) return;
    if (wanted && !fits(error, wanted)) throw error;
    const unwanted = new AssertionError({
      message: `Got an unwanted error: ${show(error)}`,
      actual: error,
      operator,
    });
    ledger.loose.set(unwanted, ledger.owner);
    throw Object.assign(unwanted, error instanceof Error && { stack: error.stack });
  }
  ledger.loose.delete(error);
  if (caught.length === 0) refuse(operator, { how: 'no-error' }, message, undefined, wanted);
  else if (wanted && !fits(error, wanted)) {
    const want = typeof wanted === 'function' ? wanted.name || '…' : show(wanted);
    refuse(operator, { how: 'other-error', want, got: show(error) }, message, error, wanted);
  }
}

const throwing =
  (operator: string) =>
  (run: unknown, ...rest: unknown[]) => {
    if (typeof run !== 'function') throw new TypeError(`assert.${operator} needs a function`);
    const caught: unknown[] = [];
    try {
      run();
    } catch (error) {
      caught.push(error);
    }
    judge(operator, caught, ...rest);
  };

const rejecting =
  (operator: string) =>
  (given: unknown, ...rest: unknown[]) => {
    const { stack } = new Error();
    const judged = (async () => {
      const promise = typeof given === 'function' ? given() : given;
      if (typeof promise?.then !== 'function') throw new TypeError(`assert.${operator} needs a promise`);
      const caught = await Promise.resolve(promise).then(
        () => [],
        (error) => [error],
      );
      try {
        judge(operator, caught, ...rest);
      } catch (error) {
        // By now the check's own line is no longer on the stack.
        throw ledger.mismatches.has(error as object) ? Object.assign(error as object, { stack }) : error;
      }
    })();
    ledger.pending.add(judged);
    return judged;
  };

const matching =
  (operator: string, how: 'match' | 'no-match') => (text: unknown, pattern: RegExp, message?: unknown) => {
    if (typeof text === 'string' && RegExp.prototype.test.call(pattern, text) === (how === 'no-match'))
      return;
    const mismatch = {
      how: typeof text === 'string' ? how : 'no-match',
      got: show(text),
      want: show(pattern),
    };
    refuse(operator, mismatch, message, text, pattern);
  };

const ok = () => (value: unknown, message?: unknown) => {
  if (!value) refuse('==', { how: 'false', got: show(value) }, message, value, true);
};

export const assertions: Record<string, unknown> = {
  ok: ok(),
  fail: (message: unknown = 'Failed') => refuse('fail', { how: 'fail' }, message),
  ...comparisons('equal', by(isLooselyEqual)),
  ...comparisons('strictEqual', by(Object.is)),
  ...comparisons('deepEqual', deeply('loose')),
  ...comparisons('deepStrictEqual', deeply('strict')),
  partialDeepStrictEqual: comparisons('partial', deeply('partial')).partial,
  throws: throwing('throws'),
  doesNotThrow: throwing('doesNotThrow'),
  rejects: rejecting('rejects'),
  doesNotReject: rejecting('doesNotReject'),
  match: matching('match', 'no-match'),
  doesNotMatch: matching('doesNotMatch', 'match'),
  ifError(value: unknown) {
    if (value !== null && value !== undefined)
      refuse('ifError', differs(value, null), undefined, value, null);
  },
};

export const strict: Fn = Object.assign(ok(), assertions, {
  AssertionError,
  equal: assertions.strictEqual,
  notEqual: assertions.notStrictEqual,
  deepEqual: assertions.deepStrictEqual,
  notDeepEqual: assertions.notDeepStrictEqual,
});
Object.assign(strict, { strict });
export const assert: Fn = Object.assign(ok(), assertions, { AssertionError, strict });
