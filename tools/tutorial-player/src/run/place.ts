// The interpreter keeps no place for two kinds of statement, and names a neighbour's line when they throw.
import { holdsPattern } from '../code/pattern.ts';
import { type Token, textsOf } from '../code/tokens.ts';
import type { Culprit } from './report.ts';

const isDeclaring = (token?: Token) => ['const', 'let', 'var'].includes(token?.text ?? '');

/** An assignment to a constant gets the line of code that follows it. */
function assignmentTo(name: string, { tokens, line = 0 }: Culprit): Token | undefined {
  const assignments = tokens.filter(({ text }, at) => {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    if (text !== name || isDeclaring(before)) return false;
    return /^([-+*/%]?=|\+\+|--)$/.test(after?.text ?? '') || /^(\+\+|--)$/.test(before?.text ?? '');
  });
  return assignments.filter((token) => token.line <= line).pop();
}

/** Other code that can give the same errors as a declaration that unpacks, and that has its own line. */
const ALIKE = [
  'of',
  '... $a',
  '( [',
  '( {',
  ', [',
  ', {',
  'Map (',
  'Set (',
  'Object .',
  'Array .',
  'Promise .',
];

/** A declaration that unpacks gets the place of the code before it. */
function unpackingWith(bracket: string, { tokens, line = 0, column = 0 }: Culprit): Token | undefined {
  const onLine = textsOf(tokens.filter((token) => token.line === line));
  const unpacks = /^(const|let|var),[[{]/.test(`${onLine}`) && onLine.includes('=');
  const value = unpacks ? onLine.slice(onLine.indexOf('=')) : onLine;
  if (ALIKE.some((pattern) => holdsPattern(value, pattern))) return undefined;
  const later = tokens.filter(
    (token) => token.line > line || (token.line === line && token.column >= column),
  );
  const at = later.findIndex(
    (token, index) => isDeclaring(token) && /^[[{]$/.test(later[index + 1]?.text ?? ''),
  );
  return at >= 0 && later[at + 1]?.text === bracket ? later[at] : undefined;
}

/** Where an error happened, if the code shows that it was not where the interpreter says. */
export function truePlaceOf(message: string, culprit: Culprit): Pick<Token, 'line' | 'column'> | undefined {
  const [, constant] = /^'(.+)' is read-only$/.exec(message) ?? [];
  if (constant) return assignmentTo(constant, culprit);
  if (message === 'cannot convert to object') return unpackingWith('{', culprit);
  return /not iterable|'Symbol\.iterator'/.test(message) ? unpackingWith('[', culprit) : undefined;
}
