import { moduleStringOf } from '../uses/imports.ts';
import {
  isObjectShorthandDeclaration,
  IdentifierRole as Role,
  TokenType as T,
  type Token,
  type Tokenized,
} from '../uses/tokens.ts';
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

/** What compilers and bundlers write into everyone's output. */
const HELPER =
  /^(__[a-z]\w{2,}|_(interop|getRequire|class|create|define|to[A-Z]|array|iterable|non[A-Z]|object[A-Z]|async|sliced|typeof|extends|unsupported|optional|nullish)\w*)$/;

/** The one way to name a file of one's own package, so every art pack has a list of these. */
const OWN_FILE = /new URL\(\s*(['"`])[^'"`\n]{0,200}\1\s*,\s*import\.meta\.url/y;

const hashNumber = (written: string) => hashText(String(Number(written.replaceAll('_', ''))));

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
  private namesFile = false;
  private previousType: number = T.semi;
  private previousEnd = 0;

  constructor(private readonly script: Tokenized) {}

  print(): Print {
    const { tokens } = this.script;
    for (let index = 0; index < tokens.length; index++) index = this.take(tokens[index] as Token, index);
    this.cut();
    return printer.finish();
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
    const nobodys = this.helperDepth >= 0 || this.namesFile;
    printer.clause(this.shape, this.detail, this.size, this.from, this.to, nobodys);
    this.namesFile = false;
    this.shape = this.detail = this.size = this.known = 0;
  }

  private addProperty(token: Token, hash: number): void {
    this.add(token, PROPERTY);
    printer.name(~hash);
  }

  private addName(token: Token): void {
    const { code } = this.script;
    const role = token.identifierRole;
    const hash = hashText(code, token.start, token.end);
    const isProperty = role === null || role === Role.ObjectKey;
    if (isProperty || role === Role.ObjectShorthand || isObjectShorthandDeclaration(token))
      this.addProperty(token, hash);
    if (isProperty) return;
    const declares = role >= Role.TopLevelDeclaration && role < Role.ObjectShorthand;
    if (declares && this.helperDepth < 0 && code[token.start] === '_' && this.open.length <= 4) {
      if (HELPER.test(code.slice(token.start, token.end))) this.helperDepth = this.open.length;
    }
    // A variable is known by its place among the clause's variables, which renaming does not change.
    let place = 0;
    while (place < this.known && variables[place] !== hash) place++;
    if (place === this.known && place < LONG_LIST) variables[this.known++] = hash;
    this.add(token, VARIABLE - place);
    printer.name(hash, declares);
  }

  private addLiteral(token: Token): void {
    const { code } = this.script;
    const quote = token.type === T.string ? 1 : 0;
    const start = token.start + quote;
    const end = token.end - quote;
    const hash = hashText(code, start, end);
    if (token.type === T.num)
      this.add(token, LITERAL, end - start === 1 ? hash : hashNumber(code.slice(start, end)));
    else if (token.identifierRole === Role.ObjectKey) this.addProperty(token, hash);
    // A long string is as telling as several tokens.
    else this.add(token, LITERAL, hash, Math.min(1 + ((end - start) >> 4), 12));
  }

  private addPunctuation(token: Token, index: number, before: number): void {
    const { open } = this;
    const { type } = token;
    const inside = open[open.length - 1];
    if (type === T.parenL) {
      open.push(has(HEADS, before) ? 'head' : 'list');
      if (has(ENDS_VALUE, before)) this.add(token, CALL);
    } else if (type === T.bracketL || type === T.dollarBraceL) {
      open.push(type === T.bracketL ? 'list' : 'template');
      this.add(token, type);
    } else if (this.endsClause(type, inside, index)) this.cut();
  }

  private endsClause(type: number, inside: string | undefined, index: number): boolean {
    const { open } = this;
    if (type === T.parenR || type === T.bracketR) return inside !== 'block' && open.pop() === 'head';
    if (type === T.braceR) return open.length === 1 || open.pop() !== 'template';
    if (type === T.comma) return inside === 'block' || this.size > LONG_LIST;
    if (type === T.semi) return inside !== 'head';
    if (type === T.colon)
      return inside === 'block' && this.script.tokens[index - 1]?.identifierRole !== Role.ObjectKey;
    open.push('block');
    return true;
  }

  /** Gives the index of the last token that it took. */
  private take(token: Token, index: number): number {
    if (token.isType) return index;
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

    if (has(NAMES, type)) this.addName(token);
    else if (has(PUNCTUATION, type)) this.addPunctuation(token, index, before);
    else if (has(LITERALS, type)) this.addLiteral(token);
    else if (has(LEADS, type)) this.cut();
    else if (has(OPERATORS, type))
      this.add(token, mix(type, hashText(script.code, start, Math.min(end, start + 2))));
    else {
      const last = type === T._import || type === T._export ? moduleStringOf(script, index) : undefined;
      if (last !== undefined) return last;
      if (type === T._new) {
        OWN_FILE.lastIndex = start;
        this.namesFile ||= OWN_FILE.test(script.code);
      }
      if (!has(UNSAID, type)) this.add(token, type === T.questionDot ? T.dot : type);
    }
    return index;
  }
}

/** Leaves out whatever a formatter, a renamer or a type stripper can change, and the imports. */
export const printCode = (script: Tokenized): Print => new CodePrinter(script).print();
