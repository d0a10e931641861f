import { messages } from './messages/index.ts';
import { messageOf, phrasesOf, type Wording } from './phrase.ts';

export interface Place {
  file?: string;
  line?: number;
}

/** Puts the file and the line, where they are known, before a problem. */
export function placed(problem: Wording, { file, line }: Place): Wording {
  if (file === undefined) return problem;
  return [line ? phrasesOf(messages)('file and line', { file, line: `${line}` }) : file, ': ', problem];
}

/**
 * The user's to fix. It is shown without a stack, so it must say how.
 * Its `message` is English, and `messageOf(error, language)` says it in any language.
 */
export class InputError extends Error {
  override name = 'InputError';
  readonly file: string | undefined;
  readonly line: number | undefined;
  /** The problem with its place. */
  readonly wording: Wording;

  constructor(
    readonly problem: Wording,
    options: Place & ErrorOptions = {},
  ) {
    const wording = placed(problem, options);
    super(messageOf(wording), options);
    this.file = options.file;
    this.line = options.line;
    this.wording = wording;
  }
}
