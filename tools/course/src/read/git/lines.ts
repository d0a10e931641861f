import { hashText } from '../../copies/print.ts';

const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)|(?<![:"'])\/\/.*/g;
const WORD = /\d[\w.]*|[\p{L}\p{N}_$]+/gu;

/** What each line of a text says, without its comments, spaces and punctuation. A paragraph says several things. */
export const sayingsOf = (text: string): string[][] =>
  text
    .replace(COMMENT, (comment) => comment.replace(/[^\n]+/g, ''))
    .split('\n')
    .map(
      (line) =>
        line
          .match(WORD)
          ?.join(' ')
          .match(/(?:\S+ ?){1,15}/g) ?? [],
    );

/** Enough to find a line again in its package, and too little to tell what it says. */
export const markOf = (line: string): number => hashText(line) >>> 12;
