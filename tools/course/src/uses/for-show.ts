import { posix } from 'node:path';
import { addTo } from '../lists.ts';
import { CALL, fixedKeyIn, giversOf, holderOf, isIndex, isSpare, keyAt, takenBy, under } from './holders.ts';
import type { Import } from './imports.ts';
import { afterBrackets, depthOf } from './inert.ts';
import { NOT_CODE } from './loading.ts';
import { isDeclared, isOnlyMentioned, wordOf } from './names.ts';
import { parametersOf } from './parameters.ts';
import { createFinder, packageOf } from './paths.ts';
import { isOverridden, untilReplaced, workingKeysOf } from './replaced.ts';
import type { Source } from './sources.ts';
import { TokenType as T, type Token } from './tokens.ts';
import { type Held, isChosen, moduleOf, placeOf, readsOf, repeats, type Value, widen } from './values.ts';

/** A use that takes more steps to follow is taken to be real. */
const MAX_STEPS = 300;
const DECLARES = [T._var, T._let, T._const];

/** These give back what they are given, or a promise of it. */
const PASSES = /(?:^|\W)(findClassicEngine|Promise\.(all|resolve)|Object\.freeze)\($/;

/** These members of a bot, a pack or a renderer only say what it is. */
const DESCRIBES = /^(game|credit|title|name|id|format)$/;

/** What each export of a module is, or nothing if it is not followed. `*` asks for the whole module. */
type Take = (outer: string) => Held | undefined;

/** The names of the plain strings that a package exports beside its functions, such as a filter's title. */
function labelsIn(code: string): string[] {
  const labels = [...code.matchAll(/^export const (\w+) = (["'])[^\n"']*\2;?\s*$/gm)];
  return /^export (async )?function\b|^export const \w+ = .*=>/m.test(code)
    ? labels.map(([, name = '']) => name)
    : [];
}

/**
 * Follows a package that is imported through variables, lists, objects, calls and the user's other files. It is for show
 * if it is never taken out and run, and whatever cannot be followed counts as a real use. An engine must be played: taught
 * soldiers that are chosen while the game runs, or asked again and again for a status that something reads.
 * `trail` has the offsets that lead to where it is run, or else all that it was followed to.
 */
export function followUse(
  key: string,
  isApp: boolean,
  sources: Source[],
  theirCode: string,
  theirKind: string,
) {
  const labels = labelsIn(theirCode);
  const workingKeys = workingKeysOf(theirKind, theirCode);
  const [tried, live] = [new Map<Source, number[]>(), new Map<Source, number[]>()];
  const loaded = sources.filter((source) => source.loaded && source.role === 'source');
  const find = createFinder(sources);
  const open = (source?: Source) => source && moduleOf(source);
  const targetOf = (source: Source, { specifier }: Import) =>
    specifier.startsWith('.') ? find.at(`${posix.dirname(source.path)}/${specifier}`) : undefined;
  const seen = new Set<string>();
  let steps = 0;

  /** Follows the variable that is declared or set at an index. */
  function inVariable(value: Value, at: number, end = Infinity): boolean {
    const { module } = value;
    const word = wordOf(module, module.tokens[at]);
    const reads = readsOf(module, word).filter((read) => end === Infinity || (read > at && read < end));
    return untilReplaced(value, reads).some((from) => matters({ ...value, from, to: from + 1 }));
  }

  const inPattern = (value: Value, from: number, end?: number): boolean =>
    takenBy(value.module, from, value).some(([at, held]) => inVariable({ ...value, ...held }, at, end));

  /** Follows a value into the function that is written out after a bracket, if it is one. */
  function inCallback(value: Value, bracket: number): boolean {
    const { module } = value;
    const from = bracket + 1 + +(keyAt(module, bracket + 1) === 'async');
    const isArrow = module.tokens[afterBrackets(module, from)]?.type === T.arrow;
    return !isArrow || inPattern(value, from, afterBrackets(module, bracket));
  }

  function inImporter(source: Source, found: Import, take: Take): boolean {
    const module = open(source);
    for (const trail of [tried, live]) addTo(trail, source, found.offset);
    if (!module || steps++ > MAX_STEPS || NOT_CODE.test(found.specifier)) return true;
    if (found.reference !== 'real') return false;
    const unknown = { name: '', path: [] };
    if (found.forwards)
      return (
        !isApp ||
        inImporters(source, (outer) => (outer === '*' ? unknown : take(found.forwards?.get(outer) ?? outer)))
      );
    const at = module.tokens.findIndex(({ start }) => start === found.offset);
    if (
      module.tokens[at - 2]?.type === T._import &&
      !found.isGuess &&
      found.form === 'module' &&
      module.tokens[at - 1]?.type === T.parenL
    )
      return matters({ module, from: at - 2, to: afterBrackets(module, at - 1), ...(take('*') ?? unknown) });
    if (!found.bindings) return true;
    return [...found.bindings].some(([local, outer]) => {
      const held = module.tokens[at - 1]?.type === T.parenL ? unknown : take(outer);
      const from = module.places.get(local)?.[0];
      if (!held || from === undefined) return false;
      const isExported = [from - 2, from - 3].some((one) => module.tokens[one]?.type === T._export);
      return isExported || inVariable({ module, from, to: from, ...held }, from);
    });
  }

  function inImporters(exporter: Source, take: Take): boolean {
    const all = loaded.flatMap((source) =>
      source.imports
        .filter((found) => targetOf(source, found) === exporter)
        .map((found) => ({ source, found })),
    );
    return all.length === 0 || all.some(({ source, found }) => inImporter(source, found, take));
  }

  /** Follows what a file exports under a name. Whoever uses a package may want it, and the kit reads an app's games. */
  function inExport({ module, name, path, isAnswer }: Value, word: string): boolean {
    if (!isApp || isAnswer || (word === 'default' && /\bgames\s*[:,}]/.test(module.code))) return true;
    return inImporters(module.source, (outer) =>
      outer === word ? { name, path } : outer === '*' ? { name, path: [word, ...path] } : undefined,
    );
  }

  /** Follows an argument into the function that gets it, in this file or another. */
  function inCall(value: Value, bracket: number, place: number): boolean {
    const { module } = value;
    const call = module.code.slice(module.tokens[bracket - 3]?.start, module.tokens[bracket]?.end);
    const passer = PASSES.exec(call)?.[1];
    if (passer) {
      const from = bracket - (passer.includes('.') ? 3 : 1);
      return matters({ ...value, from, to: afterBrackets(module, bracket) });
    }
    const callee = parametersOf(module, bracket, (found) => open(targetOf(module.source, found)));
    const from = callee?.starts[place];
    return !callee || (from !== undefined && inPattern({ ...value, module: callee.module }, from, callee.to));
  }

  /** Whether anything comes of the place where a value is put. */
  function goesOn(value: Value): boolean {
    const { module, isAnswer } = value;
    const { tokens, starts } = module;
    const typeAt = (at: number) => tokens[at]?.type as number;
    const [from, to] = widen(value) ?? [];
    if (from === undefined || to === undefined) return true;
    const before = typeAt(from - 1);
    const isLast = [undefined, T.semi, T.braceR].includes(typeAt(to)) || starts.has(to);
    const whole = { ...value, from, to };
    if (isLast && starts.has(from) && before !== T.arrow) return false;
    if (isLast && before === T._default) return inExport(value, 'default');
    if (before === T.eq && isLast) {
      const start = module.statements.findLast((at) => at < from) ?? 0;
      const isExported = typeAt(start) === T._export;
      const word = wordOf(module, tokens[from - 2]);
      if (start === from - 2) {
        const declared = module.places.get(word)?.find((at) => isDeclared(tokens[at] as Token));
        return !declared || typeAt(declared - 2) === T._export || inVariable(value, start);
      }
      if (!DECLARES.includes(typeAt(start + +isExported)) || placeOf(module, from).open > start) return true;
      // A page may call a function of a plain script.
      if (value.path[0] === CALL && !/^(import\b(?!\()|export\b)/m.test(module.code)) return true;
      let pattern = start + 1 + +isExported;
      for (let at = pattern; at < from; at = afterBrackets(module, at))
        if (typeAt(at) === T.comma && !tokens[at]?.isType) pattern = at + 1;
      return inPattern(value, pattern) || (isExported && (from !== start + 4 || inExport(value, word)));
    }
    const isWhole = typeAt(to) === T.comma || depthOf(tokens[to]) < 0;
    if (!isAnswer && (isLast || isWhole) && [T.arrow, T._return].includes(before))
      return giversOf(whole)?.some(matters) ?? true;
    if (!isWhole || ![T.comma, T.colon, T.parenL, T.bracketL, T.braceL].includes(before)) return true;
    const { open: bracket, place } = placeOf(module, from);
    if (typeAt(bracket) === T.parenL && typeAt(bracket - 1) === T.name)
      return typeAt(from) === T.ellipsis || inCall(value, bracket, place);
    if (isOverridden(whole, workingKeys)) return false;
    const holder = holderOf(whole);
    // Of `(a, b)`, only the last is given.
    if (holder && typeAt(bracket) === T.parenL && typeAt(to) === T.comma) return false;
    return !holder || matters(holder);
  }

  function matters(value: Value): boolean {
    const { source, tokens } = value.module;
    const isRun = follow(value);
    addTo(isRun ? live : tried, source, tokens[value.from]?.start ?? 0);
    return isRun;
  }

  function follow(value: Value): boolean {
    const { module, from, isAnswer } = value;
    const { tokens } = module;
    const id = [module.source.path, from, value.to, value.name, isAnswer, ...value.path].join(' ');
    if (seen.size === seen.add(id).size) return false;
    if (steps++ > MAX_STEPS) return true;
    // To log an answer is to show it.
    if (!isAnswer && (module.idle?.[from] || isOnlyMentioned(module, from, module.starts) || isSpare(value)))
      return false;
    const to = value.to + +(tokens[value.to]?.type === T.questionDot && depthOf(tokens[value.to + 1]) > 0);
    const [type, [step, ...rest]] = [tokens[to]?.type, value.path];
    const goOn = (end: number, held?: Held) => !!held && matters({ ...value, ...held, to: end });
    if (type === T.bracketL) return goOn(afterBrackets(module, to), under(value, fixedKeyIn(module, to)));
    if (type === T.dot || type === T.questionDot) {
      const member = keyAt(module, to + 1);
      const isCalled = tokens[to + 2]?.type === T.parenL;
      if (isCalled && !isAnswer && /^(then|catch|finally)$/.test(member))
        return member !== 'then' || inCallback(value, to + 2);
      const isOfPart = step === undefined && value.name !== '' && workingKeys.length > 0;
      if (isOfPart && !isCalled && DESCRIBES.test(member)) return false;
      if (!isCalled || !isIndex(step)) return goOn(to + 2, under(value, member));
      if (member === 'at')
        return goOn(afterBrackets(module, to + 2), under(value, fixedKeyIn(module, to + 2)));
      return !/^(map|forEach)$/.test(member) || inCallback({ ...value, path: rest }, to + 2);
    }
    const { name } = value;
    if (type !== T.parenL) {
      const isOnlyShown = step === undefined && labels.includes(name);
      const isOnlyTested = type === T.logicalAND && (name === '' || step !== undefined);
      return (isAnswer || !(isOnlyShown || isOnlyTested)) && goesOn(value);
    }
    const end = afterBrackets(module, to);
    if (step === CALL) return goOn(end, { name, path: rest });
    if (isAnswer || step !== undefined) return true;
    if (name === 'get_status')
      return repeats(module, from) && matters({ ...value, to: end, name: '', isAnswer: true });
    if (name === 'teach')
      return tokens.slice(to, end).some((_, at) => isChosen(module, to + at)) && repeats(module, from);
    if (/^(create|make)\w*engine$/i.test(name)) return goOn(end, { name: '', path: [] });
    return name !== 'add_event';
  }

  const imports = loaded.flatMap((source) =>
    source.imports
      .filter(({ specifier, form }) => form !== 'mention' && packageOf(specifier) === key)
      .map((found) => ({ source, found })),
  );
  const take: Take = (outer) => ({ name: outer === '*' ? '' : outer, path: [] });
  const isRun = imports.length === 0 || imports.some(({ source, found }) => inImporter(source, found, take));
  return { isForShow: !isRun, trail: isRun ? live : tried };
}
