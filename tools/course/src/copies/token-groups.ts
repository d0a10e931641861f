import { TokenType as T } from '../uses/tokens.ts';

/** The lowest ten bits of a token's type are flags. */
function setOf(...types: number[]): Uint8Array {
  const table = new Uint8Array(128);
  for (const type of types) table[type >> 10] = 1;
  return table;
}
export const has = (table: Uint8Array, type: number) => table[type >> 10] === 1;

export const ENDS_VALUE = setOf(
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
export const STARTS_STATEMENT = setOf(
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
export const JUMPS = setOf(T._return, T._break, T._continue);
export const HEADS = setOf(T._if, T._for, T._while);
export const LEADS = setOf(T._else, T._do, T._case, T._default);
export const UNSAID = setOf(T._var, T._let, T._const, T._export, T.backQuote, T.jsxEmptyText);
export const NAMES = setOf(T.name, T.jsxName);
export const LITERALS = setOf(T.string, T.num, T.template, T.regexp);
export const PUNCTUATION = setOf(
  T.parenL,
  T.parenR,
  T.bracketL,
  T.bracketR,
  T.braceL,
  T.braceR,
  T.dollarBraceL,
  T.comma,
  T.semi,
  T.colon,
);
export const OPERATORS = setOf(T.assign, T.equality, T.relationalOrEqual, T.preIncDec, T.postIncDec);
/** What a minifier keeps, besides names, literals, calls and comparisons. */
export const SIGNS = setOf(
  T.plus,
  T.minus,
  T.star,
  T.slash,
  T.modulo,
  T.exponent,
  T.bitwiseAND,
  T.bitwiseOR,
  T.bitwiseXOR,
  T.bitShiftL,
  T.bitShiftR,
  T.tilde,
  T.assign,
  T.bracketL,
  T.ellipsis,
  T._typeof,
  T._instanceof,
  T._in,
  T._delete,
  T._throw,
  T._try,
  T._yield,
  T._this,
  T._super,
);
/** What ends the right side of a comparison. */
export const ENDS_OPERAND = setOf(
  T.logicalAND,
  T.logicalOR,
  T.nullishCoalescing,
  T.question,
  T.colon,
  T.comma,
  T.semi,
  T.parenR,
  T.bracketR,
  T.braceR,
  T.equality,
);
