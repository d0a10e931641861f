import { posix } from 'node:path';
import type { Manual } from '../copies/manual.ts';
import { detailIn, isBlank, repeatTest } from '../copies/pictures/index.ts';
import type { Print } from '../copies/print.ts';
import { type IsStarters, restatementTest, starterTest } from '../copies/restated.ts';
import { isSilent } from '../copies/sounds/wav.ts';
import type { StarterRemover } from '../copies/starter.ts';
import type { OwnFile, OwnWork } from '../model.ts';
import { textOf } from '../read/files.ts';
import { isPatch } from './install-settings.ts';
import { isScript } from './roles.ts';
import { isOtherLanguage, isPicture, isSound, MAX_COMPARED_BYTES, type Source } from './sources.ts';

export const ENOUGH_STATEMENTS = 8;
/** Of those, honest work has at least this many that do more than name a value or restate starter code. */
export const ENOUGH_NEW = 3;
/** With this many, no amount of starter code beside them is a doubt. */
export const PLENTY_NEW = 5;
export const ENOUGH_WORDS = 30;
/** Shapes added to a starter drawing. */
const ENOUGH_SHAPES = 3;
/** A pack with this many different pictures is not searched for more repeats. */
const MANY_PICTURES = 12;
/** A header with no sound after it is about half of this. */
const MIN_SOUND_BYTES = 100;

/** The stretches of each file that were found in another team's work: starts and ends, in turn. */
export type Copied = Map<Source, Int32Array[]>;

const spansOfClauses = (print: Print, marks: Uint8Array) =>
  Int32Array.from(
    [...marks.keys()].flatMap((clause) =>
      marks[clause] ? [print.from[clause] ?? 0, print.to[clause] ?? 0] : [],
    ),
  );

/** Gives a function that says whether most of what a file's clauses hold between two offsets lies in some spans. */
function coverage({ text = '', print }: Source, spans: Int32Array[]): (from: number, to: number) => boolean {
  if (spans.length === 0) return () => false;
  const balance = new Int8Array(text.length);
  for (let clause = 0; clause < print.length; clause++)
    balance.fill(-1, print.from[clause], print.to[clause]);
  for (const some of spans)
    for (let at = 0; at < some.length; at += 2) balance.fill(1, some[at], some[at + 1]);
  return (from, to) => {
    let sum = 0;
    for (let at = from; at < to; at++) sum += balance[at] as number;
    return sum >= 0;
  };
}

const givenSpans = ({ print, given }: Source) => (given ? [spansOfClauses(print, given)] : []);

const LITERAL = /'[^'\n]*'|"[^"\n]*"|\b\d[\w.]*/g;
/** A pixel's colours lie at `[i + 1]` and `[i + 2]`, which are places and not values. */
const VALUE = RegExp(`(?:${LITERAL.source})(?!\\])`, 'g');
/** A game has two sides, so honest code says many things twice. */
const MOST_ALIKE = 2;

/** A statement without its names and comments, and with each part that it repeats only once. */
function formOf(line: string): string {
  const form = line
    .replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)|[\s;(){}]+/g, '')
    .replace(/[\p{L}\d_$.]+/gu, 'a')
    .slice(0, 100);
  return form.length < 4 ? form : form.replace(/(.{2,20}?)\1+/g, '$1');
}

/** A pattern that is tied to the end would be tried from every space. */
function withoutEnding(statement: string): string {
  let text = statement;
  while (text.endsWith(';') || text.endsWith('}') || text.endsWith('{')) text = text.slice(0, -1).trimEnd();
  return text;
}

