import {
  findReferences,
  isDeclared,
  type Reference,
  type Script,
  stringOf,
  stringsBehind,
  wordOf,
} from './names.ts';
import { IdentifierRole, TokenType as T, type Token, type Tokenized } from './tokens.ts';

export interface Import {
  specifier: string;
  offset: number;
  /**
   * A `module` is loaded for its exports, and a `file` for itself. A `path` is a string that may name a file,
   * a `prefix` is all that is known of a name that is worked out at run time, and a `mention` may be such a name.
   * `computed` says that a name is wholly worked out at run time, and is `*` if it may come from another file.
   */
  form: 'module' | 'file' | 'path' | 'prefix' | 'mention' | 'computed';
  /** It is one of the strings that a computed name may come from. */
  isGuess?: boolean;
  /** How much is made of a module's exports. */
  reference?: Reference;
  /** The keys of an object that it is only put under, where neither the kit nor this file reads them. */
  onlyUnder?: string[];
  /** The exports that are referred to. All of them, if missing. */
  taken?: string[];
  /** The names that it is given here, each with the export that it stands for. */
  bindings?: Map<string, string>;
  /** For `export … from`: the names that it passes on, from the name outside to the name inside. `*` passes on all. */
  forwards?: Map<string, string>;
}

/** What stands just before a string that names a module. */
const LOADER = /(?<!\. |\S)(import|require( \. resolve)?|import \. meta \. (resolve|glob)|new URL)$/;

/** The index of the string that ends an `import … from` or `export … from` starting at `start`, if it is one. */
export function moduleStringOf({ code, tokens }: Tokenized, start: number): number | undefined {
  const isImport = tokens[start]?.type === T._import;
  if (tokens[start + 1]?.type === T.dot) return;
  for (let index = start + 1, depth = 0; index < tokens.length; index++) {
    const { type } = tokens[index] as Token;
    const before = tokens[index - 1] as Token;
    if (type === T.string && depth === 0) {
      return (isImport && index === start + 1) || code.slice(before.start, before.end) === 'from'
        ? index
        : undefined;
    }
    if (type === T.braceL) depth++;
    else if (type === T.braceR) depth--;
    else if (depth === 0 && ![T.name, T.star, T.comma, T._as, T._type].includes(type)) return;
  }
}

const LOADER_NAME = /(?:import|require|resolve|glob|URL)\b/y;

/** The indexes of `import` and `export`, and of the brackets of calls that may load something. */
function loadingPlaces({ code, tokens }: Tokenized): number[] {
  const places: number[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const { type, isType } = tokens[index] as Token;
    if (isType) continue;
    if (type === T._import || type === T._export) places.push(index);
    else if (type === T.parenL && index > 0) {
      LOADER_NAME.lastIndex = (tokens[index - 1] as Token).start;
      if (LOADER_NAME.test(code)) places.push(index);
    }
  }
  return places;
}

/** What an import binds: each name here, with the export that it stands for. */
type Bindings = Map<string, string>;

function bindingsOf(script: Script, clause: Token[], role: number): Bindings {
  const bindings: Bindings = new Map();
  let inBraces = false;
  clause.forEach((token, at) => {
    inBraces ||= token.type === T.braceL;
    const [isRenamed, word] = [wordOf(script, clause[at - 1]) === 'as', wordOf(script, token)];
    if (token.isType) return;
    if (role === IdentifierRole.ImportDeclaration) {
      const outer = isRenamed ? wordOf(script, clause[at - 2]) : inBraces ? word : 'default';
      if (token.identifierRole === role) bindings.set(word, outer);
    } else if (token.identifierRole === role || token.type === T.star) {
      bindings.set(wordOf(script, clause[at + 1]) === 'as' ? wordOf(script, clause[at + 2]) : word, word);
    }
  });
  return bindings;
}

