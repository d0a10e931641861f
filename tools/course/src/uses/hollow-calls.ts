import { afterBrackets, isInert } from './inert.ts';
import { type Script, wordOf } from './names.ts';
import { TokenType as T, type Token } from './tokens.ts';

/** A function or a class at the top of a module: from the token after its name, to its end. */
export interface Declared {
  name: string;
  from: number;
  to: number;
}

/** A class with no methods, whose constructor only stores what it is given. */
const ONLY_STORES =
  /^\{\s*(constructor\s*\([^()]*\)\s*\{(\s*this\.#?\w+\s*=\s*\w+\s*(;|(?=\s|\})))*\s*\}\s*)?\};?$/;
const LONGEST_STORE = 60;

/** Where a function's parameters are, and where its body starts. */
export function partsOf(script: Script, { from, to }: Declared) {
  const { tokens } = script;
  let at = from;
  const isHead = (token: Token) =>
    token.isType || token.type === T.eq || /^(async|function)$/.test(wordOf(script, token));
  while (at < to && isHead(tokens[at] as Token)) at++;
  if (tokens[at + 1]?.type === T.arrow) return { from: at, to: at + 1, body: at + 2 };
  if (tokens[at]?.type !== T.parenL) return;
  const body = afterBrackets(script, at);
  return { from: at + 1, to: body - 1, body };
}

/**
 * Fills `hollow` with the functions and classes that change nothing when they are called. `isClosed` says whether some
 * code changes only its own variables.
 */
export function findHollow(
  script: Script,
  declared: Declared[],
  hollow: Set<string>,
  isClosed: (from: number, to: number) => boolean,
): void {
  const { code, tokens } = script;
  for (const one of declared) {
    const { name, from, to } = one;
    const parts = partsOf(script, one);
    const isHollow = parts
      ? (isInert(script, parts.body, to, hollow) || isClosed(parts.body, to)) &&
        !tokens.slice(parts.body, to).some(({ type }) => type === T._throw)
      : to - from < LONGEST_STORE && ONLY_STORES.test(code.slice(tokens[from]?.start, tokens[to - 1]?.end));
    if (isHollow) hollow.add(name);
  }
}
