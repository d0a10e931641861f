import { IdentifierRole as Role, TokenType as T, type Token, type Tokenized } from './tokens.ts';

/** A script with what is known of its statements, to ask where a name is used and where its value comes from. */
export interface Script extends Tokenized {
  statements: number[];
  /** Marks the tokens of code that can do nothing. */
  idle?: Uint8Array;
}

/**
 * `token` is a mention that does nothing: `console.log(engine)`, or one in code that is never reached. `unknown` is
 * all that can be said of a dependency when a module's name is worked out at run time.
 */
export type Reference = 'none' | 'unknown' | 'token' | 'real';

const READS = [Role.Access, Role.ExportAccess, Role.ObjectShorthand];

export const wordOf = ({ code }: Tokenized, token?: Token): string =>
  token ? code.slice(token.start, token.end) : '';

export const stringOf = ({ code }: Tokenized, { type, start, end }: Token): string =>
  type === T.string ? code.slice(start + 1, end - 1) : code.slice(start, end);

export const isRead = ({ identifierRole, isType }: Token): boolean =>
  identifierRole !== null && !isType && READS.includes(identifierRole);

export const isDeclared = ({ identifierRole: role, isType }: Token): boolean =>
  role !== null &&
  !isType &&
  ((role >= Role.TopLevelDeclaration && role < Role.ObjectShorthand) || role === Role.ImportDeclaration);

/** Whether a name is only tested, as in `if (!engine.teach)`, or counted, as in `Object.keys(engine).length`. */
function isOnlyChecked(script: Script, index: number): boolean {
  const { tokens } = script;
  let end = index + 1;
  while (tokens[end]?.type === T.dot) end += 2;
  const words = (from: number, to: number) =>
    tokens
      .slice(Math.max(from, 0), to)
      .map((token) => wordOf(script, token))
      .join('');
  if ([T.parenL, T.questionDot, T.bracketL, T.backQuote].includes(tokens[end]?.type as number)) return false;
  return (
    [T.bang, T._typeof].includes(tokens[index - 1]?.type as number) ||
    (words(index - 2, index) === 'if(' && tokens[end]?.type === T.parenR) ||
    (/^Object\.\w+\($/.test(words(index - 4, index)) && words(end, end + 3) === ').length')
  );
}

function isTokenMention(script: Script, index: number, starts: Set<number>): boolean {
  const { tokens } = script;
  const isList = (at: number) => tokens[at]?.type === T.name || tokens[at]?.type === T.comma;
  const next = tokens[index + 1]?.type;
  if (tokens[index - 1]?.type === T._void) return next !== T.parenL && next !== T.dot;
  if (![undefined, T.semi, T.comma, T.parenR].includes(next) && !starts.has(index + 1)) return false;
  let first = index;
  while (isList(first - 1) && !starts.has(first) && index - first < 50) first--;
  if (starts.has(first)) return tokens[first - 1]?.type !== T.arrow;
  return tokens[first - 1]?.type === T.parenL && wordOf(script, tokens[first - 4]) === 'console';
}

/** Whether the name at an index is only tested, logged or left alone on a line. */
export const isOnlyMentioned = (script: Script, index: number, starts: Set<number>): boolean =>
  isOnlyChecked(script, index) || isTokenMention(script, index, starts);

/** A bundle declares a short name thousands of times, and is not worth following. */
const MAX_SHADOWS = 100;

/** Where an imported name means something else, because it was declared again. */
function findShadows(script: Script, names: Set<string>) {
  const imported = new Set<string>();
  const shadows: { name: string; start: number; end: number }[] = [];
  for (let index = 0; index < script.tokens.length; index++) {
    const token = script.tokens[index] as Token;
    if (!isDeclared(token)) continue;
    const name = wordOf(script, token);
    if (!names.has(name)) continue;
    if (token.identifierRole === Role.ImportDeclaration) imported.add(name);
    else if (imported.has(name) && shadows.length < MAX_SHADOWS) {
      const scope = script.scopes?.find((one) => one.startTokenIndex <= index && index < one.endTokenIndex);
      if (scope?.startTokenIndex)
        shadows.push({ name, start: scope.startTokenIndex, end: scope.endTokenIndex });
    }
  }
  return shadows;
}

/** How much is made of each of some names. */
export function findReferences(script: Script, names: string[]): Map<string, Reference> {
  const shadows = names.length > 0 ? findShadows(script, new Set(names)) : [];
  const found = new Map<string, Reference>(names.map((name) => [name, 'none']));
  const lengths = new Set(names.map(({ length }) => length));
  let starts: Set<number> | undefined;
  for (let index = 0, left = found.size; index < script.tokens.length && left > 0; index++) {
    const token = script.tokens[index] as Token;
    if (!isRead(token) || !lengths.has(token.end - token.start)) continue;
    const name = wordOf(script, token);
    if ((found.get(name) ?? 'real') === 'real') continue;
    if (shadows.some((one) => one.name === name && one.start <= index && index < one.end)) continue;
    starts ??= new Set(script.statements);
    const isToken = !!script.idle?.[index] || isOnlyMentioned(script, index, starts);
    found.set(name, isToken ? 'token' : 'real');
    if (!isToken) left--;
  }
  return found;
}

/** Following a name further than this finds the whole file. */
const MAX_STEPS = 4;

/**
 * The strings that may end up in some names: those of the statements that give the names their values, and of the
 * calls of a function that takes one. `isOpen` says that a value may come from another file.
 */
export function stringsBehind(script: Script, wanted: string[]): { strings: Token[]; isOpen: boolean } {
  const { tokens } = script;
  const starts = script.statements.filter(
    (at) => ![T.arrow, T.parenL].includes(tokens[at - 1]?.type as number),
  );
  const left = new Set(starts.map((start, index) => tokens.slice(start, starts[index + 1])));
  const [names, functions] = [new Set(wanted), new Set<string>()];
  const result = { strings: [] as Token[], isOpen: false };

  for (let step = 0; step < MAX_STEPS; step++) {
    for (const statement of left) {
      const gives = statement.some((token, at) => {
        const [word, next] = [wordOf(script, token), statement[at + 1]?.type];
        if (token.type !== T.name) return false;
        if (functions.has(word)) return isRead(token);
        const isFilled = next === T.eq || wordOf(script, statement[at + 2]) === 'push';
        return names.has(word) && (isDeclared(token) || isFilled);
      });
      if (!gives) continue;
      left.delete(statement);
      result.isOpen ||= statement[0]?.type === T._import;
      if (statement[0]?.type === T._import) continue;
      const declared = statement.find(isDeclared);
      const isFunction = statement.some(({ type }) => type === T._function || type === T.arrow);
      if (declared && isFunction && !names.has(wordOf(script, declared)))
        functions.add(wordOf(script, declared));
      for (const token of statement) {
        if (token.type === T.string && !token.isType) result.strings.push(token);
        else if (isRead(token)) names.add(wordOf(script, token));
      }
    }
  }
  return result;
}
