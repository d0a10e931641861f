// The code is often broken, and a parser that recovers from errors guesses at what is text and what is code. This only
// splits it, by rules that hold for broken code too.
import { isWord, TOKEN } from './pattern.ts';

export interface Token {
  /** A string is given in single quotes, whichever it had. Each stretch of a template’s text is one backtick. */
  text: string;
  line: number;
  /** From 1, in code points, as the interpreter counts. */
  column: number;
}

const SKIPPED = /\s+|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/y;
const STRING = /(['"])((?:\\[\s\S]|(?!\1)[^\\\n])*)\1?/y;
const REGEXP = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/[\\\n])+\/\w*/y;
/** From a backtick, or from the end of a `${…}`, to the next of either. */
const TEMPLATE_TEXT = /[`}](?:\\[\s\S]|\$(?!\{)|[^`\\$])*(`|\$\{)?/y;
const PLAIN = new RegExp(TOKEN, 'uy');

/** After a value, a slash divides. Anywhere else it starts a regular expression. */
const endsValue = (token = '') =>
  /^[)\]'`]/.test(token) || (isWord(token) && !['return', 'typeof', 'case', 'of', 'in'].includes(token));

/** The code of a file, without its comments and spacing. */
export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  /** For each open brace, whether it is a template's. */
  const braces: boolean[] = [];
  let [at, line, column] = [0, 1, 1];

  function take(pattern: RegExp, textOf?: (match: RegExpExecArray) => string): RegExpExecArray | null {
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    if (!match) return null;
    if (textOf) tokens.push({ text: textOf(match), line, column });
    for (const sign of match[0]) [line, column] = sign === '\n' ? [line + 1, 1] : [line, column + 1];
    at += match[0].length;
    return match;
  }

  while (at < source.length) {
    const sign = source[at];
    const isInTemplate = sign === '}' && braces.pop();
    if (sign === '{') braces.push(false);
    if (sign === '`' || isInTemplate) {
      if (take(TEMPLATE_TEXT, () => '`')?.[1] === '${') braces.push(true);
    } else if (!take(SKIPPED) && !take(STRING, ([, , text]) => `'${text}'`)) {
      const isRegExp = sign === '/' && !endsValue(tokens.at(-1)?.text) && take(REGEXP, String);
      if (!isRegExp) take(PLAIN, String);
    }
  }
  return tokens;
}

export const textsOf = (tokens: readonly Token[]): string[] => tokens.map(({ text }) => text);
