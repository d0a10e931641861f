import { ENDS_VALUE, HEADS, has, JUMPS, STARTS_STATEMENT } from '../copies/token-groups.ts';
import { TokenType as T, type Token, type Tokenized } from './tokens.ts';

const NO_STATEMENT = [T.semi, T.braceL, T.braceR, T._else, T._catch, T._finally, T._case, T._default];
const BEFORE_BLOCK = [T.parenR, T.arrow, T._try, T._catch, T._finally, T._static];
const DECLARES = [T._var, T._let, T._const];

/**
 * The tokens at which statements start, by index. A member of a class is one, and so are the declaration in the head
 * of a `for` and the value that an arrow function gives back. Types and empty statements are none.
 */
export function findStatements({ code, tokens }: Tokenized): number[] {
  const starts: number[] = [];
  const open: ('block' | 'head' | 'list')[] = ['block'];
  let [before, beforeEnd] = [T.semi as number, 0];
  let [atStart, inCase, classDepth] = [true, false, -1];

  for (let index = 0; index < tokens.length; index++) {
    const { type, start, end, isType } = tokens[index] as Token;
    if (isType) continue;
    const inside = open[open.length - 1];
    const mayHaveEnded = has(ENDS_VALUE, before) || has(JUMPS, before) || before === T.braceR;
    if (!atStart && inside === 'block' && mayHaveEnded && has(STARTS_STATEMENT, type))
      atStart = code.slice(beforeEnd, start).includes('\n');
    const wasAtStart: boolean = atStart && inside === 'block';
    const isNested =
      (before === T.arrow && type !== T.braceL && type !== T._import) ||
      (before === T.parenL && inside === 'head' && DECLARES.includes(type));
    if (isNested || (wasAtStart && !NO_STATEMENT.includes(type))) starts.push(index);

    atStart = false;
    if (type === T.parenL) {
      const isHead = has(HEADS, before) || (before === T.name && tokens[index - 2]?.type === T._for);
      open.push(isHead ? 'head' : 'list');
    } else if (type === T.bracketL || type === T.dollarBraceL) open.push('list');
    else if (type === T.braceL) {
      atStart = wasAtStart || classDepth === open.length || BEFORE_BLOCK.includes(before);
      if (classDepth === open.length) classDepth = -1;
      open.push(atStart ? 'block' : 'list');
    } else if (type === T.braceR) atStart = open.length === 1 || open.pop() === 'block';
    else if (type === T.parenR || type === T.bracketR) atStart = inside !== 'block' && open.pop() === 'head';
    else if (type === T._class) classDepth = open.length;
    else if (wasAtStart && (type === T._case || type === T._default)) inCase = true;
    else if (type === T.colon && inCase && inside === 'block') [atStart, inCase] = [true, false];
    else atStart = type === T.semi || type === T._else || type === T._do;
    before = type;
    beforeEnd = end;
  }
  return starts;
}