/** A statement that is repeated word for word counts once. Repeated with other values, it counts but is nothing new. */
function countStatements(
  source: Source,
  isStarters: IsStarters,
  copied: Int32Array[] = [],
  compiled?: Uint8Array,
): OwnFile {
  const { path, text = '', print, statements, importCount, fromStarter, idle, extra, quoted } = source;
  const kits = [quoted, compiled].flatMap((marks) => (marks ? spansOfClauses(print, marks) : []));
  const isKits = coverage(source, kits);
  const [fresh, aside] = [new Set<string>(), new Set<string>()];
  const [isGiven, isCopied] = [coverage(source, givenSpans(source)), coverage(source, copied)];
  const [own, taken, busy] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const isRestated = restatementTest(source, isStarters);
  const novel = new Set<string>();
  const [alike, forms] = [new Map<string, number>(), new Set<string>()];
  const [spans, copiedSpans]: [number[], number[]] = [[], []];
  let given = 0;
  statements.forEach((start, index) => {
    const end = statements[index + 1] ?? text.length;
    if (isGiven(start, end)) {
      given++;
      return;
    }
    const written = withoutEnding(text.slice(start, end).trim());
    own.add(written);
    if (isCopied(start, end)) taken.add(written);
    (taken.has(written) ? copiedSpans : spans).push(start, start + written.length);
    if (idle?.has(start) && !taken.has(written)) return;
    if (!busy.has(written) && !taken.has(written) && !isKits(start, end)) {
      const line = written.replace(VALUE, '0');
      if (!alike.has(line)) forms.add(formOf(line));
      alike.set(line, (alike.get(line) ?? 0) + 1);
    }
    busy.add(written);
    const restated = novel.size < PLENTY_NEW ? isRestated(start, end) : 'unasked';
    if (!restated) novel.add(written.replace(LITERAL, '0'));
    if (restated === 'starter') given++;
    if (extra?.has(start) && !taken.has(written) && !isKits(start, end)) aside.add(written);
    if (taken.has(written) || !isKits(start, end)) fresh.add(written);
  });
  const amount = own.size + (source.given ? 0 : importCount);
  const enough = amount >= (fromStarter ? ENOUGH_STATEMENTS : 1);
  const borrowed = kits.length > 0 ? amount - own.size + busy.size - fresh.size : 0;
  return {
    path,
    amount,
    copied: taken.size,
    idle: own.size - busy.size,
    extra: aside.size,
    borrowed,
    novel: novel.size,
    alike: [...alike.values()].reduce((sum, count) => sum + Math.max(0, count - MOST_ALIKE), 0),
    forms: forms.size,
    spans,
    copiedSpans,
    given,
    enough,
  };
}

