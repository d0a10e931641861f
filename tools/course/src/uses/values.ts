import { groupBy } from '../lists.ts';
import { afterStatement } from './dead-ends.ts';
import { partsOf } from './hollow-calls.ts';
import { declaredBy, unitsOf } from './idle.ts';
import { depthOf } from './inert.ts';
import { isDeclared, isRead, type Script, wordOf } from './names.ts';
import type { Source } from './sources.ts';
import { findStatements } from './statements.ts';
import { TokenType as T, type Token, tokenize } from './tokens.ts';

export interface Module extends Script {
  source: Source;
  starts: Set<number>;
  /** Where each name is read or declared. */
  places: Map<string, number[]>;
}

/** Something of a package, or what holds it. */
export interface Held {
  /** The export that it is, if known. */
  name: string;
  /** The keys and calls that lead to it, from the outside in. */
  path: string[];
}

/** That, or an engine's answer, where it stands. */
export interface Value extends Held {
  module: Module;
  from: number;
  to: number;
  isAnswer?: boolean;
}

/** Nothing is followed through a longer file. */
const LONGEST_FILE = 100_000;
const REPEATS = [T.arrow, T._function, T._class, T._for, T._while, T._do];
const CALLS_ONCE = /^(setTimeout|then|queueMicrotask)$/;
/** An expression reaches as far as one of these. */
const BOUNDS = [T.comma, T.semi, T.eq, T.assign, T.arrow, T._return, T._default];

/** Each dependency is followed through the same few files. */
const modules = new WeakMap<Source, Module | undefined>();

export function moduleOf(source: Source): Module | undefined {
  if (!modules.has(source)) modules.set(source, readModule(source));
  return modules.get(source);
}

function readModule(source: Source): Module | undefined {
  const { path, text = '', idleTokens } = source;
  if (!idleTokens || text.length > LONGEST_FILE) return;
  const script = tokenize(path, text);
  const { tokens } = script;
  const statements = findStatements(script);
  const named = [...tokens.keys()].filter(
    (at) => isRead(tokens[at] as Token) || isDeclared(tokens[at] as Token),
  );
  const places = groupBy(named, (at) => wordOf(script, tokens[at]));
  return { ...script, statements, idle: idleTokens, source, starts: new Set(statements), places };
}

export const readsOf = ({ places, tokens }: Module, name: string) =>
  places.get(name)?.filter((at) => isRead(tokens[at] as Token) && tokens[at + 1]?.type !== T.eq) ?? [];

/** The bracket that an index stands in, and how many commas come before it there. */
export function placeOf({ tokens }: Script, index: number): { open: number; place: number } {
  let [open, place] = [index - 1, 0];
  for (let depth = 0; open >= 0; open--) {
    depth += depthOf(tokens[open]);
    if (depth > 0) break;
    if (depth === 0 && tokens[open]?.type === T.comma && !tokens[open]?.isType) place++;
  }
  return { open, place };
}

/** The whole expression that a value is a part of, unless it calls something, which the value may decide. */
export function widen({ module, from, to }: Value): [from: number, to: number] | undefined {
  const { tokens, starts } = module;
  const isPlain = (at: number) => {
    const token = tokens[at];
    return !!token && depthOf(token) === 0 && !BOUNDS.includes(token.type) && token.type !== T.colon;
  };
  let [first, end] = [from, to];
  while (!starts.has(first) && isPlain(first - 1)) first--;
  while (!starts.has(end) && isPlain(end)) end++;
  const isPlainly = (token: Token) =>
    ![T.question, T.jsxTagStart, T.backQuote, T._yield, T._export, T._throw].includes(token.type);
  return depthOf(tokens[end]) <= 0 && tokens.slice(first, end).every(isPlainly) ? [first, end] : undefined;
}

/** Whether the token at an index is a value that may differ from one call to the next. */
export function isChosen(module: Module, index: number): boolean {
  const { tokens, places } = module;
  const token = tokens[index] as Token;
  if (!isRead(token)) return token.type === T._this;
  const [at, ...others] =
    places.get(wordOf(module, token))?.filter((one) => isDeclared(tokens[one] as Token)) ?? [];
  const isFixed = (one: number) =>
    tokens[one - 1]?.type === T._const &&
    tokens[one + 2]?.type === T.string &&
    tokens[one + 3]?.type === T.semi;
  return at === undefined || others.length > 0 || !isFixed(at);
}

/** Whether code may run again and again, and not just once as its file is loaded. */
export function repeats(module: Module, index: number, depth = 0): boolean {
  const { tokens, starts, scopes = [] } = module;
  const units = unitsOf(module);
  const unit = units.find(({ from }) => afterStatement(module, starts, from, from + 2000) > index);
  if (!unit || unit.from > index || depth > 3) return true;
  const declared = declaredBy(module, unit);
  const body = declared?.isLazy ? partsOf(module, declared)?.body : undefined;
  const start = body === undefined ? unit.from : body + 1;
  const runsOnce = (at: number) => {
    const { open } = placeOf(module, at);
    return (
      tokens[open]?.type === T.parenL &&
      (starts.has(open) || CALLS_ONCE.test(wordOf(module, tokens[open - 1])))
    );
  };
  const nested = scopes.flatMap(({ isFunctionScope, startTokenIndex: at, endTokenIndex: end }) =>
    isFunctionScope && at > start && at < index && index < end ? at : [],
  );
  for (let at = start; at < index; at++) if (REPEATS.includes(tokens[at]?.type as number)) nested.push(at);
  if (!nested.every(runsOnce)) return true;
  if (!declared || body === undefined) return false;
  const calls = readsOf(module, declared.name);
  // A page may call a function of a plain script.
  return (
    calls.length === 0 ||
    calls.some((at) => tokens[at + 1]?.type !== T.parenL || repeats(module, at, depth + 1))
  );
}
