import { posix } from 'node:path';
import { groupBy } from '../lists.ts';
import { afterStatement } from './dead-ends.ts';
import { partsOf } from './hollow-calls.ts';
import { declaredBy, unitsOf } from './idle.ts';
import type { Import } from './imports.ts';
import { afterBrackets, depthOf } from './inert.ts';
import { NOT_CODE } from './loading.ts';
import { isDeclared, isOnlyMentioned, isRead, type Script, wordOf } from './names.ts';
import { createFinder, packageOf } from './paths.ts';
import type { Source } from './sources.ts';
import { findStatements } from './statements.ts';
import { TokenType as T, type Token, tokenize } from './tokens.ts';

interface Module extends Script {
  source: Source;
  starts: Set<number>;
  /** Where each name is read or declared. */
  places: Map<string, number[]>;
}

/** Something of the package, or an engine's answer, where it stands. `name` is the export that it is, if known. */
interface Value {
  module: Module;
  from: number;
  to: number;
  name: string;
  isAnswer?: boolean;
}

/** Past these limits, a use is taken to be real. */
const [LONGEST_FILE, MAX_STEPS] = [100_000, 300];
const DECLARES = [T._var, T._let, T._const];
const REPEATS = [T.arrow, T._function, T._class, T._for, T._while, T._do];

function moduleOf(source: Source): Module | undefined {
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

const readsOf = ({ places, tokens }: Module, name: string) =>
  places.get(name)?.filter((at) => isRead(tokens[at] as Token) && tokens[at + 1]?.type !== T.eq) ?? [];

/** The bracket that an index stands in, and how many commas come before it there. */
function placeOf({ tokens }: Script, index: number): { open: number; place: number } {
  let [open, place] = [index - 1, 0];
  for (let depth = 0; open >= 0; open--) {
    depth += depthOf(tokens[open]);
    if (depth > 0) break;
    if (depth === 0 && tokens[open]?.type === T.comma && !tokens[open]?.isType) place++;
  }
  return { open, place };
}

/** Whether code may run again and again, and not just once as its file is loaded. */
function repeats(module: Module, index: number, depth = 0): boolean {
  const { tokens, starts, scopes = [] } = module;
  const units = unitsOf(module);
  const unit = units.find(({ from }) => afterStatement(module, starts, from, from + 2000) > index);
  if (!unit || unit.from > index || depth > 3) return true;
  const declared = declaredBy(module, unit);
  const body = declared?.isLazy ? partsOf(module, declared)?.body : undefined;
  const start = body === undefined ? unit.from : body + 1;
  const isNested = scopes.some(
    (one) => one.isFunctionScope && one.startTokenIndex > start && one.startTokenIndex < index,
  );
  if (isNested || tokens.slice(start, index).some(({ type }) => REPEATS.includes(type))) return true;
  if (!declared || body === undefined) return false;
  const calls = readsOf(module, declared.name);
  // A page may call a function of a plain script.
  return (
    calls.length === 0 ||
    calls.some((at) => tokens[at + 1]?.type !== T.parenL || repeats(module, at, depth + 1))
  );
}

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
    if (!found.bindings) return true;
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
    const others = module.places.get(local)?.filter((at) => !readsOf(module, local).includes(at));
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
    const { module, to, isAnswer } = value;
    const { tokens, starts } = module;
    const typeAt = (at: number) => tokens[at]?.type as number;
    const from = value.from - +(wordOf(module, tokens[value.from - 1]) === 'await');
    const before = typeAt(from - 1);
    const isLast = [undefined, T.semi, T.braceR].includes(typeAt(to)) || starts.has(to);
    if (before === T._void || (isLast && starts.has(from) && before !== T.arrow)) return false;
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
    if (typeAt(bracket) === T.parenL) return typeAt(bracket - 1) !== T.name || inCall(value, bracket, place);
    const isList = [T.eq, T.parenL, T.comma, T.colon, T.bracketL].includes(typeAt(bracket - 1));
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
        name = wordOf(module, tokens[to + 1]).replace(/["']/g, '');
        to = type === T.bracketL ? afterBrackets(module, to) : to + 2;
      }
      type = tokens[to]?.type;
    }
    if (tokens[to]?.type !== T.parenL) return goesOn({ ...value, to, name });
    const end = afterBrackets(module, to);
    if (isAnswer) return true;
    if (name === 'get_status')
      return repeats(module, from) && matters({ module, from, to: end, name: '', isAnswer: true });
    if (name === 'teach')
      return (
        tokens.slice(to, end).some((one) => isRead(one) || one.type === T._this) && repeats(module, from)
      );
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
