import { describeFile, type PackageFile, textOf } from '../read/files.ts';
import { readSource, type Source } from '../uses/sources.ts';
import { lineFinder } from '../uses/tokens.ts';
import { figuresOf, type Look, type LookOf } from './pictures/index.ts';

/** Code between fences, code that is indented after an empty line, and code in a page's `<pre>`. */
const FENCED = /^[ \t>]*(`{3,}|~{3,})[ \t]*([\w-]*).*\n([\s\S]*?)(?:^[ \t>]*\1|(?![\s\S]))/gm;
const INDENTED = /(?<=\n\n)(?:(?: {4}|\t).*\n*)+/g;
const PREFORMATTED = /(?<=<pre\b[^<>]{0,200}>)[\s\S]*?(?=<\/pre>|$)/gi;
const ENDINGS = new Map(Object.entries({ '': 'txt', javascript: 'js', typescript: 'ts', xml: 'svg' }));
const COMPARED = /^([cm]?[jt]sx?|html|css|svg|txt)$/;
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', '#39': "'" };
/** Anything shorter is too light to be taken for a copy. */
const MIN_BLOCK = 60;

const withoutMarkup = (html: string) =>
  html
    .replace(/<\/?(code|span|b|i|em|mark)\b[^<>]*>/gi, '')
    .replace(/&(lt|gt|amp|quot|#39);/g, (_, name) => ENTITIES[name] ?? '');

/** The blocks of code that Markdown or a page shows, each as a file of its own, named by its first line. */
export function shownCode({ path, text = '', medium }: Source): Source[] {
  const isMarkdown = medium === 'prose';
  if (!isMarkdown && !/\.html?$/i.test(path)) return [];
  const outside = isMarkdown ? text.replace(FENCED, (block) => block.replace(/[^\n]/g, '.')) : text;
  const blocks = [
    ...[...(isMarkdown ? text.matchAll(FENCED) : [])].map(({ 2: language = '', 3: code = '', index }) => ({
      ending: ENDINGS.get(language.toLowerCase()) ?? language.toLowerCase(),
      code,
      at: text.indexOf('\n', index) + 1,
    })),
    ...[...(isMarkdown ? outside.matchAll(INDENTED) : [])].map(({ 0: code, index }) => ({
      ending: 'txt',
      code,
      at: index,
    })),
    ...[...outside.matchAll(PREFORMATTED)].map(({ 0: html, index }) => ({
      ending: 'txt',
      code: withoutMarkup(html),
      at: index,
    })),
  ].filter(({ code, ending }) => code.length >= MIN_BLOCK && COMPARED.test(ending));
  const lineAt = blocks.length > 0 ? lineFinder(text) : undefined;
  return blocks.map(({ code, ending, at }) => {
    const source = readSource(describeFile(`shown.${ending}`, bytesReader(Buffer.from(code))), 'source');
    return { ...source, path: `${path}:${lineAt?.(at)}` };
  });
}

const bytesReader = (bytes: Buffer) => () => bytes;

const unpack = (text: string) =>
  text
    .replace(/svg\+xml;base64,([\w+/=]+)/g, (_, packed) => Buffer.from(packed, 'base64').toString())
    .replace(/%([0-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\(["'])|\\[nrt]/g, (_, quote = ' ') => quote);

const DRAWING = /<svg\b[\s\S]*?(?:<\/svg>|$)/g;
const DATA_URL = /data:(?:image|audio)\/(?!svg)([\w-]+);base64,([\w+/=]{100,})/g;
const MAX_EMBEDDED = 200;
const MAX_HELD = 20;

function embeddedIn(text: string): [ending: string, bytes: Buffer][] {
  const drawings = /<svg\b|svg\+xml[;,]/.test(text) ? (unpack(text).match(DRAWING) ?? []) : [];
  const others = text.includes(';base64,') ? [...text.matchAll(DATA_URL)] : [];
  return [
    ...drawings.map((drawing): [string, Buffer] => ['svg', Buffer.from(drawing)]),
    ...others.map(([, type = '', packed = '']): [string, Buffer] => [
      type.replace('mpeg', 'mp3'),
      Buffer.from(packed, 'base64'),
    ]),
  ].slice(0, MAX_EMBEDDED);
}

const HELD = /data:image\/([\w+-]+)(?:;charset=[\w-]+)?;base64,([\w+/=]{100,})/g;

/** The pictures that a drawing holds as data URLs, each with a name that tells its format. */
const heldBy = ({ text = '' }: Source) =>
  [...text.replace(/&#\w+;|\s/g, '').matchAll(HELD)]
    .slice(0, MAX_HELD)
    .map(
      ([, type, packed = '']) =>
        [Buffer.from(packed, 'base64'), type === 'svg+xml' ? 'held.svg' : ''] as const,
    );

/** Whether a drawing is little but a frame around the pictures that it holds. */
export const isFrame = ({ text = '', print }: Source): boolean =>
  print.length < 3 && text.includes(';base64,');

/** The looks of the pictures that may have been pasted into a picture. Each is a new array, so no cache outlives it. */
export async function pastedInto(picture: Source, lookOf: LookOf): Promise<Look[]> {
  const looks: Look[] = picture.look ? figuresOf(picture.look).map((look) => look.slice()) : [];
  for (const [bytes, name] of picture.text?.includes(';base64,') ? heldBy(picture) : []) {
    const look = await lookOf(bytes, name);
    if (look) looks.unshift(look);
  }
  return looks;
}

export const embeddedReader = (host: PackageFile, at: number) => () =>
  embeddedIn(textOf(host) ?? '')[at]?.[1] ?? Buffer.alloc(0);

/**
 * The pictures and sounds that are written into a page, a string or a data URL. None is identical to an author's file.
 * `areNobodys` has the hashes of some that need not be read.
 */
export function drawnIn(host: Source, areNobodys: Set<string>): Source[] {
  if (['art', 'prose', 'unread'].includes(host.medium)) return [];
  return embeddedIn(host.text ?? '').flatMap(([ending, bytes], at) => {
    const file = describeFile(`embedded.${ending}`, () => bytes);
    const hash = `in ${file.hash}`;
    if (areNobodys.has(`${hash} ${file.path}`)) return [];
    const source = readSource(file, host.role);
    return {
      ...source,
      file: { ...file, hash, read: embeddedReader(host.file, at) },
      path: host.path,
      loaded: host.loaded,
      host,
      placeInHost: at,
    };
  });
}
