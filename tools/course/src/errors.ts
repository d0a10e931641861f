import { InputError, messageOf } from '@manyhands/languages';
import type { Reason } from './phrase.ts';

/** Why a value or a submission cannot be read, for a caller that knows where it stands. */
export class Refusal extends Error {
  constructor(readonly wording: Reason) {
    super(messageOf(wording));
  }
}

/** Gives a refusal its place. */
export function at<T>(file: string, line: number | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new InputError(error.wording, { file, line }) : error;
  }
}
