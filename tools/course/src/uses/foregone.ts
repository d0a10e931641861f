import type { Script } from './names.ts';
import { TokenType as T } from './tokens.ts';

/** Values that seem to vary, each with the least and the most that it can be. */
const RANGES: [text: RegExp, least: number, most: number][] = [
  [/^Math\.random\(\)$/, Number.MIN_VALUE, 1 - Number.EPSILON],
  [/^Date\.now\(\)$/, Date.UTC(2020, 0), Date.UTC(2100, 0)],
  [/^new Date\(\)\.getFullYear\(\)$/, 2020, 2100],
];
const OPERAND = String.raw`(Math\.random\(\)|Date\.now\(\)|new Date\(\)\.getFullYear\(\)|-?\d+(?:\.\d+)?)`;
const COMPARISON = RegExp(String.raw`(?<![\w.$])${OPERAND} *([<>]=?|[=!]==?) *${OPERAND}(?=\s*[?)&])`, 'g');

function rangeOf(operand: string): [number, number] {
  const [, least = Number(operand), most = least] = RANGES.find(([text]) => text.test(operand)) ?? [];
  return [least, most];
}

/** The comparisons that always come out the same, such as `Math.random() > 2`, by the index of their first token. */
export function foregoneTests({ code, tokens }: Script): Map<number, { value: boolean; next: number }> {
  const found = new Map<number, { value: boolean; next: number }>();
  let at = 0;
  for (const { 0: text, 1: left = '', 2: sign = '', 3: right = '', index } of code.matchAll(COMPARISON)) {
    const [[a, b], [c, d]] = [rangeOf(left), rangeOf(right)];
    const order = b < c ? '<' : a > d ? '>' : a === d && b === c ? '=' : undefined;
    while ((tokens[at]?.start ?? index) < index) at++;
    if (!order || tokens[at]?.start !== index || tokens[at]?.type === T.template) continue;
    let next = at;
    while ((tokens[next]?.start ?? Infinity) < index + text.length) next++;
    found.set(at, { value: sign[0] === '!' ? order !== '=' : sign.includes(order), next });
  }
  return found;
}
