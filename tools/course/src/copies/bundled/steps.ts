import { isDeclared, isRead, stringOf } from '../../uses/names.ts';
import { IdentifierRole as Role, TokenType as T, type Token, type Tokenized } from '../../uses/tokens.ts';
import { ENDS_VALUE, has } from '../token-groups.ts';

/** One thing that code does, in a form that bundlers and minifiers leave alone. */
export interface Step {
  /** A property with its dot, an operator, or a literal. */
  text: string;
  /** Whether an honest tool neither adds nor drops it. The others only help to find the place. */
  isFirm: boolean;
  /** Whether it is a property that is given a value. */
  isWritten: boolean;
  /** The function that it is in, or -1. */
  owner: number;
}

export interface Logic {
  steps: Step[];
  /** Which of its functions calls which. A timer that the module starts is a call from -1. */
  calls: [caller: number, callee: number][];
}

/** Stands for a condition that a tool may work out, so that it drops the code beside it. */
export const SWITCH = 'switch';

const SUMS = /^(\*\*|[-+*/%])=?$/;
const ORDER = /^[<>]=?$/;
const CONDITIONS = /^([=!]==?|&&|\|\|)$/;
const FIXED = /^(console|process)$/;
const WRITES = [T.eq, T.assign, T.postIncDec];
const PLAIN = [T.num, T.string, T.minus, T.bang, T._true, T._false, T._null];

/** A function is known by where it ends, since its head and its body are two scopes. */
function ownersOf({ tokens, scopes = [] }: Tokenized): Int32Array {
  const owners = new Int32Array(tokens.length).fill(-1);
  for (const { isFunctionScope, startTokenIndex, endTokenIndex } of scopes.toReversed())
    if (isFunctionScope && startTokenIndex > 0) owners.fill(endTokenIndex, startTokenIndex, endTokenIndex);
  return owners;
}

class StepReader {
  /** The names that stand for what a tool may know: a plain value, and an import or an object that is written out. */
  private readonly values = new Set<string>();
  private readonly objects = new Set<string>();

  constructor(
    private readonly script: Tokenized,
    private readonly withConditions: boolean,
  ) {}

  learnNames(): void {
    const { tokens } = this.script;
    const changed: string[] = [];
    for (const [at, token] of tokens.entries()) {
      if (token.type !== T.name || token.identifierRole === null) continue;
      let next = at + 1;
      while (tokens[next]?.isType) next++;
      const name = this.word(at);
      if (token.identifierRole === Role.ImportDeclaration || this.word(at - 1) === 'enum')
        this.objects.add(name);
      else if (!isDeclared(token)) {
        if (this.is(next, ...WRITES) || this.is(at - 1, T.preIncDec)) changed.push(name);
      } else if (this.is(next, T.eq) && this.is(next + 1, T.braceL)) this.objects.add(name);
      else if (
        this.is(next, T.eq) &&
        (this.is(next + 1, ...PLAIN) ||
          (token.identifierRole === Role.TopLevelDeclaration && this.isKnown(next + 1)))
      )
        this.values.add(name);
    }
    for (const name of changed) this.values.delete(name);
  }

  is(at: number, ...types: number[]): boolean {
    return types.includes(this.script.tokens[at]?.type ?? T.eof);
  }

  word(at: number): string {
    const token = this.script.tokens[at];
    return token ? stringOf(this.script, token) : '';
  }

  /** Whether a tool may put a value in place of this name or property. */
  private isKnown(at: number): boolean {
    let first = at;
    while (this.is(first - 1, T.dot) && at - first < 10) first -= 2;
    if (at - first > 2 && (this.is(at + 1, T.parenL) || this.word(at) === 'length')) return false;
    return this.objects.has(this.word(first)) || (first === at && this.values.has(this.word(at)));
  }

