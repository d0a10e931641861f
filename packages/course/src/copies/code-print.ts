import { moduleStringOf } from '../uses/imports.ts';
import {
  isObjectShorthandDeclaration,
  IdentifierRole as Role,
  TokenType as T,
  type Token,
  type Tokenized,
} from '../uses/tokens.ts';
import { hashText, mix, type Print, printer } from './print.ts';

const [PROPERTY, LITERAL, CALL, VARIABLE] = [-1, -2, -3, -10];
/** A long list is cut at its commas, so that one changed item does not hide the rest. */
const LONG_LIST = 24;

/** What compilers and bundlers write into everyone's output. */
const HELPER =
  /^(__[a-z]\w{2,}|_(interop|getRequire|class|create|define|to[A-Z]|array|iterable|non[A-Z]|object[A-Z]|async|sliced|typeof|extends|unsupported|optional|nullish)\w*)$/;

/** The one way to name a file of one's own package, so every art pack has a list of these. */
const OWN_FILE = /new URL\(\s*(['"`])[^'"`\n]{0,200}\1\s*,\s*import\.meta\.url/y;

/** The lowest ten bits of a token's type are flags. */
function setOf(...types: number[]): Uint8Array {
  const table = new Uint8Array(128);
  for (const type of types) table[type >> 10] = 1;
  return table;
}
const has = (table: Uint8Array, type: number) => table[type >> 10] === 1;

const ENDS_VALUE = setOf(
  T.name,
  T.num,
  T.bigint,
  T.string,
  T.regexp,
  T.parenR,
  T.bracketR,
  T.backQuote,
  T.postIncDec,
  T._this,
  T._super,
  T._null,
  T._true,
  T._false,
);
const STARTS_STATEMENT = setOf(
  T.name,
  T.string,
  T.preIncDec,
  T.hash,
  T._this,
  T._super,
  T._new,
  T._var,
  T._let,
  T._const,
  T._if,
  T._for,
  T._while,
  T._do,
  T._switch,
  T._case,
  T._default,
  T._try,
  T._throw,
  T._return,
  T._break,
  T._continue,
  T._function,
  T._class,
  T._export,
  T._import,
  T._delete,
  T._void,
  T._yield,
  T._async,
  T._static,
  T._get,
  T._set,
);
const JUMPS = setOf(T._return, T._break, T._continue);
const HEADS = setOf(T._if, T._for, T._while);
const LEADS = setOf(T._else, T._do, T._case, T._default);
const UNSAID = setOf(T._var, T._let, T._const, T._export, T.backQuote, T.jsxEmptyText);
const OPERATORS = setOf(T.assign, T.equality, T.relationalOrEqual, T.preIncDec, T.postIncDec);

const hashNumber = (written: string) => hashText(String(Number(written.replaceAll('_', ''))));

/** Leaves out whatever a formatter, a renamer or a type stripper can change, and the imports. */
export function printCode(script: Tokenized): Print {
  const { code, tokens } = script;
  const open: ('head' | 'list' | 'block' | 'template')[] = ['block'];
  const variables: number[] = [];
  let known = 0;
  let shape = 0;
  let detail = 0;
  let size = 0;
  let from = 0;
  let to = 0;
  let helperDepth = -1;
  let namesFile = false;
  let token: Token;

  function add(kind: number, literal = 0, worth = 1): void {
    if (size === 0) from = token.start;
    to = token.end;
    shape = mix(shape, kind);
    detail = mix(mix(detail, kind), literal);
    size += worth;
  }
  function cut(): void {
    if (size === 0) return;
    printer.clause(shape, detail, size, from, to, helperDepth >= 0 || namesFile);
    namesFile = false;
    shape = detail = size = 0;
    known = 0;
  }
  function addProperty(hash: number): void {
    add(PROPERTY);
    printer.name(~hash);
  }
  function addName(): void {
    const role = token.identifierRole;
    const hash = hashText(code, token.start, token.end);
    const isProperty = role === null || role === Role.ObjectKey;
    if (isProperty || role === Role.ObjectShorthand || isObjectShorthandDeclaration(token)) addProperty(hash);
    if (isProperty) return;
    const declares = role >= Role.TopLevelDeclaration && role < Role.ObjectShorthand;
    if (declares && helperDepth < 0 && code[token.start] === '_' && open.length <= 4) {
      if (HELPER.test(code.slice(token.start, token.end))) helperDepth = open.length;
    }
    // A variable is known by its place among the clause's variables, which renaming does not change.
    let place = 0;
    while (place < known && variables[place] !== hash) place++;
    if (place === known && known < LONG_LIST) variables[known++] = hash;
    add(VARIABLE - place);
    printer.name(hash, declares);
  }
  /** A long string is as telling as several tokens. */
  const addText = (start: number, end: number) =>
    add(LITERAL, hashText(code, start, end), Math.min(1 + ((end - start) >> 4), 12));

  let previous: Token | undefined;
  let afterValue = false;
  for (let index = 0; index < tokens.length; index++) {
    token = tokens[index] as Token;
    if (token.isType) continue;
    const { type, start, end } = token;
    const before = previous?.type ?? T.semi;
    const inside = open[open.length - 1];
    const followsValue: boolean = afterValue;
    afterValue = has(ENDS_VALUE, type);

    // Where a semicolon may have been left out.
    const jumped = has(JUMPS, before) && code.slice(previous?.end, start).includes('\n');
    if (inside === 'block' && (jumped || (followsValue && has(STARTS_STATEMENT, type)))) cut();
    if (
      open.length <= helperDepth &&
      (before === T.semi || (before === T.braceR && has(STARTS_STATEMENT, type)))
    )
      helperDepth = -1;
    previous = token;
    if (type === T._new) {
      OWN_FILE.lastIndex = start;
      namesFile ||= OWN_FILE.test(code);
    }

    if (type === T.name || type === T.jsxName) addName();
    else if (type === T.string) {
      if (token.identifierRole === Role.ObjectKey) addProperty(hashText(code, start + 1, end - 1));
      else addText(start + 1, end - 1);
    } else if (type === T.num)
      add(LITERAL, end - start === 1 ? hashText(code, start, end) : hashNumber(code.slice(start, end)));
    else if (type === T.template || type === T.regexp) addText(start, end);
    else if (type === T.parenL) {
      open.push(has(HEADS, before) ? 'head' : 'list');
      if (followsValue) add(CALL);
    } else if (type === T.bracketL || type === T.dollarBraceL) {
      open.push(type === T.bracketL ? 'list' : 'template');
      add(type);
    } else if (type === T.parenR || type === T.bracketR) {
      if (inside !== 'block' && open.pop() === 'head') cut();
    } else if (type === T.braceL) {
      open.push('block');
      cut();
    } else if (type === T.braceR) {
      if (open.length === 1 || open.pop() !== 'template') cut();
    } else if (type === T.comma) {
      if (inside === 'block' || size > LONG_LIST) cut();
    } else if (type === T.semi) {
      if (inside !== 'head') cut();
    } else if (has(LEADS, type)) cut();
    else if (type === T.colon) {
      if (tokens[index - 1]?.identifierRole !== Role.ObjectKey && inside === 'block') cut();
    } else if (type === T._import || type === T._export) {
      const last = moduleStringOf(script, index);
      if (last !== undefined) index = last;
      else if (type === T._import) add(type);
    } else if (has(OPERATORS, type)) add(mix(type, hashText(code, start, Math.min(end, start + 2))));
    else if (type === T.questionDot) add(T.dot);
    else if (!has(UNSAID, type)) add(type);
  }
  cut();
  return printer.finish();
}
