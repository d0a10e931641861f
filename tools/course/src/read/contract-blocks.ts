import { InputError } from '@manyhands/languages';
import { phrase } from '../phrase.ts';
import type { Block } from './contract.ts';
import { tidy } from './typed.ts';

export const FENCE = /^(?:`{3,}(?!.*`)|~{3,})\s*(.*)$/;
const OWN_KEY = /^(contract|duel|require)\s*:/i;
const UNFENCED = /^`*(contract\s*:?\s*(`|$|duel\s*:|require\s*:)|duel\s*:\s*(\{|$)|require\s*:\s*\[)/i;

/** Parts an announcement's words from its `contract` blocks. `first` is the number of its first line. */
export function splitBlocks(lines: string[], file: string, first: number): { body: string; blocks: Block[] } {
  const body: string[] = [];
  const blocks: Block[] = [];
  for (let at = 0; at < lines.length; at++) {
    const [text, line] = [tidy(lines[at] ?? ''), first + at];
    const label = FENCE.exec(text)?.[1];
    if (label === undefined) {
      if (
        UNFENCED.test(text) &&
        /:/.test(text) &&
        /[{[]|:\s*\d/.test(`${text}${lines[at + 1]}${lines[at + 2]}`)
      )
        throw new InputError(phrase('contract.unfenced'), { file, line });
      body.push(lines[at] ?? '');
      continue;
    }
    const length = lines.slice(at + 1).findIndex((one) => FENCE.test(tidy(one)));
    const end = length < 0 ? lines.length : at + 1 + length;
    const inside = lines.slice(at + 1, end);
    const opening = tidy(inside.find((one) => /^\s*[^\s#]/.test(one)) ?? '');
    // A block that is labelled otherwise, or with a slip, must not pass for mere words.
    const isContract =
      /\bcontract\b/i.test(label) || (!/^(js|ts|javascript|text)$/i.test(label) && OWN_KEY.test(opening));
    if (isContract && length < 0) throw new InputError(phrase('contract.unclosed'), { file, line });
    if (isContract) blocks.push({ text: inside.join('\n').replaceAll('\t', '  '), line });
    else body.push(...lines.slice(at, end + 1));
    at = end;
  }
  return { body: body.join('\n').trim(), blocks };
}
