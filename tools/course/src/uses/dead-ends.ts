import { groupBy } from '../lists.ts';
import { afterBrackets, depthOf, isInert } from './inert.ts';
import { isDeclared, type Script, wordOf } from './names.ts';
import { TokenType as T, type Token } from './tokens.ts';

/** Code that matters only if one of some names is read. */
export interface Waiting {
  from: number;
  to: number;
  names: string[];
}

/** A statement or a function with more tokens than this is taken to do something. */
const LONGEST = 400;
const HEADS = [T._if, T._for, T._while, T._switch];
const DECLARES = [T._var, T._let, T._const];
const STARTS = [...HEADS, ...DECLARES, T.name, T.preIncDec];
const LEAVES = [T._return, T._throw];
const JUMPS = [...LEAVES, T._break, T._continue];

/** The index after a whole statement, with its blocks and its `else`. It stops at `limit`. */
export function afterStatement(script: Script, starts: Set<number>, from: number, limit: number): number {
  const { tokens } = script;
  const type = tokens[from]?.type as number;
  if (from >= limit) return limit;
  if (type === T.braceL) return afterBrackets(script, from, limit);
  if (HEADS.includes(type)) {
    const body = afterBrackets(script, from + (tokens[from + 1]?.type === T.parenL ? 1 : 2), limit);
    const end = afterStatement(script, starts, body, limit);
    return tokens[end]?.type === T._else ? afterStatement(script, starts, end + 1, limit) : end;
  }
  for (let at = from, depth = 0; at < limit; at++) {
    const token = tokens[at];
    if (!token) return at;
    const isNext =
      depth === 0 && ((starts.has(at) && tokens[at - 1]?.type !== T.arrow) || token.type === T._else);
    if (depth === 0 && at > from && (isNext || depthOf(token) < 0)) return at;
    if (depth === 0 && token.type === T.semi) return at + 1;
    depth += depthOf(token);
  }
  return limit;
}

/**
 * Gives a function that names the variables which some code changes, if it does nothing else. Of the objects in
 * variables, it may change only those that were made there, since another may be shared.
 */
export function writeFinder(script: Script, hollow: Set<string>) {
  const { tokens } = script;
  const isMade = (at: number) =>
    tokens[at + 1]?.type === T.eq &&
    ([T.bracketL, T.braceL].includes(tokens[at + 2]?.type as number) ||
      (tokens[at + 2]?.type === T._new && /^(Map|Set|Array)$/.test(wordOf(script, tokens[at + 3]))));
  const named: number[] = [];
  tokens.forEach((token, at) => {
    if (token.type !== T.name || token.isType) return;
    if (isDeclared(token) || (tokens[at + 1]?.type === T.eq && tokens[at - 1]?.type !== T.dot))
      named.push(at);
  });
  const places = groupBy(named, (at) => wordOf(script, tokens[at]));
  const isVariable = (at: number) => DECLARES.includes(tokens[at - 1]?.type as number);

  /** With `isClosed`, it may change only the variables that it declares. */
  return (from: number, to: number, isClosed = false): string[] | undefined => {
    if (to - from >= LONGEST) return;
    const names: string[] = [];
    const mayWrite = (name: string, isPart: boolean) => {
      const all: number[] = places.get(name) ?? [];
      if (all.length > LONGEST) return false;
      const here = isClosed ? all.filter((at) => from <= at && at < to) : all;
      if (!here.some((at) => isDeclared(tokens[at] as Token))) return false;
      return (!isPart || here.every((at) => isMade(at) && isVariable(at))) && names.push(name) > 0;
    };
    return isInert(script, from, to, hollow, mayWrite) ? names : undefined;
  };
}

/** The statements, at any depth, that only work something out into variables. */
export function findWaiting(script: Script, writesOf: ReturnType<typeof writeFinder>): Waiting[] {
  const { tokens, statements } = script;
  const starts = new Set(statements);
  return statements.flatMap((from) => {
    const [type, before] = [tokens[from]?.type as number, tokens[from - 1]?.type];
    if (!STARTS.includes(type) || before === T.arrow || before === T.parenL) return [];
    const to = afterStatement(script, starts, from, from + LONGEST);
    const written = writesOf(from, to);
    if (!written) return [];
    const all = tokens.slice(from, to);
    if (all.some((token) => (type === T._if ? JUMPS : LEAVES).includes(token.type))) return [];
    const declared = DECLARES.includes(type) ? all.filter(isDeclared).map((one) => wordOf(script, one)) : [];
    const own = new Set(
      HEADS.includes(type)
        ? all
            .filter((one, at) => isDeclared(one) && [T._let, T._const].includes(all[at - 1]?.type as number))
            .map((one) => wordOf(script, one))
        : [],
    );
    const names = [...declared, ...written];
    const outer = names.filter((name) => !own.has(name));
    return names.length > 0 ? [{ from, to, names: outer.length > 0 ? outer : names }] : [];
  });
}
