import { ENDS_VALUE, has } from '../copies/token-groups.ts';
import { type Script, wordOf } from './names.ts';
import { TokenType as T, type Token } from './tokens.ts';

const OPENS = [T.parenL, T.bracketL, T.braceL, T.dollarBraceL];
const CLOSES = [T.parenR, T.bracketR, T.braceR];
const ACTS = [T.eq, T.assign, T.preIncDec, T.postIncDec, T._new, T._delete, T._yield, T.jsxTagStart, T.at];
/** `() => import('…')` loads nothing until it is called. */
const LAZY_IMPORT = [T.parenL, T.parenR, T.arrow, T._import, T.parenL, T.string, T.parenR];
/** Calls that only look at what they are given. */
const ONLY_LOOKS = /^(console\.\w+|Object\.(keys|values|entries)|JSON\.stringify|String|Boolean)$/;

export const depthOf = (token?: Token): number =>
  +OPENS.includes(token?.type as number) - +CLOSES.includes(token?.type as number);

/** The index after the bracket that closes the one at `open`. */
export function afterBrackets({ tokens }: Script, open: number): number {
  let [at, depth] = [open, 0];
  do depth += depthOf(tokens[at++]);
  while (depth > 0 && at < tokens.length);
  return at;
}

function isHarmlessCall(script: Script, bracket: number, hollow?: Set<string>): boolean {
  const { tokens } = script;
  const name = wordOf(script, tokens[bracket - 1]);
  if (tokens[bracket - 2]?.type !== T.dot) return ONLY_LOOKS.test(name) || hollow?.has(name) === true;
  return ONLY_LOOKS.test(`${wordOf(script, tokens[bracket - 3])}.${name}`);
}

/** Whether the tokens from one index to another change nothing. `hollow` names the functions that do nothing. */
export function isInert(script: Script, from: number, to: number, hollow?: Set<string>): boolean {
  const { tokens } = script;
  for (let at = from; at < to; at++) {
    const token = tokens[at] as Token;
    if (token.isType) continue;
    if (LAZY_IMPORT.every((type, next) => tokens[at + next]?.type === type)) {
      at += LAZY_IMPORT.length - 1;
      continue;
    }
    if (token.type === T._new && hollow?.has(wordOf(script, tokens[at + 1]))) continue;
    const isCall = token.type === T.parenL || token.type === T.backQuote;
    const before = tokens[at - 1];
    if (isCall && at > from && before && (before.isType || has(ENDS_VALUE, before.type)))
      if (!isHarmlessCall(script, at, hollow)) return false;
    if (ACTS.includes(token.type) || token.type === T._import || token.type === T.questionDot) return false;
    if (token.type === T.name && /^(await|enum|namespace|module|abstract)$/.test(wordOf(script, token)))
      return false;
  }
  return true;
}
