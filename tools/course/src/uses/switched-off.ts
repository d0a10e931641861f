import { groupBy } from '../lists.ts';
import { foregoneTests } from './foregone.ts';
import { afterBrackets, depthOf } from './inert.ts';
import { isDeclared, isRead, type Script, wordOf } from './names.ts';
import { TokenType as T, type Token } from './tokens.ts';

const LITERAL = /^(?:true|false|null|0|1)$/;
const SWITCH = /^(?:(?:export )?const|(let)) ([\w$]+) ?= ?(true|false|null|0|1) ?(?:;|$)/gm;
const isOn = (literal: string) => literal === 'true' || literal === '1';

/** After one of these, a name starts a whole expression. */
const BEFORE_TEST = [T.parenL, T.bracketL, T.comma, T.colon, T.eq, T.ellipsis, T.arrow, T._return];
/** A branch that is longer than this is not looked into. */
const LONGEST_BRANCH = 2000;

/** The names at the top of a script that are always true or always false. */
function switchesOf(script: Script, isModule: boolean): Map<string, boolean> {
  const { code, tokens } = script;
  const found = [...code.matchAll(SWITCH)];
  const names = new Set(found.map(([, , name]) => name));
  const nameAt = (at: number) => wordOf(script, tokens[at]);
  const places = groupBy(
    names.size > 0 ? [...tokens.keys()].filter((at) => names.has(nameAt(at))) : [],
    nameAt,
  );
  const isTested = (at: number) =>
    [T.question, T.logicalAND, T.logicalOR].includes(tokens[at + 1]?.type as number) ||
    (tokens[at + 1]?.type === T.parenR && [T.parenL, T.bang].includes(tokens[at - 1]?.type as number));
  return new Map(
    found.flatMap(([, isVariable, name = '', literal = '']): [string, boolean][] => {
      const all = places.get(name) ?? [];
      const others = all.filter((at) => !isDeclared(tokens[at] as Token));
      // Another script may set a variable of a script that is no module.
      const isFixed = !isVariable || (isModule && others.every(isTested));
      return isFixed && all.length - others.length === 1 ? [[name, isOn(literal)]] : [];
    }),
  );
}

/** The end of the expression that starts at `from`, or of its part before one of `stops`. */
function endOfBranch(script: Script, from: number, starts: Set<number>, stops: number[] = []): number {
  const { tokens } = script;
  for (let at = from, depth = 0, questions = 0; at < from + LONGEST_BRANCH; at++) {
    const token = tokens[at];
    if (!token) return at;
    if (token.isType) continue;
    const { type } = token;
    if (depth === 0) {
      const isNext = starts.has(at) && tokens[at - 1]?.type !== T.arrow;
      if (isNext || depthOf(token) < 0 || [T.comma, T.semi, ...stops].includes(type)) return at;
      if (type === T.question) questions++;
      if (type === T.colon && questions-- === 0) return at;
    }
    depth += depthOf(token);
  }
  return from;
}

/** The end of the statement that starts at `from`. It is followed by the ends of the blocks around it. */
export function endOf({ tokens }: Script, from: number, limit: number): number {
  let end = from;
  for (let depth = 0; end < limit && depth >= 0 && (depth > 0 || tokens[end]?.type !== T.semi); end++)
    depth += depthOf(tokens[end]);
  return end;
}

/** Marks what a switch that never changes keeps from running: in an `if` or a `while`, after `&&`, or on one side of `? :`. */
export function markSwitchedOff(script: Script, isModule: boolean, marks: Uint8Array): void {
  const { tokens, statements } = script;
  const switches = switchesOf(script, isModule);
  const foregone = foregoneTests(script);
  const startOfTest = new Map([...foregone].map(([from, { next }]) => [next, from]));
  const starts = new Set(statements);
  const typeAt = (at: number) => tokens[at]?.type as number;
  const pastAnd = (at: number) =>
    endOfBranch(script, at + 1, starts, [T.question, T.logicalOR, T.nullishCoalescing]);

  /** The value of the switch at an index, with or without a `!`, and the index after it. */
  function testAt(from: number): { value: boolean; next: number } | undefined {
    if (foregone.has(from)) return foregone.get(from);
    const isNegated = typeAt(from) === T.bang;
    const token = tokens[from + +isNegated];
    if (!token || token.isType) return;
    const word = wordOf(script, token);
    const value = LITERAL.test(word) ? isOn(word) : isRead(token) ? switches.get(word) : undefined;
    return value === undefined ? undefined : { value: value !== isNegated, next: from + +isNegated + 1 };
  }

  for (const [index, from] of statements.entries()) {
    if (![T._if, T._while].includes(typeAt(from)) || marks[from]) continue;
    const test = testAt(from + 2);
    if (!test || test.value) continue;
    const close = typeAt(test.next) === T.logicalAND ? pastAnd(test.next) : test.next;
    if (typeAt(close) !== T.parenR) continue;
    const body = close + 1;
    const end =
      typeAt(body) === T.braceL
        ? afterBrackets(script, body)
        : endOf(script, body, statements[index + 2] ?? tokens.length);
    marks.fill(1, from, end);
  }

  for (let at = 0; at < tokens.length; at++) {
    const { type, isType } = tokens[at] as Token;
    if ((type !== T.question && type !== T.logicalAND) || isType || marks[at]) continue;
    const from = startOfTest.get(at) ?? at - 1 - +(typeAt(at - 2) === T.bang);
    const test = starts.has(from) || BEFORE_TEST.includes(typeAt(from - 1)) ? testAt(from) : undefined;
    if (!test || (type === T.logicalAND && test.value)) continue;
    const end = type === T.logicalAND ? pastAnd(at) : endOfBranch(script, at + 1, starts);
    if (!test.value) marks.fill(1, at, end);
    else if (typeAt(end) === T.colon) marks.fill(1, end, endOfBranch(script, end + 1, starts));
  }
}
