import { describeFile } from '../read/files.ts';
import { readSource, type Source } from '../uses/sources.ts';
import { printDrawing } from './art-print.ts';

const FENCE = /^[ \t>]*(`{3,}|~{3,})[ \t]*([\w-]*)/;
const ENDINGS = new Map(Object.entries({ '': 'txt', javascript: 'js', typescript: 'ts', xml: 'svg' }));
const COMPARED = /^([cm]?[jt]sx?|html|css|svg|txt)$/;
/** Anything shorter is too light to be taken for a copy. */
const MIN_BLOCK = 60;

/** The blocks of code that a Markdown file shows, each as a file of its own, named by its first line. */
export function shownCode({ path, text = '', medium }: Source): Source[] {
  if (medium !== 'prose' || !/```|~~~/.test(text)) return [];
  const lines = text.split('\n');
  const blocks: Source[] = [];
  for (let at = 0; at < lines.length; at++) {
    const [, fence, language = ''] = FENCE.exec(lines[at] as string) ?? [];
    if (!fence) continue;
    const first = ++at;
    while (at < lines.length && !FENCE.exec(lines[at] as string)?.[1]?.startsWith(fence)) at++;
    const ending = ENDINGS.get(language.toLowerCase()) ?? language.toLowerCase();
    const code = `${lines.slice(first, at).join('\n')}\n`;
    if (code.length < MIN_BLOCK || !COMPARED.test(ending)) continue;
    const file = describeFile(`shown.${ending}`, () => Buffer.from(code));
    blocks.push({ ...readSource(file, 'source'), path: `${path}:${first + 1}` });
  }
  return blocks;
}

const unpack = (text: string) =>
  text
    .replace(/svg\+xml;base64,([\w+/=]+)/g, (_, packed) => Buffer.from(packed, 'base64').toString())
    .replace(/%([0-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\(["'])|\\[nrt]/g, (_, quote = ' ') => quote);

/** The drawings that are written into a page, a string or a data URL, as one file that is identical to no other. */
export function inlineDrawings(host: Source): Source[] {
  const { text = '', medium } = host;
  if (['art', 'prose', 'unread'].includes(medium) || !/<svg\b|svg\+xml[;,]/.test(text)) return [];
  const plain = unpack(text);
  const print = printDrawing(plain);
  return print.length > 0 ? [{ ...host, medium: 'art', text: plain, hash: `in ${host.hash}`, print }] : [];
}