  /** Whether a tool may work out the operator here, or join the strings beside it. */
  private isFolded(at: number): boolean {
    const isText = (side: number) => this.is(side, T.string, T.backQuote);
    const isLeftKnown = this.is(at - 1, T.num, T.parenR) || this.isKnown(at - 1);
    const isRightKnown = this.is(at + 1, T.num, T.parenL, T.minus) || this.isKnown(at + 1);
    return isText(at - 1) || isText(at + 1) || (isLeftKnown && isRightKnown);
  }

  private nameAt(at: number, { identifierRole: role }: Token): string | undefined {
    if (role === Role.ObjectKey || role === Role.ObjectShorthand) return `.${this.word(at)}`;
    const isTested =
      this.is(at - 2, T._if) || this.is(at - 1, T.bang) || this.is(at + 1, T.logicalAND, T.question);
    if (
      FIXED.test(this.word(at)) ||
      (isTested && this.values.has(this.word(at)) && !this.is(at + 1, T.dot, T.bracketL))
    )
      return SWITCH;
  }

  stepAt(at: number, token: Token): [text?: string, isFirm?: boolean] {
    const { type } = token;
    const text = this.word(at);
    if (this.is(at - 1, T.dot, T.questionDot))
      return /^[\w$]/.test(text) ? [`.${text}`, !this.isKnown(at) || this.is(at + 1, ...WRITES)] : [];
    if (type === T.string) return [`.${text}`];
    if (type === T.num)
      return this.is(at - 1, T.bang, T._void) ? [] : [String(Number(text.replaceAll('_', '')))];
    if (type === T.name) return [this.nameAt(at, token)];
    if (type === T._typeof) return [SWITCH];
    if (type === T.preIncDec || type === T.postIncDec) return [text.slice(1), true];
    if (this.is(at, T.template, T.jsxText, T.jsxTagStart, T.jsxTagEnd)) return [];
    if (CONDITIONS.test(text))
      return this.withConditions ? [text, text.length === 3 || type !== T.equality] : [];
    if (ORDER.test(text)) return [text, !this.isFolded(at)];
    const before = this.script.tokens[at - 1];
    const isSum = SUMS.test(text) && before && (has(ENDS_VALUE, before.type) || before.isType);
    // A minifier joins two additions to one variable.
    const isJoined = text === '+=' && this.is(at - 1, T.name) && !this.is(at - 2, T.dot);
    return isSum ? [text.replace('=', ''), type === T.assign ? !isJoined : !this.isFolded(at)] : [];
  }
}

/** A minifier turns `===`, `!==`, `&&` and `||` into their opposites, so they are steps only `withConditions`. */
export function logicOf(script: Tokenized, withConditions: boolean, isBuilt = false): Logic {
  const reader = new StepReader(script, withConditions);
  if (!isBuilt) reader.learnNames();
  const owners = ownersOf(script);
  const steps: Step[] = [];
  const called: [number, string][] = [];
  const timed: Logic['calls'] = [];
  /** By name. A name that is declared twice stands for no one function. */
  const functions = new Map<string, number>();
  for (const [at, token] of script.tokens.entries()) {
    const owner = owners[at] as number;
    const [text, isFirm = false] = token.isType ? [] : reader.stepAt(at, token);
    if (text) steps.push({ text, isFirm, isWritten: reader.is(at + 1, ...WRITES), owner });
    const isTimed = /^set(Interval|Timeout)$/.test(reader.word(at - 2)) && reader.is(at - 1, T.parenL);
    if (isRead(token) && (isTimed || (owner >= 0 && reader.is(at + 1, T.parenL))))
      called.push([owner, reader.word(at)]);
    else if (isTimed && owners[at - 1] === -1 && reader.is(at, T.parenL, T._function))
      timed.push([-1, owners[at + 1] ?? -1]);
    if (!isDeclared(token)) continue;
    const inner = owners[at + (reader.is(at + 1, T.eq) ? 3 : 2)] ?? -1;
    functions.set(reader.word(at), inner === owner || functions.has(reader.word(at)) ? -1 : inner);
  }
  const calls = called.map(([caller, name]): [number, number] => [caller, functions.get(name) ?? -1]);
  return { steps, calls: [...calls, ...timed].filter(([, callee]) => callee >= 0) };
}
