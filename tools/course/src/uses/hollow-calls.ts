import { afterBrackets, depthOf, isInert } from './inert.ts';
import { isRead, type Script, wordOf } from './names.ts';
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
function partsOf(script: Script, { from, to }: Declared) {
  const { tokens } = script;
  let at = from;
  const isHead = (token: Token) =>
    token.isType || token.type === T.eq || /^(async|function)$/.test(wordOf(script, token));
  while (at < to && isHead(tokens[at] as Token)) at++;
  if (tokens[at + 1]?.type === T.arrow) return { parameters: tokens.slice(at, at + 1), body: at + 2 };
  if (tokens[at]?.type !== T.parenL) return;
  const body = afterBrackets(script, at);
  return { parameters: tokens.slice(at + 1, body - 1).filter(({ isType }) => !isType), body };
}

/** The functions and classes that do nothing when they are called. */
export function findHollow(script: Script, declared: Declared[]): Set<string> {
  const { code, tokens } = script;
  const hollow = new Set<string>();
  for (const one of declared) {
    const { name, from, to } = one;
    const parts = partsOf(script, one);
    const isHollow = parts
      ? isInert(script, parts.body, to, hollow) &&
        !tokens.slice(parts.body, to).some(({ type }) => type === T._throw)
      : to - from < LONGEST_STORE && ONLY_STORES.test(code.slice(tokens[from]?.start, tokens[to - 1]?.end));
    if (isHollow) hollow.add(name);
  }
  return hollow;
}

/** For each parameter, whether the function reads it. Gives nothing unless they are all plain names. */
function readParameters(script: Script, declared: Declared): boolean[] | undefined {
  const parts = partsOf(script, declared);
  if (!parts?.parameters.every(({ type }) => type === T.name || type === T.comma)) return;
  const body = script.tokens.slice(parts.body, declared.to);
  const read = new Set(body.filter(isRead).map((token) => wordOf(script, token)));
  if (read.has('arguments')) return;
  return parts.parameters.filter(({ type }) => type === T.name).map((one) => read.has(wordOf(script, one)));
}

/** An argument that is longer than this is not looked into. */
const LONGEST_CALL = 200;

/** Marks the values that are passed to a function of the same module, which never reads them. */
export function markIgnored(script: Script, declared: Declared[], marks: Uint8Array): void {
  const { tokens } = script;
  const reads = new Map(declared.map((one) => [one.name, readParameters(script, one)]));
  for (const [at, token] of tokens.entries()) {
    const isCall = tokens[at + 1]?.type === T.parenL && isRead(token);
    const read = isCall ? reads.get(wordOf(script, token)) : undefined;
    if (!read) continue;
    for (let [end, from, place, depth] = [at + 2, at + 2, 0, 0]; depth >= 0; end++) {
      if (end > at + LONGEST_CALL || [undefined, T.ellipsis].includes(tokens[end]?.type)) break;
      depth += depthOf(tokens[end]);
      if (depth > 0 || (depth === 0 && tokens[end]?.type !== T.comma)) continue;
      if (!read[place++] && isInert(script, from, end)) marks.fill(1, from, end);
      from = end + 1;
    }
  }
}
