// What the page and the tools' worker send each other.
import { InputError, type Phrase, type Wording } from '@manyhands/languages';
import type { Changes } from '../files.ts';

/** By the number of a job's watched work that hung, the news that it had told. */
export type Hangs = Record<number, unknown[]>;

export type ToWorker =
  | { type: 'start'; kit: Blob; bundler: WebAssembly.Module }
  | { type: 'part'; part?: Blob }
  | { type: 'job'; name: string; args: unknown; changes: Changes; hangs: Hangs };

interface Failure {
  problem: Wording;
  isInput: boolean;
  file?: string;
  line?: number;
  stack?: string;
}

export type ToPage =
  | { type: 'beat' }
  | { type: 'part'; name: string }
  /** With no number, the watched work is over. */
  | { type: 'watch'; watch?: number; patienceMs?: number }
  | { type: 'news'; news: unknown }
  | { type: 'done'; value: unknown }
  | { type: 'failed'; failure: Failure };

export const tellPage = (letter: ToPage): void => postMessage(letter);

/** An error inside a wording would lose its own words on the way. */
function plain(said: Wording): Wording {
  if (Array.isArray(said)) return said.map(plain);
  if (said instanceof Error) return 'wording' in said ? plain(said.wording as Wording) : said.message;
  if (typeof said !== 'object') return said;
  const { params = {}, ...phrase } = said as Phrase;
  const values = Object.entries(params).map(([name, value]) => [name, plain(value)]);
  return { ...phrase, params: Object.fromEntries(values) };
}

export function failureOf(error: unknown): Failure {
  if (error instanceof InputError)
    return { isInput: true, problem: plain(error.problem), file: error.file, line: error.line };
  if (!(error instanceof Error)) return { isInput: false, problem: String(error) };
  return { isInput: 'wording' in error, problem: plain(error), stack: error.stack };
}

export const errorOf = ({ isInput, problem, file, line, stack }: Failure): Error =>
  isInput ? new InputError(problem, { file, line }) : Object.assign(new Error(`${problem}`), { stack });