/** What becomes of the result of `import(…)` or `require(…)`: dropped, bound to names, or passed on. */
function resultOf(script: Script, callee: number, close: number): Bindings | 'passed-on' {
  const { tokens, statements } = script;
  const goesOn = [T.dot, T.questionDot, T.parenL, T.bracketL].includes(tokens[close + 1]?.type as number);
  let first = callee;
  while (/^(await|void)$/.test(wordOf(script, tokens[first - 1]))) first--;
  const start = statements.findLast((at) => at <= first) ?? 0;
  const then = tokens.slice(close + 1, close + 6).map((token) => wordOf(script, token));
  if (start === first && /^\. (then \( \( \)|catch|finally)/.test(then.join(' '))) {
    const end = statements.find((at) => at > close && tokens[at - 1]?.type === T.semi) ?? tokens.length;
    if (!tokens.slice(close + 3, end).some((token) => wordOf(script, token) === 'then')) return new Map();
  }
  if (goesOn || tokens[first - 1]?.type === T.arrow) return 'passed-on';
  if (start === first) return new Map();
  const isDeclaration = [T._const, T._let, T._var].includes(tokens[start]?.type as number);
  const declared =
    isDeclaration && tokens[first - 1]?.type === T.eq ? tokens.slice(start, first).filter(isDeclared) : [];
  return declared.length > 0 ? new Map(declared.map((token) => [wordOf(script, token), '*'])) : 'passed-on';
}

const PATH = /^(?:[^\n<>{}]{1,200}\.[a-z]\w{0,4}(?:[?#]\S*)?|[\w.@/-]{1,200}\/)$/i;
/** A bundle has thousands of calls of its own `require`, and is not worth following. */
const MAX_FOLLOWED_CALLS = 500;

/** What a script loads when it runs. What is wanted only for its types is left out. */
export function scriptImports(script: Script): Import[] {
  const { tokens } = script;
  const imports: Import[] = [];
  const bound = new Map<Import, Bindings>();
  const named = new Set<Token>();
  const computedFrom: string[] = [];
  let computedAt: Token | undefined;
  function add(token: Token, form: Import['form'], specifier = stringOf(script, token)): Import {
    const found: Import = { specifier, offset: token.start, form, reference: 'real' };
    named.add(token);
    imports.push(found);
    return found;
  }

  function readStatement(index: number): void {
    const end = moduleStringOf(script, index);
    if (end === undefined) return;
    const clause = tokens.slice(index + 1, end - 1);
    const isImport = tokens[index]?.type === T._import;
    const bindings = bindingsOf(
      script,
      clause,
      isImport ? IdentifierRole.ImportDeclaration : IdentifierRole.ExportAccess,
    );
    const isTypeWord =
      wordOf(script, clause[0]) === 'type' && clause.length > 1 && clause[1]?.type !== T.comma;
    named.add(tokens[end] as Token);
    if (isTypeWord || (bindings.size === 0 && clause.some(({ isType }) => isType))) return;
    const found = add(tokens[end] as Token, 'module');
    if (isImport) bound.set(found, bindings);
    else found.forwards = bindings;
  }

  function readCall(index: number): void {
    const before = tokens.slice(Math.max(0, index - 6), index).map((token) => wordOf(script, token));
    if (!LOADER.test(before.join(' '))) return;
    const loadsCode = /^(import|require)$/.test(before.at(-1) ?? '');
    const quotes = tokens[index + 1]?.type === T.backQuote ? 1 : 0;
    const first = tokens[index + 1 + quotes];
    const close = index + 2 + 2 * quotes;
    if (!first) return;
    const spelt = first.type === T.string || first.type === T.template ? stringOf(script, first) : '';
    const isWhole =
      spelt && !spelt.includes('*') && [T.parenR, T.comma].includes(tokens[close]?.type as number);
    if (isWhole) {
      const found = add(first, loadsCode ? 'module' : 'file');
      const result =
        loadsCode && bound.size < MAX_FOLLOWED_CALLS ? resultOf(script, index - 1, close) : 'passed-on';
      if (result !== 'passed-on') bound.set(found, result);
      else if (script.idle?.[index]) found.reference = 'token';
    } else if (spelt || before.at(-1) !== 'URL') {
      add(first, 'prefix', spelt.replace(/[*{].*/, ''));
      if (/^$|node_modules\/$/.test(spelt) && loadsCode) computedAt ??= first;
      for (let at = index + 1; !spelt && at < index + 12 && tokens[at]?.type !== T.parenR; at++) {
        const token = tokens[at];
        if (token?.identifierRole === IdentifierRole.Access) computedFrom.push(wordOf(script, token));
        else if (token?.type === T.string && [T.question, T.colon].includes(tokens[at - 1]?.type as number))
          add(token, 'module').isGuess = true;
      }
    }
  }

  for (const index of loadingPlaces(script))
    (tokens[index]?.type === T.parenL ? readCall : readStatement)(index);

  const references = findReferences(
    script,
    [...bound.values()].flatMap((bindings) => [...bindings.keys()]),
  );
  for (const [found, bindings] of bound) {
    found.bindings = bindings;
    const used = [...bindings].filter(([name]) => references.get(name) !== 'none');
    const isReal = used.some(([name]) => references.get(name) === 'real');
    found.reference = isReal ? 'real' : used.length > 0 ? 'token' : 'none';
    if (!used.some(([, outer]) => outer === '*')) found.taken = used.map(([, outer]) => outer);
  }

  const behind = computedFrom.length > 0 ? stringsBehind(script, computedFrom) : undefined;
  for (const token of behind?.strings ?? []) if (!named.has(token)) add(token, 'module').isGuess = true;
  if (computedAt) add(computedAt, 'computed', behind?.isOpen ? '*' : '');
  for (const token of tokens) {
    if ((token.type !== T.string && token.type !== T.template) || token.end - token.start > 200) continue;
    const text = stringOf(script, token);
    if (token.isType || named.has(token)) continue;
    if (PATH.test(text)) add(token, 'path');
    else if (/^@[\w.-]+\/\S+$/.test(text)) add(token, 'mention');
  }
  return imports;
}

/** What a page or a style sheet refers to: `src`, `href`, `url()` and `@import`. */
export function markupImports(text: string): Import[] {
  const visible = text.replace(/<!--[\s\S]*?(-->|$)|(?<!\S)\/\*[\s\S]*?(\*\/|$)/g, (comment) =>
    ' '.repeat(comment.length),
  );
  const references = visible.matchAll(
    /(?:\b(?:src|href) ?= ?|\burl\( ?|@import (?!url))(?:"~?([^"<>\n]+)"|'~?([^'<>\n]+)'|([^"'()\s<>]+))/gi,
  );
  return [...references].map(({ 1: double, 2: single, 3: bare = '', index }) => ({
    specifier: double ?? single ?? bare,
    offset: index,
    form: 'file',
    reference: 'real',
  }));
}
