import { ENDS_VALUE, has } from '../copies/token-groups.ts';
import { type Script, wordOf } from './names.ts';
import { TokenType as T, type Token } from './tokens.ts';

/** By a token's type, without the flags in its lowest ten bits. */
const DEPTHS = new Int8Array(128);
for (const type of [T.parenL, T.bracketL, T.braceL, T.dollarBraceL]) DEPTHS[type >> 10] = 1;
for (const type of [T.parenR, T.bracketR, T.braceR]) DEPTHS[type >> 10] = -1;
const ACTS = [T.eq, T.assign, T.preIncDec, T.postIncDec, T._new, T._delete, T._yield, T.jsxTagStart, T.at];
/** `() => import('…')` loads nothing until it is called. */
const LAZY_IMPORT = [T.parenL, T.parenR, T.arrow, T._import, T.parenL, T.string, T.parenR];
/** Calls that only look at what they are given. */
const ONLY_LOOKS =
  /^(console\.\w+|Object\.(keys|values|entries)|JSON\.stringify|Math\.\w+|Date\.now|String|Boolean|Number|parse(Int|Float))$/;
const ONLY_ANSWERS =
  /^(join|slice|split|concat|includes|indexOf|trim|repeat|pad(Start|End)|to(Upper|Lower)Case|toFixed|toString)$/;
/** These only answer too, if the function that they are given does. */
const ASKS_EACH = /^(map|filter|reduce|some|every|find|forEach)$/;
const FILLS = /^(push|pop|shift|unshift|set|add|sort|reverse|fill)$/;
const WRITES = [T.eq, T.assign, T.preIncDec, T.postIncDec];

/** Says whether it is harmless to change a variable, or a part of what it holds. */
type MayWrite = (name: string, isPart: boolean) => boolean;

export const depthOf = (token?: Token): number => (token ? (DEPTHS[token.type >> 10] as number) : 0);

/** The index after the bracket that closes the one at `open`. */
export function afterBrackets({ tokens }: Script, open: number, limit = tokens.length): number {
  let at = open;
  let depth = 0;
  do depth += depthOf(tokens[at++]);
  while (depth > 0 && at < limit);
  return at;
}

function isHarmlessCall(script: Script, bracket: number, isLenient: boolean, hollow?: Set<string>): boolean {
  const { tokens } = script;
  const name = wordOf(script, tokens[bracket - 1]);
  if (tokens[bracket - 2]?.type !== T.dot) return ONLY_LOOKS.test(name) || hollow?.has(name) === true;
  const isInline = tokens[afterBrackets(script, bracket + 1, bracket + 20)]?.type === T.arrow;
  return (
    ONLY_LOOKS.test(`${wordOf(script, tokens[bracket - 3])}.${name}`) ||
    (isLenient && (ONLY_ANSWERS.test(name) || (ASKS_EACH.test(name) && isInline)))
  );
}

/** Whether the sign or the call at an index changes only `name`, `name.part` or `name[part]`, and may. */
function isHarmlessWrite(script: Script, index: number, mayWrite: MayWrite): boolean {
  const { tokens } = script;
  const typeAt = (at: number) => tokens[at]?.type as number;
  if (typeAt(index) === T.preIncDec)
    return (
      ![T.dot, T.bracketL].includes(typeAt(index + 2)) && mayWrite(wordOf(script, tokens[index + 1]), false)
    );
  let last = index - 1;
  while (tokens[last]?.isType) last--;
  const isCall = typeAt(index) === T.parenL;
  if (isCall && (typeAt(last - 1) !== T.dot || !FILLS.test(wordOf(script, tokens[last])))) return false;
  const isPart =
    typeAt(last - 1) === T.dot || (typeAt(last) === T.bracketR && typeAt(last - 2) === T.bracketL);
  const root = !isPart ? last : typeAt(last) === T.bracketR ? last - 3 : last - 2;
  const token = tokens[root];
  if (token?.type !== T.name || [T.dot, T.questionDot].includes(typeAt(root - 1))) return false;
  return token.identifierRole !== null && mayWrite(wordOf(script, token), isPart);
}

/** Whether the tokens from one index to another change nothing. `hollow` names the functions that do nothing. */
export function isInert(
  script: Script,
  from: number,
  to: number,
  hollow?: Set<string>,
  mayWrite?: MayWrite,
): boolean {
  const { tokens } = script;
  for (let at = from; at < to; at++) {
    const token = tokens[at] as Token;
    if (token.isType) continue;
    if (
      tokens[at + 3]?.type === T._import &&
      LAZY_IMPORT.every((type, next) => tokens[at + next]?.type === type)
    ) {
      at += LAZY_IMPORT.length - 1;
      continue;
    }
    if (token.type === T._new && hollow?.has(wordOf(script, tokens[at + 1]))) continue;
    if (mayWrite && token.type === T._new && /^(Map|Set|Array|Date)$/.test(wordOf(script, tokens[at + 1]))) {
      at += 2;
      continue;
    }
    if (mayWrite && (WRITES.includes(token.type) || token.type === T.parenL))
      if (isHarmlessWrite(script, at, mayWrite)) continue;
    const isCall = token.type === T.parenL || token.type === T.backQuote;
    const before = tokens[at - 1];
    if (isCall && at > from && before && (before.isType || has(ENDS_VALUE, before.type)))
      if (!isHarmlessCall(script, at, !!mayWrite, hollow)) return false;
    if (ACTS.includes(token.type) || token.type === T._import || token.type === T.questionDot) return false;
    if (
      token.type === T.name &&
      token.end - token.start > 3 &&
      /^(await|enum|namespace|module|abstract)$/.test(wordOf(script, token))
    )
      return false;
  }
  return true;
}
