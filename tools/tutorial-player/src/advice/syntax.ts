import { latinDigits } from '@manyhands/core';
import { BRACKETS, holdsPattern } from '../code/pattern.ts';
import { type Token, textsOf } from '../code/tokens.ts';
import type { Advice, Culprit } from '../run/report.ts';
import { pythonSyntaxIn } from './python.ts';

/** What Persian and Hebrew keyboards, phones and word processors give in place of JavaScript's signs. */
const LOOKALIKES = {
  "'": '‘’׳',
  '"': '“”„«»״',
  ',': '،٬',
  ';': '؛',
  '?': '؟',
  '%': '٪',
  '.': '٫',
  '-': '–—−־',
  '*': '×',
  '...': '…',
};

function foreignSign(token = ''): Advice | undefined {
  if (/^\p{Nd}/u.test(token) && latinDigits(token) !== token)
    return { key: 'digits', name: token, instead: latinDigits(token) };
  if (/^\p{Cf}$/u.test(token)) return { key: 'hidden sign' };
  const [instead] = Object.entries(LOOKALIKES).find(([, signs]) => [...signs].includes(token)) ?? [];
  return instead ? { key: 'sign', name: token, instead } : undefined;
}

function unpairedBracket(tokens: readonly Token[]): Advice | undefined {
  const count = (bracket: string) => tokens.filter(({ text }) => text === bracket).length;
  for (const [open, close] of BRACKETS) {
    if (count(open) > count(close)) return { key: 'brackets', name: open, instead: close };
    if (count(open) < count(close)) return { key: 'brackets', name: close, instead: open };
  }
}

/** Why a file cannot be read, where its tokens show it. Otherwise it says only that it cannot be. */
export function adviceOnSyntax(message: string, { tokens, line, column }: Culprit): Advice {
  const onLine = tokens.filter((token) => token.line === line);
  const [first, name, third] = textsOf(onLine);
  const isInClass = third === '(' && holdsPattern(textsOf(tokens), `class $$ { $$ ${first} ${name} (`);
  if (first === 'def' && name !== '__init__' && isInClass)
    return { key: 'python', name: 'def', instead: `${name}(…) { … }` };
  const found = pythonSyntaxIn(onLine) ?? foreignSign(onLine.find((token) => token.column === column)?.text);
  if (found) return found;
  if (message === 'unexpected end of string') return { key: 'open quote' };
  if ((first === 'if' || first === 'while') && name !== '(')
    return { key: 'condition', name: first, instead: `${first} (…) { … }` };
  // In a class, `function` is read as the name of a field, and the interpreter stops at the name after it.
  if (first === 'function' && isInClass && onLine[1]?.column === column)
    return { key: 'method', name: 'function', instead: `${name}(…) { … }` };
  return unpairedBracket(tokens) ?? { key: 'syntax' };
}
