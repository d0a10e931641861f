import type { Advice } from '@manyhands/tutorial-player/advice';
import type { Splice } from '../code/text.ts';

/** A position in a file, with the text that the editor has. */
export interface Spot {
  path: string;
  text: string;
  at: number;
}

export interface Problem {
  from: number;
  to: number;
  line: number;
  column: number;
  /** Plain words: the key is one of the editor's messages, or of the lessons'. */
  advice?: Advice;
  /** TypeScript's own, in English, where it says more. */
  message?: string;
}

export interface Help {
  code: string;
  about: string;
  /** The part of `code` that is being filled in. */
  active?: [from: number, to: number];
}

export interface Suggestion {
  label: string;
  rank: number;
  /** The module from which it would be imported. */
  from?: string;
  /** For asking more about it. */
  entry: { name: string; source?: string; data?: unknown };
}

export type Answers = {
  /** `null` is a file that is not read, such as a picture, and `undefined` one that is gone. */
  update(files: [path: string, text: string | null | undefined][]): void;
  problems(path: string, text: string): Problem[];
  suggestions(spot: Spot): { from?: number; list: Suggestion[] };
  /** Its help, and the changes that import it. */
  details(spot: Spot, entry: Suggestion['entry']): (Help & { imports: Splice[] }) | undefined;
  hover(spot: Spot): (Help & { from: number; to: number }) | undefined;
  signature(spot: Spot): Help | undefined;
  definition(spot: Spot): { file: string; line: number; column: number; text: string } | undefined;
};
