import { IdentifierRole, TokenType as T, type Token, type Tokenized } from './tokens.ts';

export interface Import {
  specifier: string;
  offset: number;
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

/** The modules that a script loads when it runs. Those wanted only for their types are left out. */
export function scriptImports(script: Tokenized): Import[] {
  const { code, tokens } = script;
  const textOf = (token?: Token) => (token ? code.slice(token.start, token.end) : '');
  const imports: Import[] = [];
  const add = ({ type, start, end }: Token) =>
    imports.push({
      specifier: type === T.string ? code.slice(start + 1, end - 1) : code.slice(start, end),
      offset: start,
    });

  let roles: { types: Set<string>; values: Set<string> } | undefined;
  function isOnlyAType(binding: Token): boolean {
    if (binding.isType) return true;
    if (!roles) {
      roles = { types: new Set(), values: new Set() };
      for (const token of tokens) {
        if (token.isType) roles.types.add(textOf(token));
        else if (token.identifierRole !== null && USES_VALUE.includes(token.identifierRole))
          roles.values.add(textOf(token));
      }
    }
    return roles.types.has(textOf(binding)) && !roles.values.has(textOf(binding));
  }
  let hasTypes: boolean | undefined;

  let computed = false;
  loadingPlaces(script).forEach((index) => {
    const token = tokens[index] as Token;
    if (token.type === T._import || token.type === T._export) {
      const end = moduleStringOf(script, index);
      if (end === undefined) return;
      const clause = tokens.slice(index + 1, end - 1);
      if (textOf(clause[0]) === 'type' && clause.length > 1 && clause[1]?.type !== T.comma) return;
      const role = token.type === T._import ? IdentifierRole.ImportDeclaration : IdentifierRole.ExportAccess;
      const bindings = clause.filter((part) => part.isType || part.identifierRole === role);
      const isType = token.type === T._import ? isOnlyAType : (part: Token) => part.isType;
      hasTypes ??= tokens.some((one) => one.isType);
      if (!hasTypes || bindings.length === 0 || !bindings.every(isType)) add(tokens[end] as Token);
    } else {
      const last = textOf(tokens[index - 1]);
      const before = tokens
        .slice(Math.max(0, index - 6), index)
        .map(textOf)
        .join(' ');
      if (!LOADER.test(before)) return;
      const argument = tokens[index + (tokens[index + 1]?.type === T.backQuote ? 2 : 1)];
      if (argument?.type === T.string || (argument?.type === T.template && argument.end > argument.start))
        add(argument);
      else computed ||= last === 'import' || last === 'require';
    }
  });
  // With `import(name)`, any name that the file spells out may be the one.
  if (computed) tokens.filter(({ type, isType }) => type === T.string && !isType).forEach(add);
  return imports;
}

const USES_VALUE = [IdentifierRole.Access, IdentifierRole.ExportAccess, IdentifierRole.ObjectShorthand];

/** What a page or a style sheet refers to: `src`, `href`, `url()` and `@import`. */
export function markupImports(text: string): Import[] {
  const visible = text.replace(/<!--[\s\S]*?(-->|$)|\/\*[\s\S]*?(\*\/|$)/g, (comment) =>
    ' '.repeat(comment.length),
  );
  const references = visible.matchAll(
    /(?:\b(?:src|href) ?= ?|\burl\( ?|@import (?!url))["']?~?([^"'()\s<>]+)/gi,
  );
  return [...references].map(({ 1: specifier = '', index }) => ({ specifier, offset: index }));
}
