import { ENDS_VALUE, has } from '../copies/token-groups.ts';
import { isDeclared, isRead, type Script, wordOf } from './names.ts';
import { TokenType as T, type Token } from './tokens.ts';

const IDLE = 1;

const OPENS = [T.parenL, T.bracketL, T.braceL, T.dollarBraceL];
const CLOSES = [T.parenR, T.bracketR, T.braceR];
const DECLARES = [T._var, T._let, T._const];
const ACTS = [T.eq, T.assign, T.preIncDec, T.postIncDec, T._new, T._delete, T._yield, T.jsxTagStart, T.at];
const STARTS_VALUE = [
  ...[T.name, T.num, T.bigint, T.string, T.regexp, T._true, T._false, T._null, T._this],
  ...[T.bracketL, T.parenL, T._void, T._typeof, T.bang, T.minus, T.plus],
];
/** `() => import('…')` loads nothing until it is called. */
const LAZY_IMPORT = [T.parenL, T.parenR, T.arrow, T._import, T.parenL, T.string, T.parenR];

export const depthOf = (token?: Token): number =>
  +OPENS.includes(token?.type as number) - +CLOSES.includes(token?.type as number);

/** Whether the tokens from one index to another call nothing and change nothing. */
function isInert(script: Script, from: number, to: number): boolean {
  const { tokens } = script;
  for (let at = from; at < to; at++) {
    const token = tokens[at] as Token;
    if (token.isType) continue;
    if (LAZY_IMPORT.every((type, next) => tokens[at + next]?.type === type)) {
      at += LAZY_IMPORT.length - 1;
      continue;
    }
    const isCall = token.type === T.parenL || token.type === T.backQuote;
    const before = tokens[at - 1];
    if (isCall && at > from && before && (before.isType || has(ENDS_VALUE, before.type))) return false;
    if (ACTS.includes(token.type) || token.type === T._import || token.type === T.questionDot) return false;
    if (token.type === T.name && /^(await|enum|namespace|module|abstract)$/.test(wordOf(script, token)))
      return false;
  }
  return true;
}

/** A statement that stands in no brackets, with all that it holds. */
interface Unit {
  from: number;
  to: number;
}

function unitsOf({ tokens, statements }: Script): Unit[] {
  const starts: number[] = [];
  for (let [at, next, depth] = [0, 0, 0]; next < statements.length; at++) {
    if (at === statements[next]) {
      next++;
      if (depth === 0 && tokens[at - 1]?.type !== T.arrow) starts.push(at);
    }
    depth = Math.max(0, depth + depthOf(tokens[at]));
  }
  return starts.map((from, index) => ({ from, to: starts[index + 1] ?? tokens.length }));
}

function isArrow(script: Script, from: number, to: number): boolean {
  const { tokens } = script;
  let at = from + +(wordOf(script, tokens[from]) === 'async');
  let depth = 0;
  do depth += depthOf(tokens[at++]);
  while (depth > 0 && at < to);
  while (tokens[at]?.isType) at++;
  return tokens[at]?.type === T.arrow;
}

/** The name that a statement declares, if it does nothing else. */
function onlyDeclared(script: Script, { from, to }: Unit): string | undefined {
  const { tokens } = script;
  const isVariable = DECLARES.includes(tokens[from]?.type as number);
  const isFunction = (at: number) =>
    [T._function, T._class].includes(tokens[at + +(wordOf(script, tokens[at]) === 'async')]?.type as number);
  if (!isVariable && !isFunction(from)) return;
  const at = tokens.slice(from, Math.min(to, from + 4)).findIndex(isDeclared) + from;
  if (at < from || (isVariable && at !== from + 1)) return;
  let value = at + 1;
  while (value < to && tokens[value]?.isType) value++;
  if (tokens[value]?.type === T.eq) value++;
  const isLazy = !isVariable || isFunction(value) || isArrow(script, value, to);
  const isAlone = () => !tokens.slice(value, to).some(isDeclared);
  return isLazy || (isInert(script, value, to) && isAlone()) ? wordOf(script, tokens[at]) : undefined;
}

const NEVER = /(if|while)\s*\(\s*(false|0|null)\s*\)/y;

/**
 * Finds what plainly does nothing: a value alone on a line, `if (false)`, and whatever a module declares and never
 * reaches. It proves nothing about the rest, so it only ever leads to a finding that changes no points.
 * `marks` may hold tokens that are already known to do nothing.
 */
export function findIdle(
  script: Script,
  marks: Uint8Array = new Uint8Array(script.tokens.length),
): Uint8Array {
  const { code, tokens, statements } = script;
  statements.forEach((from, index) => {
    const to = statements[index + 1] ?? tokens.length;
    const isResult = tokens[from - 1]?.type === T.arrow || tokens[to - 1]?.type === T.arrow;
    if (isResult || !STARTS_VALUE.includes(tokens[from]?.type as number)) return;
    // A statement is followed by the ends of the blocks around it, and by what comes after those.
    let end = from;
    for (let depth = 0; end < to && depth >= 0 && (depth > 0 || tokens[end]?.type !== T.semi); end++)
      depth += depthOf(tokens[end]);
    if (isInert(script, from, end)) marks.fill(IDLE, from, end);
  });

  const units = unitsOf(script);
  // The names of a script that is no module may be used by a page, or by another script.
  const isModule = units.some(({ from }) => [T._import, T._export].includes(tokens[from]?.type as number));
  const waiting = new Map<string, Unit[]>();
  const live: Unit[] = [];
  for (const unit of units) {
    const { from, to } = unit;
    const first = tokens[from] as Token;
    NEVER.lastIndex = first.start;
    const name = isModule || to - from <= 3 ? onlyDeclared(script, unit) : undefined;
    if (NEVER.test(code) && !tokens.slice(from, to).some(({ type }) => type === T._else))
      marks.fill(IDLE, from, to);
    else if (name === undefined) live.push(unit);
    else waiting.set(name, [...(waiting.get(name) ?? []), unit]);
  }
  for (const { from, to } of live) {
    for (let at = from; at < to && waiting.size > 0; at++) {
      const token = tokens[at] as Token;
      if (marks[at] || !isRead(token)) continue;
      const name = wordOf(script, token);
      live.push(...(waiting.get(name) ?? []));
      waiting.delete(name);
    }
  }
  for (const { from, to } of [...waiting.values()].flat()) marks.fill(IDLE, from, to);
  return marks;
}