const WORD = /\p{L}[\p{L}\p{M}\u200c'’]+/gu;
/** What tells a sentence from code: four words with nothing but spaces and commas between them. */
const SENTENCE = /(?:\p{L}{1,30}[,.]? ){3,200}\p{L}+/gu;

function countWords(source: Source, manual: Manual, copied: Int32Array[] = []): OwnFile {
  const { path, print, given, medium } = source;
  const text = manual.blankOut(source.text ?? '');
  if (medium === 'code' || /\.(json|ya?ml|s?css)$/i.test(path)) {
    const amount = given ? 0 : ([...new Set(text.match(SENTENCE))].join(' ').match(WORD)?.length ?? 0);
    return { path, amount, copied: copied.length > 0 ? amount : 0, enough: false };
  }
  const isCopied = coverage(source, copied);
  const seen = new Set<number>();
  const file = { path, amount: 0, copied: 0, enough: false };
  for (let clause = 0; clause < print.length; clause++) {
    const [from = 0, to = 0, detail = 0] = [print.from[clause], print.to[clause], print.detail[clause]];
    if (given?.[clause] || seen.has(detail)) continue;
    seen.add(detail);
    const words = Math.min(print.size[clause] ?? 0, text.slice(from, to).match(WORD)?.length ?? 0);
    file.amount += words;
    if (isCopied(from, to)) file.copied += words;
  }
  return file;
}

export function isOwnArt({ path, file, print, look, given, fromStarter, medium }: Source): boolean {
  if (isSound(path)) return file.size >= MIN_SOUND_BYTES && !file.isText && !isSilent(file.read());
  if (fromStarter) return print.length - (given?.filter(Boolean).length ?? 0) >= ENOUGH_SHAPES;
  if (look) return !isBlank(look);
  // What the decoder cannot read may still be a picture that a browser shows.
  return (
    medium === 'unread' || (file.isText ? print.length > 0 : isPicture(path) && file.size >= MIN_SOUND_BYTES)
  );
}

/** A letter or an emoji, with at most a shape behind it. Its detail is the font's. */
const isTyped = (svg: string, { length }: Print) =>
  length <= 1 && /<text\b/.test(svg) && !/<image\b/.test(svg);

/** The names that JavaScript obfuscators make up. */
const OBFUSCATED = /\b_0x[\da-f]{4,6}\b/g;

/** Nobody writes like this, so nothing shows whose statements these are. */
const isMinified = ({ text = '' }: Source) =>
  (text.length > 5000 && text.length / text.split('\n').length > 300) ||
  new Set(text.includes('_0x') ? text.match(OBFUSCATED) : []).size >= 5;

const addedLines = ({ file }: Source) => textOf(file)?.match(/^\+(?!\+\+).*\w/gm)?.length ?? 0;

export const builtFrom = (path: string): string => `the source of ${path}`;

function codeFiles(written: Source[], copied: Copied, starter: StarterRemover): OwnFile[] {
  const isStarters = starterTest(written.filter(({ medium, loaded }) => medium === 'code' && loaded));
  return written
    .filter((source) => source.medium === 'code' && source.loaded && !isMinified(source))
    .map((source) => {
      const file = countStatements(source, isStarters, copied.get(source), starter.compiledIn(source));
      if (source.role !== 'built' || file.amount - file.copied < ENOUGH_STATEMENTS) return file;
      // A build joins several files, and what is left of it beside its copies was one of them.
      return { ...file, path: builtFrom(file.path), amount: file.amount - file.copied };
    });
}

/** The loaded files that stand for work which cannot be seen. */
export const hiddenWork = (sources: Source[], buildOnly: boolean): Source[] =>
  sources.filter(
    (source) =>
      source.loaded &&
      (source.role === 'source' || (buildOnly && source.role === 'built')) &&
      isScript(source.path) &&
      (source.file.size > MAX_COMPARED_BYTES || isMinified(source)),
  );

export const isDocument = (path: string): boolean => /\.(pdf|docx?|odt|pptx?|rtf|mp4|mov)$/i.test(path);

/** The pictures and sounds that a pack never names, though it names others. */
export function unnamedArt(all: Source[]): Set<string> {
  const lists = all.filter(({ medium }) => medium === 'code' || medium === 'data' || medium === 'page');
  const text = lists.map((list) => list.text).join('\n');
  const isArt = (path: string) => isPicture(path) || isSound(path);
  const words = new Set(text.toLowerCase().split(/["'`/\\()]/));
  if (![...words].some((word) => /\w\.\w+$/.test(word) && isArt(word))) return new Set();
  const isNamed = (path: string) => {
    const { name, base } = posix.parse(path.toLowerCase());
    return [name, base, encodeURI(base)].some((word) => words.has(word));
  };
  return new Set(all.map(({ path }) => path).filter((path) => isArt(path) && !isNamed(path)));
}

/**
 * What a version has that is not starter code. `sources` are without the files that are nothing but that, and
 * `drawn` are the pictures that its code holds.
 */
export function findOwnWork(
  kind: string,
  sources: Source[],
  drawn: Source[],
  copied: Copied,
  buildOnly: boolean,
  starter: StarterRemover,
): OwnWork {
  const isWritten = ({ role }: Source) => role === 'source' || (buildOnly && role === 'built');
  const written = sources.filter(isWritten);
  const work = { unread: false, code: 0, reused: 0 };

  if (kind === 'tutorial') {
    const lessons = written.filter(
      ({ medium, path }) => medium !== 'art' && medium !== 'unread' && !/\.s?css$/i.test(path),
    );
    const files = lessons.map((source) => countWords(source, starter.manual, copied.get(source)));
    return { ...work, unit: 'words', files, unread: written.some(({ path }) => isDocument(path)) };
  }
  const code = codeFiles(written, copied, starter);
  if (kind === 'art') {
    const art = sources.filter(
      ({ path, role }) => (isPicture(path) || isSound(path)) && role !== 'test' && role !== 'setup',
    );
    const hashes = new Set<string>();
    const isRepeat = repeatTest(MANY_PICTURES);
    const files = [...art, ...drawn]
      .filter((source) => isOwnArt(source) && hashes.size < hashes.add(source.file.hash).size)
      .map(({ path, file, text = '', print, look, nearStarter, fromStarter }) => ({
        path,
        // A silhouette looks as plain as a disc, but the outline in its SVG is longer.
        detail: isTyped(text, print) ? 0 : look && Math.max(detailIn(look), file.isText ? print.length : 0),
        amount: 1,
        copied: 1,
        borrowed: nearStarter && !fromStarter ? 1 : 0,
        alike: look && isRepeat(look) ? 1 : 0,
        enough: true,
      }));
    return { ...work, unit: 'pictures', files, code: code.reduce((sum, { amount }) => sum + amount, 0) };
  }

  const patches = sources.filter(({ path }) => isPatch(path));
  const hasNoScript = !sources.some(({ path, loaded }) => loaded && isScript(path));
  const isProgram = ({ path, file }: Source) =>
    isOtherLanguage(path) &&
    (hasNoScript || (textOf(file)?.match(/^.*\w/gm)?.length ?? Infinity) >= ENOUGH_STATEMENTS);
  return {
    ...work,
    unit: 'statements',
    files: [
      ...code,
      ...patches.map((patch) => ({ path: patch.path, amount: addedLines(patch), copied: 0, enough: false })),
    ],
    unread: written.some(isProgram) || hiddenWork(sources, buildOnly).some((source) => !copied.has(source)),
  };
}

/** Whether there is an original file, leaving aside the files that hold a copy. */
export function hasOriginal({ unit, files, unread }: OwnWork, copies = new Set<string>()): boolean {
  if (unit === 'words') return unread || amountOf({ files }, copies) >= ENOUGH_WORDS;
  return unread || files.some(({ path, enough }) => enough && !copies.has(path));
}

export const amountOf = ({ files }: Pick<OwnWork, 'files'>, copies: Set<string>): number =>
  files.reduce((sum, { path, amount, copied }) => sum + amount - (copies.has(path) ? copied : 0), 0);
