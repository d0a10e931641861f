import { moduleStringOf } from '../uses/imports.ts';
import { unfold } from '../uses/long-lists.ts';
import {
  isObjectShorthandDeclaration,
  IdentifierRole as Role,
  TokenType as T,
  type Token,
  type Tokenized,
} from '../uses/tokens.ts';
import { HELPER, HELPERS_WORDS } from './helpers.ts';
import { Marker } from './marks.ts';
import { hashText, mix, type Print, printer } from './print.ts';
import {
  ENDS_VALUE,
  HEADS,
  has,
  JUMPS,
  LEADS,
  LITERALS,
  NAMES,
  OPERATORS,
  PUNCTUATION,
  STARTS_STATEMENT,
  UNSAID,
} from './token-groups.ts';

const [PROPERTY, LITERAL, CALL, VARIABLE] = [-1, -2, -3, -10];
/** A long list is cut at its commas, so that one changed item does not hide the rest. */
const LONG_LIST = 24;

/** The one way to name a file of one's own package, so every art pack has a list of these. */
const OWN_FILE = /new URL\(\s*(['"`])[^'"`\n]{0,200}\1\s*,\s*import\.meta\.url/y;

function isPlainInteger(code: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const digit = code.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9 || (digit === 0 && at === start && end > start + 1)) return false;
  }
  return end - start < 16;
}

const hashNumber = (written: string) => hashText(String(Number(written.replaceAll('_', ''))));

/** The last token of an import whose module is named at `index`. Its `with { type: 'json' }` is gone once it is compiled. */
function afterAttributes({ tokens }: Tokenized, index: number): number {
  const opens = tokens[index + 1]?.type === T._with && tokens[index + 2]?.type === T.braceL;
  return opens && tokens[index + 6]?.type === T.braceR ? index + 6 : index;
}

/** The names of the variables in the clause at hand. */
const variables = new Int32Array(LONG_LIST);

/** A class and not closures, so that the engine compiles each step once for all files. */
class CodePrinter {
  private readonly open: ('head' | 'list' | 'block' | 'template')[] = ['block'];
  private known = 0;
  private shape = 0;
  private detail = 0;
  private size = 0;
  private from = 0;
  private to = 0;
  private helperDepth = -1;
  /** Anyone can give a function a helper's name, so a clause there that speaks of something else is its author's. */
  private isOffTopic = false;
  private namesFile = false;
  private previousType: number = T.semi;
  private previousEnd = 0;
  private previousRole: number | null = null;
  private readonly marker: Marker;

  constructor(private readonly script: Tokenized) {
    this.marker = new Marker(script);
  }

  print(): Print {
    const { tokens, lists } = this.script;
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index] as Token;
      if (token.type === T.num && lists?.has(token)) this.takeList(token, index);
      else index = this.take(token, index);
    }
    this.cut();
    return printer.finish();
  }

  private takeList(list: Token, index: number): void {
    this.marker.isOn = false;
    if (!list.isType) unfold(list, this.script.code, (token) => this.take(token, index));
    this.marker.isOn = true;
  }

  private add(token: Token, kind: number, literal = 0, worth = 1): void {
    if (this.size === 0) this.from = token.start;
    this.to = token.end;
    this.shape = mix(this.shape, kind);
    this.detail = mix(mix(this.detail, kind), literal);
    this.size += worth;
  }

  private cut(): void {
    if (this.size === 0) return;
    const nobodys = (this.helperDepth >= 0 && !this.isOffTopic) || this.namesFile;
    printer.clause(this.shape, this.detail, this.size, this.from, this.to, nobodys);
    this.namesFile = this.isOffTopic = false;
    this.shape = this.detail = this.size = this.known = 0;
  }

  private addProperty(token: Token, hash: number, index: number): void {
    this.add(token, PROPERTY);
    if (this.helperDepth >= 0 && !HELPERS_WORDS.has(hash))
      this.isOffTopic ||= !HELPER.test(this.script.code.slice(token.start, token.end));
    this.marker.property(hash, index);
    printer.name(~hash);
  }

  private addName(token: Token, index: number): void {
    const { code } = this.script;
    const role = token.identifierRole;
    const { start, end } = token;
    const hash = hashText(code, start, end);
    const isProperty = role === null || role === Role.ObjectKey;
    if (isProperty || role === Role.ObjectShorthand || isObjectShorthandDeclaration(token))
      this.addProperty(token, hash, index);
    if (isProperty) return;
    const declares = role >= Role.TopLevelDeclaration && role < Role.ObjectShorthand;
    if (declares && this.helperDepth < 0 && code[start] === '_' && this.open.length <= 4) {
      if (HELPER.test(code.slice(start, end))) this.helperDepth = this.open.length;
    }
    // A variable is known by its place among the clause's variables, which renaming does not change.
    let place = 0;
    while (place < this.known && variables[place] !== hash) place++;
    if (place === this.known && place < LONG_LIST) variables[this.known++] = hash;
    this.add(token, VARIABLE - place);
    printer.name(hash, declares);
    if (end - start > 2) this.marker.variable(hash);
  }

  private addLiteral(token: Token, index: number): void {
    const { code } = this.script;
    const quote = token.type === T.string ? 1 : 0;
    const start = token.start + quote;
    const end = token.end - quote;
    const hash = hashText(code, start, end);
    const isNumber = token.type === T.num;
    if (!isNumber && token.identifierRole === Role.ObjectKey) {
      this.addProperty(token, hash, index);
      return;
    }
    const value = isNumber && !isPlainInteger(code, start, end) ? hashNumber(code.slice(start, end)) : hash;
    if (isNumber && end - start > 1) this.isOffTopic = true;
    // A long string is as telling as several tokens.
    this.add(token, LITERAL, value, isNumber ? 1 : Math.min(1 + ((end - start) >> 4), 12));
    this.marker.literal(token, value, index);
  }

  /** `function f(a)` is no call, as `f = (a) =>` is none. */
  private isCall(index: number, before: number): boolean {
    return has(ENDS_VALUE, before) && this.script.tokens[index - 2]?.type !== T._function;
  }

  private addPunctuation(token: Token, index: number, before: number): void {
    const { open } = this;
    const { type } = token;
    const inside = open[open.length - 1];
    this.marker.sign(token, index, type === T.parenL && this.isCall(index, before));
    if (type === T.parenL) {
      open.push(has(HEADS, before) ? 'head' : 'list');
      if (has(ENDS_VALUE, before)) this.add(token, CALL);
    } else if (type === T.bracketL || type === T.dollarBraceL) {
      open.push(type === T.bracketL ? 'list' : 'template');
      this.add(token, type);
    } else if (this.endsClause(type, inside)) this.cut();
  }

  private endsClause(type: number, inside: string | undefined): boolean {
    const { open } = this;
    if (type === T.parenR || type === T.bracketR) return inside !== 'block' && open.pop() === 'head';
    if (type === T.braceR) return open.length === 1 || open.pop() !== 'template';
    if (type === T.comma) return inside === 'block' || this.size > LONG_LIST;
    if (type === T.semi) return inside !== 'head';
    if (type === T.colon) return inside === 'block' && this.previousRole !== Role.ObjectKey;
    open.push('block');
    return true;
  }

  /** Gives the index of the last token that it took. */
  private take(token: Token, index: number): number {
    if (token.isType) {
      this.previousRole = null;
      return index;
    }
    const { open, script, previousType: before } = this;
    const { type, start, end } = token;

    // Where a semicolon may have been left out.
    const jumped = has(JUMPS, before) && script.code.slice(this.previousEnd, start).includes('\n');
    const starts = has(STARTS_STATEMENT, type);
    if ((jumped || (starts && has(ENDS_VALUE, before))) && open[open.length - 1] === 'block') this.cut();
    if (open.length <= this.helperDepth && (before === T.semi || (before === T.braceR && starts)))
      this.helperDepth = -1;
    this.previousType = type;
    this.previousEnd = end;

    if (has(NAMES, type)) this.addName(token, index);
    else if (has(PUNCTUATION, type)) this.addPunctuation(token, index, before);
    else if (has(LITERALS, type)) this.addLiteral(token, index);
    else if (has(LEADS, type)) this.cut();
    else if (has(OPERATORS, type)) {
      this.add(token, mix(type, hashText(script.code, start, Math.min(end, start + 2))));
      this.marker.sign(token, index, false);
    } else {
      const last = type === T._import || type === T._export ? moduleStringOf(script, index) : undefined;
      if (last !== undefined) return afterAttributes(script, last);
      if (type === T._new) {
        OWN_FILE.lastIndex = start;
        this.namesFile ||= OWN_FILE.test(script.code);
      }
      if (!has(UNSAID, type)) this.add(token, type === T.questionDot ? T.dot : type);
      if (type !== T.dot) this.marker.sign(token, index, false);
    }
    this.previousRole = token.identifierRole;
    return index;
  }
}

/** Leaves out whatever a formatter, a renamer or a type stripper can change, and the imports. */
export const printCode = (script: Tokenized): Print => new CodePrinter(script).print();
