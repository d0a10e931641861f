import { addTo, groupBy } from '../lists.ts';
import { findWaiting, type Waiting, writeFinder } from './dead-ends.ts';
import { type Declared, findHollow } from './hollow-calls.ts';
import { depthOf, isInert } from './inert.ts';
import { markIslands } from './islands.ts';
import { isDeclared, isRead, type Script, wordOf } from './names.ts';
import { endOf, markSwitchedOff } from './switched-off.ts';
import { TokenType as T, type Token } from './tokens.ts';

const IDLE = 1;

const DECLARES = [T._var, T._let, T._const];
const STARTS_VALUE = [
  ...[T.name, T.num, T.bigint, T.string, T.regexp, T._true, T._false, T._null, T._this],
  ...[T.bracketL, T.parenL, T._void, T._typeof, T.bang, T.minus, T.plus, T._new],
];

/** A statement that stands in no brackets, with all that it holds. */
interface Unit {
  from: number;
  to: number;
}

export function unitsOf({ tokens, statements }: Script): Unit[] {
  const starts: number[] = [];
  for (let at = 0, next = 0, depth = 0; next < statements.length; at++) {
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

/** What a statement declares, if that is one name, and whether its value waits to be called. */
export function declaredBy(
  script: Script,
  { from, to }: Unit,
): (Declared & { isLazy: boolean; value: number }) | undefined {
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
  return { name: wordOf(script, tokens[at]), from: at + 1, to, value, isLazy };
}

/** The name that a statement declares, if it does nothing else. */
function onlyDeclared(script: Script, unit: Unit, hollow: Set<string>): string | undefined {
  const declared = declaredBy(script, unit);
  if (!declared) return;
  const { name, value, to, isLazy } = declared;
  const isAlone = () => !script.tokens.slice(value, to).some(isDeclared);
  return isLazy || (isInert(script, value, to, hollow) && isAlone()) ? name : undefined;
}

/** Says of an exported function or variable, by its name and its code, that nothing outside its file wants it. */
export type IsUnasked = (name: string, code: string) => boolean;

/**
 * Finds what plainly does nothing: a value alone on a line, a line that only logs, a call of an empty function,
 * `if (false)`, and whatever a module declares or works out and never reads. It
 * proves nothing about the rest, so it only ever
 * leads to a finding that changes no points. `marks` may hold tokens that are already known to do nothing.
 * With `mayPrint` the console may be the screen, so what is worked out for it is work.
 */
export function findIdle(
  script: Script,
  mayPrint: boolean,
  isUnasked?: IsUnasked,
  marks: Uint8Array = new Uint8Array(script.tokens.length),
): Uint8Array {
  const { code, tokens, statements } = script;
  const units = unitsOf(script);
  const isExport = ({ from }: Unit) => tokens[from]?.type === T._export;
  const functionOf = (unit: Unit) => {
    const declared = declaredBy(script, { ...unit, from: unit.from + +isExport(unit) });
    return declared?.isLazy ? declared : undefined;
  };
  // A name that is declared twice, or with `let`, may stand for something else where it is called.
  const names = groupBy(tokens.filter(isDeclared), (token) => wordOf(script, token));
  const functions = units
    .filter(({ from }) => ![T._let, T._var].includes(tokens[from]?.type as number))
    .flatMap((unit) => functionOf(unit) ?? [])
    .filter(({ name }) => names.get(name)?.length === 1);
  const hollow = new Set<string>();
  const writesOf = mayPrint && code.includes('console.') ? () => undefined : writeFinder(script, hollow);
  findHollow(script, functions, hollow, (from, to) => writesOf(from, to, true) !== undefined);
  // The names of a script that is no module may be used by a page, or by another script.
  const isModule = units.some(({ from }) => [T._import, T._export].includes(tokens[from]?.type as number));
  markSwitchedOff(script, isModule, marks);
  statements.forEach((from, index) => {
    const to = statements[index + 1] ?? tokens.length;
    const isResult = tokens[from - 1]?.type === T.arrow || tokens[to - 1]?.type === T.arrow;
    if (isResult || !STARTS_VALUE.includes(tokens[from]?.type as number)) return;
    const end = endOf(script, from, to);
    if (isInert(script, from, end, hollow)) marks.fill(IDLE, from, end);
  });

  function nameOf(unit: Unit): string | undefined {
    const { from, to } = unit;
    if (!isExport(unit)) return isModule || to - from <= 3 ? onlyDeclared(script, unit, hollow) : undefined;
    const name = functionOf(unit)?.name;
    return name && isUnasked?.(name, code.slice(tokens[from]?.start, tokens[to - 1]?.end)) ? name : undefined;
  }
  const waiting = new Map<number, Waiting>();
  // What a module exports, and what a plain script declares at its top, may be read elsewhere.
  const shared = new Set(
    units.flatMap((unit) => {
      const isVariable = DECLARES.includes(tokens[unit.from + +isExport(unit)]?.type as number);
      if (!isVariable || (isModule && !isExport(unit))) return [];
      const declared = tokens.slice(unit.from, unit.to).filter(isDeclared);
      return functionOf(unit)?.name ?? declared.map((token) => wordOf(script, token));
    }),
  );
  for (const one of findWaiting(script, writesOf))
    if (!one.names.some((name) => shared.has(name))) waiting.set(one.from, one);
  for (const unit of units) {
    const name = nameOf(unit);
    if (name !== undefined) waiting.set(unit.from, { ...unit, names: [name] });
  }
  const isWanted = (unit: Unit) => {
    if (!isExport(unit)) return false;
    const name = declaredBy(script, { ...unit, from: unit.from + 1 })?.name;
    const written = code.slice(tokens[unit.from]?.start, tokens[unit.to - 1]?.end);
    // An object may be a part of the package's contract, and one statement may declare several names.
    return (
      !name ||
      (!functionOf(unit) && /[{,]\s*\w+\s*[=:(,}]/.test(written.replace(/\(.*\)/s, '()'))) ||
      !isUnasked?.(name, written)
    );
  };
  if (isModule) markIslands(script, units, isWanted, mayPrint, marks);
  markUnread(script, waiting, marks);
  return marks;
}

/** Marks the waiting code, by where it starts, that nothing which matters ever reads. */
function markUnread(script: Script, waiting: Map<number, Waiting>, marks: Uint8Array): void {
  const { tokens } = script;
  const whole: Waiting = { from: 0, to: tokens.length, names: [] };
  const [live, met] = [new Set([whole]), new Set<Waiting>()];
  const [read, asleep] = [new Set<string>(), new Map<string, Waiting[]>()];
  for (const part of waiting.size > 0 ? live : []) {
    for (let at = part.from; at < part.to; at++) {
      const token = tokens[at] as Token;
      const inner = waiting.get(at);
      if (inner && inner !== part) {
        met.add(inner);
        if (inner.names.some((name) => read.has(name))) live.add(inner);
        else for (const name of inner.names) addTo(asleep, name, inner);
        at = Math.max(at, inner.to - 1);
      } else if (!marks[at] && isRead(token)) {
        const name = wordOf(script, token);
        if (read.has(name)) continue;
        read.add(name);
        for (const one of asleep.get(name) ?? []) live.add(one);
        asleep.delete(name);
      }
    }
  }
  for (const one of met) if (!live.has(one)) marks.fill(IDLE, one.from, one.to);
}
