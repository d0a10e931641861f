import type { Thrown } from '../run/report.ts';

/** A message's key, and the code that fills its `{name}` and `{instead}`. */
interface Advice {
  key: string;
  name?: string;
  instead?: string;
}

/** The interpreter's messages are terse and in English, so the commonest get a sentence of advice. */
const BY_MESSAGE: [pattern: RegExp, key: string][] = [
  [/^ReferenceError: '?(.+?)'? is not defined/, 'not-defined'],
  [/^ReferenceError: '?(.+?)'? is not initialized/, 'too-early'],
  [/^TypeError: cannot (?:read|set) property '(.+)' of/, 'of-nothing'],
  [/^TypeError: (?:.* )?not a function/, 'not-a-function'],
  [/^TypeError: (?:.* )?not iterable/, 'not-a-list'],
  [/^TypeError: '(.+)' is read-only/, 'constant'],
];

const PYTHON_NAMES = new Map([
  ['print', 'console.log(…)'],
  ['len', 'list.length'],
  ['range', 'for (let i = 0; i < n; i++)'],
  ['self', 'this'],
  ['True', 'true'],
  ['False', 'false'],
  ['None', 'null'],
]);

const PYTHON_SYNTAX: [pattern: RegExp, name: string, instead: string][] = [
  [/^(export )?def \w/, 'def', 'function'],
  [/^(} ?)?elif\b/, 'elif', 'else if'],
  [/^# /, '#', '//'],
  [/[\w)\]] and [\w(!]/, 'and', '&&'],
  [/[\w)\]] or [\w(!]/, 'or', '||'],
];

const STRINGS_AND_COMMENTS = /(['"`]).*?\1|\/\/.*|\/\*.*/g;

function onSyntax({ source = '', message }: Thrown): Advice {
  const code = source.replace(STRINGS_AND_COMMENTS, '');
  const [, name, instead] = PYTHON_SYNTAX.find(([pattern]) => pattern.test(code)) ?? [];
  if (name) return { key: 'python', name, instead };
  // In a class, `function` is read as the name of a field, which should have ended there.
  const method = message.endsWith("expecting ';'") && /^function (\w+)\s*\([\w\s,]*\)\s*{\s*}?$/.exec(code);
  return method ? { key: 'method', name: 'function', instead: `${method[1]}(…) { … }` } : { key: 'syntax' };
}

export function adviceOn(failure: Thrown): Advice | undefined {
  const { cause, subject, message } = failure;
  if (cause === 'syntax') return onSyntax(failure);
  if (cause === 'no-this') return { key: cause, name: subject, instead: `this.${subject}` };
  if (cause !== 'other') return { key: cause, name: subject, instead: `./${subject}` };
  const [pattern, key] = BY_MESSAGE.find(([each]) => each.test(message)) ?? [];
  if (!key) return undefined;
  if (key === 'not-a-list') return { key, instead: 'Object.values(…)' };
  const name = pattern?.exec(message)?.[1];
  const instead = key === 'not-defined' && PYTHON_NAMES.get(name ?? '');
  return instead ? { key: 'python', name, instead } : { key, name };
}
