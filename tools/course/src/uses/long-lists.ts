import type * as Tokenizer from 'sucrase/dist/types/parser/tokenizer/index.js';
import type { Token } from 'sucrase/dist/types/parser/tokenizer/index.js';
import type * as Types from 'sucrase/dist/types/parser/tokenizer/types.js';
import type * as Running from 'sucrase/dist/types/parser/traverser/base.js';
import { load } from '../load.ts';

const running: typeof Running = load('sucrase/dist/parser/traverser/base.js');
const tokenizer: typeof Tokenizer = load('sucrase/dist/parser/tokenizer/index.js');
const { TokenType: T }: typeof Types = load('sucrase/dist/parser/tokenizer/types.js');

/** After this many tokens of plain data in a row, the rest are not kept. Each would take about 200 bytes. */
const KEPT = 200;
const OPENS = new Set([T.bracketL, T.braceL]);
const CLOSES = new Set([T.bracketR, T.braceR]);
const VALUES = [T.num, T.bigint, T.string, T._true, T._false, T._null];
const DATA = new Set([...VALUES, T.comma, T.colon, T.minus, T.bang, ...OPENS, ...CLOSES]);
const COLON = /\s*:/y;

function isKey({ type, end }: Token, code: string): boolean {
  COLON.lastIndex = end;
  return (
    (type === T.name || type === T.string || type === T.num || (type & T.IS_KEYWORD) > 0) && COLON.test(code)
  );
}

/**
 * Makes the parser keep one token for the rest of each long list of plain data, such as a level's map. Those
 * tokens are added to `lists`, and `unfold` reads them again.
 */
export function foldLongLists(tokens: Token[], code: string, lists: Set<Token>): void {
  let inRow = 0;
  let depth = 0;
  let list: Token | undefined;
  tokens.push = (token: Token) => {
    if (list && tokens[tokens.length - 1] !== list) list = undefined;
    // The parser looked ahead, and now comes by again.
    if (list && token.start < list.end) return tokens.length;
    inRow = DATA.has(token.type) || isKey(token, code) ? inRow + 1 : 0;
    // A bracket that was kept must be closed by one that is kept.
    const isFolded = inRow > KEPT && !(CLOSES.has(token.type) && (!list || depth === 0));
    if (isFolded) depth = (list ? depth : 0) + Number(OPENS.has(token.type)) - Number(CLOSES.has(token.type));
    if (isFolded && list) {
      list.end = token.end;
      return tokens.length;
    }
    list = isFolded ? token : undefined;
    if (list) lists.add(list);
    tokens[tokens.length] = token;
    return tokens.length;
  };
}

/** The parser takes a list's token for each of its items in turn, and marks it as the last of them. */
export function settleLists(lists: Set<Token>): void {
  for (const list of lists) Object.assign(list, { type: T.num, identifierRole: null });
}

/** Gives the tokens that a list's token stands for, one at a time. */
export function unfold(list: Token, code: string, take: (token: Token) => void): void {
  running.initParser(code.slice(0, list.end), false, false, false);
  const { state } = running;
  state.pos = list.start;
  for (tokenizer.nextToken(); state.type !== T.eof && !state.error; tokenizer.nextToken()) {
    const token = new tokenizer.Token();
    if (isKey(token, code)) {
      token.identifierRole = tokenizer.IdentifierRole.ObjectKey;
      if (token.type & T.IS_KEYWORD) token.type = T.name;
    }
    take(token);
  }
}
