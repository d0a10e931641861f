import { type Script, wordOf } from './names.ts';
import { TokenType as T, type Token } from './tokens.ts';

/** A text as short as `return this` hides nothing. */
const SHORT_TEXT = 60;

/** Whether a script or a page has code in a data URL, or writes code into a `<script>` element that it makes. */
export function holdsScript(text: string): boolean {
  if (/["'`]data:\w+\/(java|ecma)script[;,]/i.test(text)) return true;
  if (!text.includes('document.createElement(')) return false;
  const element = /\b(\w{1,60}) ?= ?document\.createElement\(["'`]script["'`]/.exec(text)?.[1];
  return !!element && RegExp(`\\b${element}\\.(text|textContent|innerHTML|innerText)\\s*=`).test(text);
}

/** Whether a script runs text as code. Nothing shows whose code that is, or what was changed in it. */
export function runsText(script: Script): boolean {
  const { code, tokens } = script;
  if (!/\beval\b|\bFunction\b|createObjectURL|data:\w+\/javascript/.test(code)) return false;
  return tokens.some((token, at) => {
    const [bracket, first, next] = [tokens[at + 1], tokens[at + 2] as Token, tokens[at + 3]];
    if (token.isType || bracket?.type !== T.parenL || !next) return false;
    const callee = wordOf(script, token);
    if (callee === 'import' || callee === 'Worker')
      return /^(URL\s*\.\s*createObjectURL|.?data:)/.test(code.slice(first.start, first.start + 40));
    const isShort = first.type === T.string && first.end - first.start < SHORT_TEXT && next.type === T.parenR;
    return (callee === 'eval' || callee === 'Function') && !isShort;
  });
}
