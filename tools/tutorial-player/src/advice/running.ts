import { holdsPattern, isWord } from '../code/pattern.ts';
import { textsOf } from '../code/tokens.ts';
import type { Advice, Culprit } from '../run/report.ts';
import { isPythonCall, PYTHON_METHODS, PYTHON_NAMES } from './python.ts';

export const NO_NEW = "class constructors must be invoked with 'new'";

const BUILT_IN_NAMES = [Array, String, Map, Set, Object, Number]
  .flatMap((kind) => [kind, kind.prototype])
  .concat(Math as never)
  .flatMap((holder) => Object.getOwnPropertyNames(holder));

export function adviceOnName(name: string, { tokens, line }: Culprit): Advice {
  const has = (pattern: string) => holdsPattern(textsOf(tokens), pattern);
  const onLine = textsOf(tokens.filter((token) => token.line === line));
  const isOwn = ['const', 'let', 'var', 'function'].some((word) => has(`${word} ${name}`));
  const python = PYTHON_NAMES.get(name);
  if (python && !isOwn && (!isPythonCall(name) || holdsPattern(onLine, `${name} (`)))
    return { key: 'python', name, instead: python };
  if (has(`this.${name}`)) return { key: 'no-this', name, instead: `this.${name}` };
  return { key: 'not-defined', name };
}

/** The interpreter does not say what was called, but its column is that of the call's bracket. */
function onBadCall({ tokens, line, column }: Culprit): Advice {
  const at = tokens.findIndex(
    (token) => token.line === line && token.column === column && token.text === '(',
  );
  const [before, name = ''] = at > 1 ? textsOf(tokens.slice(at - 2, at)) : [];
  if (!isWord(name)) return { key: 'not-a-function' };
  const isDefinedHere = holdsPattern(textsOf(tokens), `${name}($$) {`);
  if ((before === '.' || before === '?.') && !isDefinedHere) {
    if (name === 'length' || name === 'size') return { key: 'no brackets', name, instead: `.${name}` };
    const python = PYTHON_METHODS.get(name);
    if (python) return { key: 'python', name: `.${name}()`, instead: python };
    const spelt = BUILT_IN_NAMES.find((known) => known.toLowerCase() === name.toLowerCase());
    if (spelt && !BUILT_IN_NAMES.includes(name)) return { key: 'letter case', name, instead: spelt };
  }
  return { key: 'not callable', name };
}

/** As in Python, the variable of a `for … in` was taken for the item, and given a field. */
function onPrimitive({ tokens, line }: Culprit): Advice | undefined {
  const onLine = textsOf(tokens.filter((token) => token.line === line));
  const isSet = (name: string) =>
    ['=', '+=', '-=', '++', '--'].some((sign) => holdsPattern(onLine, `${name}.$field ${sign}`));
  const before = textsOf(tokens.filter((token) => token.line <= (line ?? 0)));
  const name = onLine.filter(isWord).find(isSet);
  const given = before.filter((text, at) => before[at - 1] === name && /^(in|of|=)$/.test(text));
  return name && given.pop() === 'in' ? { key: 'for in', name, instead: 'for … of' } : undefined;
}

/** Why a timer was given something other than a function, where the call on that line shows it. */
function onBadTimer(timer: string, { tokens, line }: Culprit): Advice {
  const onLine = textsOf(tokens.filter((token) => token.line === line));
  const instead = `${timer}(() => …, 1000)`;
  const isCalled = ['$a($$),', '$a.$b($$),'].some((call) => holdsPattern(onLine, `${timer}(${call}`));
  return { key: isCalled ? 'timer called' : 'timer', name: timer, instead };
}

/** The interpreter's messages are terse and in English, so the commonest are put into the learner's words. */
export function adviceOnRunning(error: string, culprit: Culprit): Advice | undefined {
  const said = (pattern: RegExp) => pattern.exec(error)?.slice(1);
  const [unknown] = said(/^ReferenceError: '(.+?)' is not defined/) ?? [];
  if (unknown) return adviceOnName(unknown, culprit);
  if (error === 'TypeError: not a function') return onBadCall(culprit);
  if (said(/^TypeError: (?:.* )?(?:not iterable|'Symbol\.iterator')/)) return { key: 'not-a-list' };
  if (error === 'TypeError: not an object') return onPrimitive(culprit);
  const [timer] = said(/^TypeError: (setTimeout|setInterval) needs a function/) ?? [];
  if (timer) return onBadTimer(timer, culprit);
  if (error === `TypeError: ${NO_NEW}`) return { key: 'no new', name: 'new' };
  const [early] = said(/^ReferenceError: '?(.+?)'? is not initialized/) ?? [];
  if (early) return { key: 'too-early', name: early };
  const [constant] = said(/^TypeError: '(.+)' is read-only/) ?? [];
  // A frozen object's field gets the same message.
  if (
    constant &&
    !holdsPattern(textsOf(culprit.tokens.filter(({ line }) => line === culprit.line)), `.${constant}`)
  )
    return { key: 'constant', name: constant };
  const [name, instead] = said(/^TypeError: cannot (?:read|set) property '(.+)' of (\w+)/) ?? [];
  return name ? { key: 'of-nothing', name, instead } : undefined;
}
