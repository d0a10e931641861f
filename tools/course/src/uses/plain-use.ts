// Reading cannot tell whether a package is ever played, but most honest uses have one of a few shapes.
import { posix } from 'node:path';
import { isKit } from '@manyhands/package-format';
import { addTo } from '../lists.ts';
import { keyAt } from './holders.ts';
import { unitsOf } from './idle.ts';
import { afterBrackets, depthOf } from './inert.ts';
import { NOT_CODE } from './loading.ts';
import { isDeclared, wordOf } from './names.ts';
import { createFinder, INSTALLED, packageOf } from './paths.ts';
import { playedFiles } from './played-files.ts';
import type { Source } from './sources.ts';
import { TokenType as T, type Token } from './tokens.ts';
import { type Module, moduleOf, placeOf, readsOf } from './values.ts';

type Unit = { from: number; to: number };

const MAX_STEPS = 200;
/** Of a longer statement, only what leads up to the use is shown. Both are in tokens. */
const [SHORT, LEAD] = [200, 40];
const BEFORE_MEMBER = [T.comma, T.colon, T.bracketL, T.braceL, T.parenL];
/** The words of a timer or a listener whose function has no branch, loop, sum or other function in it. */
const STRAIGHT = [
  ...[T.name, T.string, T.num, T.dot, T.comma, T.semi, T.eq, T.colon, T._const, T._let],
  ...[
    T.parenL,
    T.parenR,
    T.bracketL,
    T.bracketR,
    T.braceL,
    T.braceR,
    T.backQuote,
    T.template,
    T.dollarBraceL,
  ],
];
const RUNS =
  /^(setInterval\(.*,\d{1,4}\);?$|(document\.|window\.)?addEventListener\(['"](click|key(down|up)|(pointer|mouse)(down|up))['"],)/s;
const CONFIG = /\b(games|classic)["']?\s*:|[{,]\s*["']?engines["']?\s*[:,}]/;

/** Whether all of a statement is starter code. A config passes for that whatever is written into it, so it is left out. */
function isGiven({ source, tokens, code }: Module, { from, to }: Unit): boolean {
  const { print, given, isStarter } = source;
  const [start = 0, end = 0] = [tokens[from]?.start, tokens[to - 1]?.end];
  if (isStarter || !given || CONFIG.test(code.slice(start, end))) return !!isStarter;
  return print.from.every((at, clause) => at < start || at >= end || given[clause]);
}

function isStraight(module: Module, { from, to }: Unit): boolean {
  const tokens = module.tokens.slice(from, to);
  const others = tokens.filter(({ type, isType }) => !isType && !STRAIGHT.includes(type));
  return others.length === 1 && RUNS.test(tokens.map((token) => wordOf(module, token)).join(''));
}

/** Whether a later member of an object may take the place of the one that ends at an index. */
function mayBeReplaced(module: Module, key: string, end: number): boolean {
  const { tokens } = module;
  for (let at = end; at < tokens.length && depthOf(tokens[at]) >= 0; at = afterBrackets(module, at)) {
    const next = tokens[at]?.type === T.comma ? tokens[at + 1]?.type : undefined;
    if (next === T.ellipsis || next === T.bracketL || (next && keyAt(module, at + 1) === key)) return true;
  }
  return false;
}

/** Whether the object that opens at an index, and lists engines, can have no adapter for them but the kit's. */
function hasKitsAdapter(module: Module, open: number, isKits: (name: string) => boolean): boolean {
  const { tokens } = module;
  const endsAt = (at: number) => tokens[at]?.type === T.comma || depthOf(tokens[at]) < 0;
  const isOfKit = (at: number) => {
    let end = at + 1;
    while (tokens[end]?.type === T.dot) end += 2;
    return isKits(keyAt(module, at)) && endsAt(end);
  };
  const members = [open + 1];
  for (let at = open + 1; at < tokens.length && depthOf(tokens[at]) >= 0; at = afterBrackets(module, at))
    if (tokens[at]?.type === T.comma) members.push(at + 1);
  return members.every((at) => {
    if (endsAt(at)) return true;
    if (tokens[at]?.type === T.ellipsis) return isOfKit(at + 1);
    const hasValue = tokens[at + 1]?.type === T.colon;
    if (!hasValue && !endsAt(at + 1)) return false;
    return keyAt(module, at) !== 'table' || isOfKit(hasValue ? at + 2 : at);
  });
}

/** Whether a value is only listed, as `compose` lists it: in lists, objects and calls of the kit, up to a constant or the default export. */
function isListed(module: Module, unit: Unit, at: number, isKits: (name: string) => boolean): boolean {
  const { tokens } = module;
  const typeAt = (index: number) => tokens[index]?.type as number;
  let [from, to] = [at, at + 1];
  if (typeAt(at) === T.string) {
    if (typeAt(at - 3) !== T.arrow || typeAt(at - 5) !== T.parenL) return false;
    [from, to] = [at - 5, at + 2];
  } else if (typeAt(at - 1) === T.arrow && typeAt(at - 3) === T.parenL) from -= 3;
  while (typeAt(to) === T.dot) to += 2;
  for (;;) {
    const { open } = placeOf(module, from);
    if (open < unit.from)
      return (
        to + +(typeAt(to) === T.semi) === unit.to &&
        [T.eq, T._default].includes(typeAt(from - 1)) &&
        from - unit.from <= 4 &&
        typeAt(from - 3) !== T.name
      );
    if (!BEFORE_MEMBER.includes(typeAt(from - 1)) || (typeAt(to) !== T.comma && depthOf(tokens[to]) >= 0))
      return false;
    const key = typeAt(from - 1) === T.colon ? from - 2 : from;
    if (key - 1 !== open && typeAt(key - 1) !== T.comma) return false;
    if (typeAt(open) === T.braceL && mayBeReplaced(module, keyAt(module, key), to)) return false;
    const listsEngines = typeAt(open) === T.braceL && keyAt(module, key) === 'engines';
    if (listsEngines && !hasKitsAdapter(module, open, isKits)) return false;
    const isCall = typeAt(open) === T.parenL;
    if (isCall && !isKits(keyAt(module, open - 1))) return false;
    [from, to] = [open - +isCall, afterBrackets(module, open)];
    if (from === unit.from) return to + +(typeAt(to) === T.semi) === unit.to;
  }
}

/**
 * The starts and ends of the code through which a package is used, in each file, unless all of it has a plain shape:
 * it is starter code, it lists the package in an app, or it plays an engine straight from a timer or a listener.
 * In an app, such code is plain only if some of it is reached from the page or from the config's default export.
 */
export function unusualUse(
  key: string,
  isApp: boolean,
  theirKind: string,
  sources: Source[],
): Map<Source, number[]> {
  const loaded = sources.filter(({ loaded, role }) => loaded && role === 'source');
  const find = createFinder(sources);
  const targetOf = ({ path }: Source, specifier: string) =>
    specifier.startsWith('.') ? find.at(`${posix.dirname(path)}/${specifier}`) : undefined;
  const shown = new Map<Source, number[]>();
  const show = (source: Source, start = 0, end = start + 1) => {
    for (const offset of [start, end]) addTo(shown, source, offset);
  };
  const seen = new Set<string>();
  const played = isApp ? playedFiles(sources) : undefined;
  const isUnplayed = (source: Source) => !!played && !played.files.has(source);
  /** Where the package is only kept or offered, which is all that there is to show unless it `isReached`. */
  const kept: Parameters<typeof show>[] = [];
  let isReached = !isApp;

  function inImports(isOfIt: (source: Source, specifier: string) => boolean, names?: string[]): void {
    for (const source of loaded) {
      for (const { specifier, form, offset, bindings, forwards } of source.imports) {
        if (form === 'mention' || form === 'computed' || !isOfIt(source, specifier)) continue;
        if (form !== 'module' || NOT_CODE.test(specifier)) {
          const isLoad = !names && (form !== 'path' || INSTALLED.test(specifier));
          if (isLoad && isUnplayed(source)) kept.push([source, offset]);
          else isReached ||= isLoad;
          continue;
        }
        const module = moduleOf(source);
        const at = module?.tokens.findIndex(({ start }) => start === offset) ?? -1;
        if (!module || forwards) show(source, offset);
        else if (module.tokens[at - 1]?.type === T.parenL) visit(module, at);
        else
          for (const [local, outer] of bindings ?? [])
            if (!names || outer === '*' || names.includes(outer))
              for (const read of readsOf(module, local)) visit(module, read);
      }
    }
  }

  function visit(module: Module, at: number): void {
    const { source, tokens } = module;
    const unit = unitsOf(module).findLast(({ from }) => from <= at);
    if (!unit || seen.size === seen.add(`${at} ${source.path}`).size) return;
    const isKits = (name: string) =>
      source.imports.some(
        ({ specifier, bindings }) =>
          bindings?.has(name) && (isKit(specifier) || targetOf(source, specifier)?.isStarter),
      );
    const isInList = isApp && isListed(module, unit, at, isKits);
    const isPlain =
      seen.size <= MAX_STEPS &&
      (isGiven(module, unit) || isInList || (isApp && theirKind === 'game' && isStraight(module, unit)));
    const isExport = tokens[unit.from]?.type === T._export;
    const head = unit.from + +isExport;
    const isVariable = [T._const, T._let, T._var].includes(tokens[head]?.type as number);
    const declared = isVariable ? tokens.slice(head, afterBrackets(module, head + 1)).filter(isDeclared) : [];
    const names = declared.map((token: Token) => wordOf(module, token));
    const reads = names.flatMap((name) => readsOf(module, name));
    const [from, to] =
      unit.to - unit.from <= SHORT ? [unit.from, unit.to - 1] : [Math.max(unit.from, at - LEAD), at];
    if (isPlain) {
      const isDefault = isExport && tokens[head]?.type === T._default;
      const isOnlyKept = isDefault
        ? !!played && source !== played.config
        : (isVariable && isInList) || (isExport && tokens[head]?.type === T.braceL);
      if (isOnlyKept || isUnplayed(source)) kept.push([source, tokens[from]?.start, tokens[to]?.end]);
      else isReached = true;
      for (const read of reads) visit(module, read);
      if (isExport)
        inImports(
          (other, specifier) => targetOf(other, specifier) === source,
          isVariable ? names : ['default'],
        );
      return;
    }
    show(source, tokens[from]?.start, tokens[to]?.end);
    for (const read of reads) show(source, tokens[read]?.start);
  }

  inImports((_, specifier) => packageOf(specifier) === key);
  if (!isReached && shown.size === 0) for (const place of kept) show(...place);
  return shown;
}
