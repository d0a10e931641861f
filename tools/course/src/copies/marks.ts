import { TokenType as T, type Token, type Tokenized } from '../uses/tokens.ts';
import { hashText, mix, printer } from './print.ts';
import { ENDS_OPERAND, ENDS_VALUE, has, SIGNS } from './token-groups.ts';

/** The two lowest bits of a mark say what it is. A string is a word too, since `a['b']` becomes `a.b`. */
export const [SIGN, NUMBER, WORD] = [0, 1, 2];
export const kindOf = (mark: number): number => mark & 3;
const markOf = (hash: number, kind: number) => (mix(hash, 0) & ~3) | kind;
export const wordMark = (hash: number): number => markOf(hash, WORD);
export const numberMark = (hash: number): number => markOf(hash, NUMBER);
export const globalMark = (hash: number): number => markOf(hash, SIGN);

export const THIS = markOf(T._this, SIGN);

const sign = (text: string) => markOf(hashText(text), SIGN);
const [CALL, EQUAL, ORDER] = [sign('()'), sign('=='), sign('<')];
const [TRUE, FALSE, NULL] = [sign('true'), sign('false'), sign('null')];
/** By the first character, so that `x += 2` is `x = x + 2`. */
const OPERATORS = Int32Array.from({ length: 128 }, (_, code) => sign(String.fromCharCode(code)));

const VALUES = [TRUE, FALSE, NULL, sign('[')];

/** Whether a mark is a call, a comparison or a sum, and not just part of a value. */
export const computes = (mark: number): boolean => kindOf(mark) === SIGN && !VALUES.includes(mark);

/** A minifier keeps these, though it renames every other variable. */
const GLOBALS = new Set(
  `Array BigInt Boolean Buffer Date Error Function Intl JSON Map Math Number Object Promise Proxy RangeError Reflect
  RegExp Set String Symbol TypeError URL Uint8Array WeakMap arguments clearInterval clearTimeout console document
  fetch globalThis isFinite isNaN parseFloat parseInt process require requestAnimationFrame setInterval setTimeout
  structuredClone window`
    .split(/\s+/)
    .map((name) => hashText(name)),
);
const FOR_EACH = hashText('forEach');
const [ZERO, ONE] = [hashText('0'), hashText('1')];

const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|([nrt0]))/gi;
const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t', 0: '\0' };
const unescaped = (text: string) =>
  text.replace(ESCAPE, (whole, long, short, byte, control) =>
    control ? (CONTROLS[control] ?? whole) : String.fromCodePoint(Number.parseInt(long ?? short ?? byte, 16)),
  );

/**
 * Notes what code does, in order: its properties, strings, numbers, calls and sums. Variables, loops, conditions
 * and functions leave no mark, since minifiers and people have many ways to write the same ones.
 */
export class Marker {
  /** Off within a long list, which has nothing that a minifier changes. */
  isOn = true;
  private depth = 0;
  /** A minifier turns `x === 1` into `1 === x`. The depth and value of each that waits for its `x`. */
  private readonly waiting: number[] = [];
  private skipped = -1;
  private backslash = -1;

  constructor(private readonly script: Tokenized) {}

  private typeAt(index: number): number {
    return this.script.tokens[index]?.type ?? T.eof;
  }

  private isOne(index: number): boolean {
    const token = this.script.tokens[index];
    return token?.type === T.num && token.end - token.start === 1 && this.script.code[token.start] === '1';
  }

  property(hash: number, index: number): void {
    if (hash === FOR_EACH) this.skipped = index + 1;
    else if (this.isOn) printer.mark(wordMark(hash));
  }

  variable(hash: number): void {
    if (GLOBALS.has(hash)) printer.mark(globalMark(hash));
  }

  literal(token: Token, hash: number, index: number): void {
    if (!this.isOn || index === this.skipped) return;
    const { code } = this.script;
    const { type, start, end } = token;
    if (type === T.num) {
      const before = this.typeAt(index - 1);
      if (before === T.bang && (hash === ZERO || hash === ONE))
        this.value(hash === ZERO ? TRUE : FALSE, index);
      else this.value(before === T._void ? 0 : numberMark(hash), index);
      return;
    }
    const quote = type === T.string ? 1 : 0;
    if (end - start === 2 * quote) return;
    if (this.backslash < start) this.backslash = code.indexOf('\\', start) >>> 0;
    const isEscaped = this.backslash < end && type !== T.regexp;
    this.value(
      wordMark(isEscaped ? hashText(unescaped(code.slice(start + quote, end - quote))) : hash),
      index,
    );
  }

  private startsOperand(index: number): boolean {
    const before = this.typeAt(index - 1);
    if (before === T.minus) return !has(ENDS_VALUE, this.typeAt(index - 2));
    return before === T.assign || before === T.bracketL || !has(SIGNS, before);
  }

  /** A mark of 0 is `undefined`, which has none. */
  private value(mark: number, index: number): void {
    if (this.typeAt(index + 1) === T.equality && this.startsOperand(index)) {
      this.waiting.push(this.depth, mark);
      this.skipped = index + 1;
    } else if (mark) printer.mark(mark);
  }

  /** Takes every token that is neither a name nor a literal. `isCall` is for a round bracket. */
  sign(token: Token, index: number, isCall: boolean): void {
    if (!this.isOn) return;
    const { type } = token;
    const { waiting } = this;
    if (waiting.length > 0 && index !== this.skipped && has(ENDS_OPERAND, type)) {
      while ((waiting[waiting.length - 2] ?? -1) >= this.depth) {
        const mark = waiting.pop() as number;
        waiting.pop();
        printer.mark(EQUAL);
        if (mark) printer.mark(mark);
      }
    }
    if (type === T.parenL || type === T.bracketL) this.depth++;
    else if (type === T.parenR || type === T.bracketR) this.depth = Math.max(this.depth - 1, 0);
    if (index === this.skipped) return;
    if (isCall) printer.mark(CALL);
    else if (type === T._true || type === T._false) this.value(type === T._true ? TRUE : FALSE, index);
    else if (type === T._null) this.value(NULL, index);
    else if (type === T.equality) printer.mark(EQUAL);
    else if (type === T.lessThan || type === T.greaterThan || type === T.relationalOrEqual)
      printer.mark(ORDER);
    else if (has(SIGNS, type)) this.operator(token, index);
  }

  private operator({ type, start }: Token, index: number): void {
    const first = this.script.code[start];
    const [before, next] = [this.typeAt(index - 1), this.typeAt(index + 1)];
    if (type & T.IS_KEYWORD) printer.mark(markOf(type, SIGN));
    else if (first === '-' && !has(ENDS_VALUE, before)) return;
    // `x++`, `x += 1` and `x = x + 1` are all one.
    else if ((first === '+' || first === '-') && this.isOne(index + 1)) this.skipped = index + 1;
    // `'a' + x` may become a template, and `x['a']` a property.
    else if (
      (first === '+' && before === T.string) ||
      ((first === '+' || first === '[') && next === T.string)
    )
      return;
    else printer.mark(OPERATORS[this.script.code.charCodeAt(start) & 127] as number);
  }
}
