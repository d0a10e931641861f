// What learners bring from Python, and what JavaScript has in its place.
import { type Token, textsOf } from '../code/tokens.ts';
import type { Advice } from '../run/report.ts';

export const PYTHON_NAMES = new Map([
  ['print', 'console.log(…)'],
  ['len', 'list.length'],
  ['range', 'for (let i = 0; i < n; i++)'],
  ['self', 'this'],
  ['math', 'Math'],
  ['True', 'true'],
  ['False', 'false'],
  ['None', 'null'],
  ['not', '!'],
  ['pass', '{ }'],
  ['max', 'Math.max(…)'],
  ['min', 'Math.min(…)'],
  ['abs', 'Math.abs(…)'],
  ['round', 'Math.round(…)'],
  ['sum', 'list.reduce((a, b) => a + b, 0)'],
  ['sorted', '[...list].sort((a, b) => a - b)'],
  ['enumerate', 'list.entries()'],
  ['isinstance', 'instanceof'],
  ['str', 'String(…)'],
  ['int', 'Math.trunc(…)'],
  ['float', 'Number(…)'],
]);

/** These are common names of variables too, so they are Python only where they are called. */
export const isPythonCall = (name: string) =>
  !['self', 'math', 'True', 'False', 'None', 'pass'].includes(name);

export const PYTHON_METHODS = new Map([
  ['__init__', 'super(…)'],
  ['append', 'list.push(item)'],
  ['extend', 'list.push(...others)'],
  ['insert', 'list.splice(index, 0, item)'],
  ['remove', 'list = list.filter((other) => other !== item)'],
  ['index', 'list.indexOf(item)'],
  ['items', 'Object.entries(object)'],
  ['setdefault', 'object[key] ??= value'],
  ['upper', 'text.toUpperCase()'],
  ['lower', 'text.toLowerCase()'],
  ['strip', 'text.trim()'],
]);

const NAME = String.raw`[\p{L}_$][\p{L}\p{M}\d_$]*`;
/** The last token of a value, and the first. */
const END = String.raw`(?<!\b(?:else|return|const|let|var|function|new|typeof|of|in|export|import))(?<=[\p{L}\d_$)\]'])`;
const START = String.raw`[\p{L}\d_$(['!-]`;

/** Each is tried on the tokens of a line, with a space between each two and every string emptied. */
const SYNTAX: [pattern: string, name: string, instead: string][] = [
  ['(?:^| )#(?: |$)', '#', '//'],
  ['^def __init__ \\(', 'def __init__', 'constructor(…) { … }'],
  [`^def (${NAME}) \\( self\\b`, 'def $1(self)', '$1(…) { … }'],
  [`^(?:export )?(?:async )?def (${NAME}) \\(`, 'def', 'function $1(…) { … }'],
  ['^(?:\\} )?elif ', 'elif', 'else if'],
  [`^from .* import ${START}`, 'from … import …', "import { … } from '…'"],
  [`^(?:export )?class (${NAME}) \\( (${NAME}) \\)`, 'class $1($2)', 'class $1 extends $2 { … }'],
  [`^(?:export )?class (${NAME}) :`, 'class $1:', 'class $1 { … }'],
  [`${END} for (${NAME}) in .* \\]`, '[… for $1 in list]', 'list.map(($1) => …)'],
  [`^for ${NAME} in range \\(`, 'for i in range(n)', 'for (let i = 0; i < n; i++) { … }'],
  [`^for (${NAME}) in `, 'for $1 in list', 'for (const $1 of list) { … }'],
  ['^(?:\\} )?(?:else )?(if|while) (?!:)[^?{]* :(?: |$)', '$1 …:', '$1 (…) { … }'],
  [`^(?:export )?(?:for|function ${NAME}|(?!case )${NAME}) \\( .*\\) :$`, '…:', '{ … }'],
  ['^(?:\\} )?(else|try) :', '$1:', '$1 { … }'],
  ['^(?:\\} )?except (?:.* )?:', 'except', 'catch (error) { … }'],
  [`^raise ${START}`, 'raise', 'throw new Error(…)'],
  [`(?<!\\{ |\\. )\\blambda (?:(?:\\* )?${NAME} (?:, )?)*:`, 'lambda …:', '(…) => …'],
  [`${END} if (?!\\( .* [;{] ).* else ${START}`, 'a if test else b', 'test ? a : b'],
  [`\\{[^(]*?(?<=[{,]) \\*\\* (${NAME})`, '**$1', '...$1'],
  [`[(,] \\*\\* (${NAME})`, '**$1', '{ ...$1 }'],
  [`[(,[] \\* (?!as )(${NAME})(?! \\( .*\\) \\{)(?= |$)`, '*$1', '...$1'],
  [`${END} not in ${START}`, 'not in', '!list.includes(item) / !(key in object)'],
  [`(?:^| )super \\( \\) \\. (${NAME})`, 'super().$1', 'super.$1'],
  [`${END} is not ${START}`, 'is not', '!=='],
  [`${END} is ${START}`, 'is', '==='],
  [`${END} and ${START}`, 'and', '&&'],
  [`${END} or ${START}`, 'or', '||'],
  [`(?:^| )(?<!\\. )not (?!of |in )${NAME}`, 'not', '!'],
  ["(?:^| )f ''", "f'{name}'", '`$' + '{name}`'],
];

/** The Python in a line that JavaScript could not read. */
export function pythonSyntaxIn(line: readonly Token[]): Advice | undefined {
  const code = textsOf(line)
    .map((text) => (/^['"`/].|^`/s.test(text) && text !== '/=' ? "''" : text))
    .join(' ');
  for (const [pattern, name, instead] of SYNTAX) {
    const match = new RegExp(pattern, 'u').exec(code);
    const fill = (text: string) => text.replace(/\$(\d)/g, (_, group) => match?.[group] ?? '');
    if (match) return { key: 'python', name: fill(name), instead: fill(instead) };
  }
}
