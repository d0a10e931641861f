import { describeFile } from '../read/files.ts';
import { readSource, type Source } from '../uses/sources.ts';
import { printWords } from './art-print.ts';
import { shownCode } from './embedded.ts';
import { HashTable } from './hash-table.ts';
import { hashAll, mix, type Print } from './print.ts';

/** So many words, or tokens of code, in a row are no accident. */
const QUOTED_WORDS = 7;
const QUOTED_TOKENS = 40;
const SENTENCE = /[\p{L}\p{N}](?:[^.!?|\n]|\n(?![\n#*>-])|[.!?](?=\w))*/gu;
/** An excerpt is its file's, which may be a sample student's work. */
const EXCERPT = /^```.*\bfile=[\s\S]*?^```/gm;

type Span = [from: number, to: number];

const pairAt = ({ detail }: Print, clause: number) =>
  mix(mix(1, detail[clause] ?? 0), detail[clause + 1] ?? 0);

function sentencesOf(text: string): { hash: number; span: Span }[] {
  return [...text.matchAll(SENTENCE)].flatMap(({ 0: sentence, index }) => {
    const { detail, size } = printWords(sentence);
    const words = size.reduce((sum, count) => sum + count, 0);
    return words >= QUOTED_WORDS ? { hash: hashAll(detail), span: [index, index + sentence.length] } : [];
  });
}

/** All that is kept of a page of Markdown: a hash for each sentence, each phrase, and each two clauses of its code. */
export function hashesOfPage(text: string): number[] {
  const page = readSource(
    describeFile('page.md', () => Buffer.from(text.replace(EXCERPT, ''))),
    'source',
  );
  const examples = shownCode(page).filter(({ medium }) => medium === 'code');
  return [
    ...page.print.detail,
    ...printWords(text).detail,
    ...sentencesOf(text).map(({ hash }) => hash),
    ...examples.flatMap(({ print }) => [...print.detail.keys()].map((clause) => pairAt(print, clause))),
  ];
}

/** Marks the clauses that pass a test, where they stand in a row of at least some size. */
function markRows({ length, size }: Print, least: number, passes: (clause: number) => boolean): Uint8Array {
  const marks = new Uint8Array(length);
  for (let clause = 0, first = 0, total = 0; clause <= length; clause++) {
    if (clause < length && passes(clause)) total += size[clause] as number;
    else {
      if (total >= least) marks.fill(1, first, clause);
      first = clause + 1;
      total = 0;
    }
  }
  return marks;
}

/** The kit's manual, which anyone may quote. */
export class Manual {
  private readonly hashes: HashTable;

  constructor(pages: Int32Array[]) {
    this.hashes = new HashTable(pages.reduce((sum, { length }) => sum + length, 0));
    for (const page of pages) for (let at = 0; at < page.length; at++) this.hashes.set(page[at] as number, 1);
  }

  private markWords(print: Print): Uint8Array {
    return markRows(print, QUOTED_WORDS, (clause) => this.hashes.get(print.detail[clause] as number) > 0);
  }

  /** Marks the clauses of a file that are the manual's. */
  mark({ print, medium }: Source): Uint8Array {
    if (medium !== 'code') return this.markWords(print);
    const isPaired = (clause: number) => this.hashes.get(pairAt(print, clause)) > 0;
    return markRows(print, QUOTED_TOKENS, (clause) => isPaired(clause) || isPaired(clause - 1));
  }

  /** A text with spaces in place of what it quotes. */
  blankOut(text: string): string {
    const print = printWords(text);
    const marks = this.markWords(print);
    const sentences = sentencesOf(text);
    const quoted = new Uint8Array(text.length);
    for (const { hash, span } of sentences) if (this.hashes.get(hash)) quoted.fill(1, ...span);
    for (const [clause, mark] of marks.entries())
      if (mark) quoted.fill(1, print.from[clause], print.to[clause]);
    return quoted.includes(1) ? text.replace(/\S/g, (letter, at) => (quoted[at] ? ' ' : letter)) : text;
  }
}
