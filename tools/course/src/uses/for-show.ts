import { posix } from 'node:path';
import { partsOf } from './hollow-calls.ts';
import { declaredBy, unitsOf } from './idle.ts';
import type { Import } from './imports.ts';
import { afterBrackets, depthOf } from './inert.ts';
import { NOT_CODE } from './loading.ts';
import { isDeclared, isOnlyMentioned, wordOf } from './names.ts';
import { createFinder, packageOf } from './paths.ts';
import type { Source } from './sources.ts';
import { TokenType as T, type Token } from './tokens.ts';
import { isChosen, type Module, moduleOf, placeOf, readsOf, repeats, type Value, widen } from './values.ts';

/** A use that takes more steps to follow is taken to be real. */
const MAX_STEPS = 300;
const DECLARES = [T._var, T._let, T._const];

/**
 * Whether nothing comes of a package that is imported. It follows the package through variables, lists, calls and the
 * user's other files, and whatever it cannot follow counts as a real use. An engine must be played: taught soldiers
 * that are chosen while the game runs, or asked again and again for a status that something reads.
 */
export function isForShow(key: string, isApp: boolean, sources: Source[]): boolean {
  const loaded = sources.filter((source) => source.loaded && source.role === 'source');
  const find = createFinder(sources);
  const modules = new Map<Source, Module | undefined>();
  const open = (source?: Source) => {
    if (source && !modules.has(source)) modules.set(source, moduleOf(source));
    return source && modules.get(source);
  };
  const targetOf = (source: Source, { specifier }: Import) =>
    specifier.startsWith('.') ? find.at(`${posix.dirname(source.path)}/${specifier}`) : undefined;
  const seen = new Set<string>();
  let steps = 0;

  /** Follows the variable that is declared or set at an index. */
  function inVariable(value: Value, at: number, name = value.name, end = Infinity): boolean {
    const { module } = value;
    const word = wordOf(module, module.tokens[at]);
    const reads = readsOf(module, word).filter((read) => end === Infinity || (read > at && read < end));
    return reads.some((from) => matters({ ...value, from, to: from + 1, name }));
  }

  /** Follows each name that a pattern such as `{ teach, get_status: status }` declares. */
  function inPattern(value: Value, from: number, to: number, end?: number): boolean {
    const { module } = value;
    const isWhole = module.tokens[from]?.type === T.name;
    return module.tokens.slice(from, to).some((token, offset) => {
      const at = from + offset;
      if (!isDeclared(token)) return false;
      const key = module.tokens[module.tokens[at - 1]?.type === T.colon ? at - 2 : at];
      return inVariable(value, at, isWhole ? value.name : wordOf(module, key), end);
    });
  }

  /** Follows what a file takes from a module: `nameOf` says what each export is, or nothing if it is not followed. */
  function inImporter(source: Source, found: Import, nameOf: (outer: string) => string | undefined): boolean {
    const module = open(source);
    if (!module || steps++ > MAX_STEPS || NOT_CODE.test(found.specifier)) return true;
    if (found.reference !== 'real') return false;
    if (found.forwards)
      return !isApp || inImporters(source, (outer) => nameOf(found.forwards?.get(outer) ?? outer));
    if (!found.bindings) {
      const at = module.tokens.findIndex(({ start }) => start === found.offset);
      const isCall = module.tokens[at - 2]?.type === T._import && !found.isGuess && found.form === 'module';
      return !isCall || matters({ module, from: at - 2, to: at + 2, name: '' });
    }
    return [...found.bindings].some(([local, outer]) => {
      const name = nameOf(outer);
      const at = module.places.get(local)?.[0];
      if (name === undefined || at === undefined) return false;
      const isExported =
        module.tokens[at - 2]?.type === T._export || module.tokens[at - 3]?.type === T._export;
      return isExported || inVariable({ module, from: at, to: at, name: name === '*' ? local : name }, at);
    });
  }

  function inImporters(exporter: Source, nameOf: (outer: string) => string | undefined): boolean {
    const all = loaded.flatMap((source) =>
      source.imports
        .filter((found) => targetOf(source, found) === exporter)
        .map((found) => ({ source, found })),
    );
    return all.length === 0 || all.some(({ source, found }) => inImporter(source, found, nameOf));
  }

  /** Follows an argument into the function that gets it, in this file or another. */
  function inCall(value: Value, bracket: number, place: number): boolean {
    let { module } = value;
    const isMember = module.tokens[bracket - 2]?.type === T.dot;
    let name = wordOf(module, module.tokens[bracket - 1]);
    const local = isMember ? wordOf(module, module.tokens[bracket - 3]) : name;
    const reads = new Set(readsOf(module, local));
    const others = module.places.get(local)?.filter((at) => !reads.has(at));
    if (others?.length !== 1 || module.tokens[bracket - 2]?.type === T._new) return true;
    const found = module.source.imports.find(({ bindings }) => bindings?.has(local));
    const outer = found?.bindings?.get(local);
    if (isMember && outer !== '*') return true;
    if (found) {
      const other = open(targetOf(module.source, found));
      if (!other) return true;
      [module, name] = [other, isMember || outer === '*' ? name : (outer ?? '')];
    }
    const { tokens } = module;
    const callee = unitsOf(module)
      .flatMap(({ from, to }) => {
        const isDefault = tokens[from + 1]?.type === T._default;
        const one = declaredBy(module, { from: from + +(tokens[from]?.type === T._export) + +isDefault, to });
        return one?.isLazy && (one.name === name || (isDefault && name === 'default')) ? one : [];
      })
      .at(0);
    const parts = callee && partsOf(module, callee);
    if (!callee || !parts || readsOf(module, 'arguments').length > 0) return true;
    const starts = [parts.from];
    for (let at = parts.from; at < parts.to; at = afterBrackets(module, at)) {
      if (tokens[at]?.type === T.ellipsis) return true;
      if (tokens[at]?.type === T.comma && !tokens[at]?.isType) starts.push(at + 1);
    }
    const [from = parts.to, to = parts.to] = starts.slice(place);
    return inPattern({ ...value, module }, from, to, callee.to);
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
    if (isLast && starts.has(from) && before !== T.arrow) return false;
    if (before === T.eq && isLast) {
      const start = module.statements.findLast((at) => at < from) ?? 0;
      const isExported = typeAt(start) === T._export;
      const word = wordOf(module, tokens[from - 2]);
      if (start === from - 2) {
        const declared = module.places.get(word)?.find((at) => isDeclared(tokens[at] as Token));
        return !declared || typeAt(declared - 2) === T._export || inVariable(value, start);
      }
      if (!DECLARES.includes(typeAt(start + +isExported))) return true;
      if (isExported && (!isApp || isAnswer || from !== start + 4)) return true;
      const nameOf = (outer: string) => (outer === word || outer === '*' ? value.name : undefined);
      return (
        inPattern(value, start + 1 + +isExported, from) || (isExported && inImporters(module.source, nameOf))
      );
    }
    const isWhole = typeAt(to) === T.comma || depthOf(tokens[to]) < 0;
    if (!isWhole || ![T.comma, T.colon, T.parenL, T.bracketL, T.braceL].includes(before)) return true;
    const { open: bracket, place } = placeOf(module, from);
    if (typeAt(bracket) === T.parenL && typeAt(bracket - 1) === T.name) return inCall(value, bracket, place);
    const isList =
      (typeAt(bracket) === T.parenL && starts.has(bracket)) ||
      [T.eq, T.parenL, T.comma, T.colon, T.bracketL].includes(typeAt(bracket - 1));
    return !isList || matters({ ...value, from: bracket, to: afterBrackets(module, bracket), name: '' });
  }

  function matters(value: Value): boolean {
    const { module, from, isAnswer } = value;
    const { tokens } = module;
    const id = `${module.source.path} ${from} ${value.name} ${isAnswer}`;
    if (seen.size === seen.add(id).size) return false;
    if (steps++ > MAX_STEPS) return true;
    // To log an answer is to show it.
    if (!isAnswer && (module.idle?.[from] || isOnlyMentioned(module, from, module.starts))) return false;
    let { to, name } = value;
    for (let type = tokens[to]?.type; type === T.dot || type === T.questionDot || type === T.bracketL; ) {
      if (tokens[to + 1]?.type === T.parenL && type === T.questionDot) to++;
      else {
        const member = wordOf(module, tokens[to + 1]).replace(/["']/g, '');
        if (!/^(call|apply)$/.test(member)) name = member;
        to = type === T.bracketL ? afterBrackets(module, to) : to + 2;
      }
      type = tokens[to]?.type;
    }
    if (tokens[to]?.type !== T.parenL) return goesOn({ ...value, to, name });
    const end = afterBrackets(module, to);
    if (isAnswer) return true;
    if (name === 'then') {
      const after = afterBrackets(module, to + 1);
      const isLast = tokens[after]?.type === T.arrow && tokens[end]?.type !== T.dot;
      return !isLast || inPattern({ ...value, name: '' }, to + 1, after, end);
    }
    if (name === 'get_status')
      return repeats(module, from) && matters({ module, from, to: end, name: '', isAnswer: true });
    if (name === 'teach')
      return tokens.slice(to, end).some((_, at) => isChosen(module, to + at)) && repeats(module, from);
    if (/^(create|make)\w*engine$/i.test(name)) return matters({ module, from, to: end, name: '' });
    return name !== 'add_event';
  }

  const imports = loaded.flatMap((source) =>
    source.imports
      .filter(({ specifier, form }) => form !== 'mention' && packageOf(specifier) === key)
      .map((found) => ({ source, found })),
  );
  return (
    imports.length > 0 && !imports.some(({ source, found }) => inImporter(source, found, (outer) => outer))
  );
}
