// How a package is put into a list, an object or a function's result, and how it is taken out again.
import { afterBrackets, depthOf } from './inert.ts';
import { isDeclared, wordOf } from './names.ts';
import { IdentifierRole, TokenType as T, type Token } from './tokens.ts';
import { type Held, type Module, placeOf, readsOf, type Value } from './values.ts';

/** The steps of a path that are not keys. */
export const [ANY_KEY, ANY_INDEX, CALL] = ['<key>', '<index>', '<call>'];

/** After one of these, a bracket opens a value of its own. */
const BEFORE_VALUE = [
  T.eq,
  T.parenL,
  T.comma,
  T.colon,
  T.bracketL,
  T.arrow,
  T._return,
  T._default,
  T.nullishCoalescing,
  T.logicalOR,
];
const LITERALS = [T.num, T.string];

export const isIndex = (step = ''): boolean => step === ANY_INDEX || /^\d+$/.test(step);
export const keyAt = (module: Module, at: number): string =>
  wordOf(module, module.tokens[at]).replace(/["']/g, '');

/** Where the value of a name starts, if the name is declared once and never set again. */
function startOfValue(module: Module, at: number): number | undefined {
  const { tokens, places } = module;
  const name = wordOf(module, tokens[at]);
  const [first, ...others] = places.get(name)?.filter((one) => isDeclared(tokens[one] as Token)) ?? [];
  if (first === undefined || others.length > 0 || tokens[first + 1]?.type !== T.eq) return;
  return tokens[first - 1]?.type === T._const ? first + 2 : undefined;
}

/** What stands alone in the brackets that open at an index, if it is always the same. */
export function fixedKeyIn(module: Module, open: number): string | undefined {
  const { tokens, starts } = module;
  if (depthOf(tokens[open + 2]) >= 0) return;
  const at = startOfValue(module, open + 1) ?? open + 1;
  const isAlone = at === open + 1 || tokens[at + 1]?.type === T.semi || starts.has(at + 1);
  return isAlone && LITERALS.includes(tokens[at]?.type as number) ? keyAt(module, at) : undefined;
}

/** What is found under a key, or nothing if the package lies under another. With no key, it may be any. */
export function under({ name, path }: Held, key?: string): Held | undefined {
  const [step, ...rest] = path;
  if (step === undefined)
    return { name: /^(call|apply)$/.test(key ?? '') && name ? name : (key ?? ''), path };
  if (step === CALL) return { name, path };
  const fits = key === undefined || key === step || step === ANY_KEY || (step === ANY_INDEX && isIndex(key));
  return fits ? { name, path: rest } : undefined;
}

/** The names that a pattern such as `{ teach, all: [first] }` gives to the package, or to what holds it. */
export function takenBy(module: Module, from: number, held?: Held): [at: number, held: Held][] {
  const { tokens } = module;
  const type = tokens[from]?.type;
  if (!held) return [];
  if (type === T.parenL) return takenBy(module, from + 1, held);
  if (type !== T.braceL && type !== T.bracketL)
    return tokens[from] && isDeclared(tokens[from]) ? [[from, held]] : [];
  const members = [from + 1];
  for (let at = from + 1; at < tokens.length && depthOf(tokens[at]) >= 0; at = afterBrackets(module, at))
    if (tokens[at]?.type === T.comma) members.push(at + 1);
  return members.flatMap((at, place) => {
    if (tokens[at]?.type === T.ellipsis)
      return takenBy(module, at + 1, {
        ...held,
        path: held.path.map((step) => (isIndex(step) ? ANY_INDEX : step)),
      });
    if (type === T.bracketL) return takenBy(module, at, under(held, String(place)));
    const end = afterBrackets(module, at);
    const key = end === at + 1 ? keyAt(module, at) : undefined;
    return takenBy(module, tokens[end]?.type === T.colon ? end + 1 : at, under(held, key));
  });
}

/** The list, the object or the plain brackets that hold a value as one of their members. */
export function holderOf(value: Value): Value | undefined {
  const { module, from } = value;
  const { tokens, starts } = module;
  const { open, place } = placeOf(module, from);
  const token = tokens[open];
  if (!token || !(BEFORE_VALUE.includes(tokens[open - 1]?.type as number) || starts.has(open))) return;
  const to = afterBrackets(module, open);
  const holder = (...path: string[]) => ({ ...value, from: open, to, path });
  const has = (type: number, end: number) => tokens.slice(open, end).some((one) => one.type === type);
  const isSpread = tokens[from]?.type === T.ellipsis;
  if (token.type === T.parenL) return holder(...value.path);
  if (token.type === T.bracketL)
    return holder(has(T.ellipsis, from + 1) ? ANY_INDEX : String(place), ...value.path.slice(+isSpread));
  // The parser gives an object's braces an id, and a block's none. A method may reach any member.
  if (token.type !== T.braceL || token.contextId === null || has(T._this, to)) return;
  if (isSpread) return holder(...value.path);
  const key = tokens[from - 1]?.type === T.colon ? from - 2 : from;
  const isPlain = [T.comma, T.braceL].includes(tokens[key - 1]?.type as number);
  return holder(isPlain ? keyAt(module, key) : ANY_KEY, ...value.path);
}

/** The arrow function whose `=>` is at an index, as the holder of what it gives. */
function arrowAt(value: Value, arrow: number, to: number): Value | undefined {
  const { module } = value;
  const { tokens } = module;
  if (tokens[arrow - 1]?.isType) return;
  const start = tokens[arrow - 1]?.type === T.parenR ? placeOf(module, arrow - 1).open : arrow - 1;
  const from = start - +(wordOf(module, tokens[start - 1]) === 'async');
  const isMapped = wordOf(module, tokens[from - 2]) === 'map' && tokens[from - 3]?.type === T.dot;
  if (!isMapped) return { ...value, from, to, path: [CALL, ...value.path] };
  const isOfName =
    tokens[from - 4]?.type === T.name && BEFORE_VALUE.includes(tokens[from - 5]?.type as number);
  const end = afterBrackets(module, from - 1);
  return isOfName ? { ...value, from: from - 4, to: end, path: [ANY_INDEX, ...value.path] } : undefined;
}

/** What gives a value that stands after `=>` or `return`: an arrow function, or each mention of a named one. */
export function giversOf(value: Value): Value[] | undefined {
  const { module, from, to } = value;
  const { tokens, starts } = module;
  const only = (giver?: Value) => giver && [giver];
  if (tokens[from - 1]?.type === T.arrow) return only(arrowAt(value, from - 1, to));
  for (let { open } = placeOf(module, from); open > 0; { open } = placeOf(module, open)) {
    if (tokens[open - 1]?.type === T.arrow)
      return only(arrowAt(value, open - 1, afterBrackets(module, open)));
    const head = placeOf(module, open - 1).open;
    if (tokens[open - 1]?.type !== T.parenR) return;
    if (tokens[head - 1]?.type === T._if) continue;
    const start = head - 2 - +(wordOf(module, tokens[head - 3]) === 'async');
    if (tokens[head - 2]?.type !== T._function || !starts.has(start)) return;
    const reads = readsOf(module, wordOf(module, tokens[head - 1]));
    const path = [CALL, ...value.path];
    return reads.length > 0 ? reads.map((at) => ({ ...value, from: at, to: at + 1, path })) : undefined;
  }
}

/** Whether a value stands after `||` or `??`, behind something that is always there. */
export function isSpare({ module, from }: Value): boolean {
  const { tokens, source } = module;
  const pastAwait = (at: number) => at - +(wordOf(module, tokens[at - 1]) === 'await');
  const sign = pastAwait(from) - 1;
  const OR = [T.logicalOR, T.nullishCoalescing];
  if (!OR.includes(tokens[sign]?.type as number)) return false;
  const before = module.code.slice(tokens[sign - 7]?.start, tokens[sign]?.start);
  const isWrapped = /^\(await import\([^()]*\)\)\s*$/.test(before);
  const isImport = isWrapped || tokens[sign - 4]?.type === T._import;
  const left = sign - (isWrapped ? 7 : isImport ? 4 : 1);
  if (!BEFORE_VALUE.includes(tokens[pastAwait(left) - 1]?.type as number)) return false;
  const name = wordOf(module, tokens[left]);
  const start = tokens[startOfValue(module, left) ?? -1]?.start;
  if (start !== undefined) return /^(\(\) ?=> ?|await )?import\(/.test(module.code.slice(start, start + 16));
  const isBound = (at: number) => tokens[at]?.identifierRole === IdentifierRole.ImportDeclaration;
  const isPackages = source.imports.some(
    ({ bindings, specifier }) => bindings?.has(name) && specifier[0] === '@',
  );
  return isImport || (isPackages && !!module.places.get(name)?.some(isBound));
}
